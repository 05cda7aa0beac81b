"""An argument starts only once everyone in it has agreed to abide by its outcome."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Option, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.names import count, join
from rules.core.table import Table
from rules.sigmata.actions import SigmataAction
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import Proposal, State


def _terms(state: State, draft: Intrigue, table: Table) -> str:
    outcomes = join((f"“{agenda.title}” ({count(agenda.needs, 'hit')})" for agenda in draft.agendas), "or")
    cast = join(each.handle for each in state.would_be_cast(draft, table))
    crisis = f" If anyone ends a round at 10 danger: {draft.crisis}" if draft.crisis else ""
    ban = " The Signal is banned." if draft.signal_banned else ""
    return f"{cast} argue for {outcomes}, under pressure {draft.pressure}.{ban}{crisis}"


def needs_agreement(state: State, draft: Scene) -> bool:
    is_argument = isinstance(draft, Intrigue) and draft.style == "argument"
    return is_argument and not (state.proposal and state.proposal.draft == draft.id and not state.proposal.awaited)


def cannot_propose(state: State, table: Table) -> str | None:
    if not (proposal := state.proposal):
        return None
    awaited = join(map(table.called, proposal.awaited))
    waiting = f"is waiting for {awaited} to agree" if proposal.awaited else "is agreed, and should come first"
    return f"The argument {proposal.title} {waiting}."


def propose(state: State, draft: Scene, play: Play) -> None:
    assert isinstance(draft, Intrigue)
    refuse_if(cannot_propose(state, play.table))
    players = dict.fromkeys(each.player for each in state.would_be_cast(draft, play.table))
    terms = _terms(state, draft, play.table)
    state.proposal = Proposal(id=play.id, draft=draft.id, title=draft.title, terms=terms, awaited=list(players))
    play.place = draft.channel
    play.headline(f"An argument is proposed: {draft.title}", "mixed")
    play.note(terms)
    play.note("It starts only if every player in it agrees to abide by the outcome.")


class Agree(SigmataAction):
    agrees: bool

    def apply(self, state: State, play: Play) -> None:
        if not (proposal := state.proposal) or play.actor not in proposal.awaited:
            raise RuleError("No argument is waiting for your answer.")
        play.place = next(draft.channel for draft in state.drafts if draft.id == proposal.draft)
        if self.agrees:
            proposal.awaited.remove(play.actor)
            play.note(f"{play.table.called(play.actor)} agrees to abide by {proposal.title}.")
        else:
            state.proposal = None
            play.note(f"Not everyone agrees to {proposal.title}, so it is off. A GM can propose it again.")


def settle_proposal(state: State, play: Play) -> None:
    """Any change to the terms voids the players' agreement."""
    if proposal := state.proposal:
        draft = next((each for each in state.drafts if each.id == proposal.draft), None)
        if not isinstance(draft, Intrigue) or _terms(state, draft, play.table) != proposal.terms:
            state.proposal = None
            play.note(f"{proposal.title} is no longer as it was proposed, so nobody is bound by it.")


def argument_decisions(state: State, table: Table) -> Iterator[Decision]:
    if proposal := state.proposal:
        answers = [Option(Agree(agrees=True), "I agree"), Option(Agree(agrees=False), "I object")]
        for person in proposal.awaited:
            yield Decision(
                f"agree {proposal.id} {person}",
                f"{table.called(person)}: answer",
                [person],
                partial(choose, f"{proposal.terms}\nWill you abide by the outcome?", answers),
                waits=f"whether to abide by {proposal.title}",
                default=partial(Agree, agrees=False),
                consent=True,
            )
