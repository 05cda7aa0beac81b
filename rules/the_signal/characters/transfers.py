"""What goes with a character who changes hands, and what a latecomer lacks."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.core.names import count
from rules.core.table import Table
from rules.core.transfers.roster import Advancement, Roster
from rules.the_signal.actions import SignalAction
from rules.the_signal.characters.character import Dossier
from rules.the_signal.loyalties.applications import WISHES
from rules.the_signal.loyalties.consent import conclude_consent
from rules.the_signal.state import State


def _secrets(state: State, name: str) -> Iterator[str]:
    yield from _in_dossier(dossier := state.dossiers[name])
    for level, text in sorted(state.desk.revelations.items()):
        if level in dossier.revealed or level <= state.characters[name].exposure:
            yield f"Revealed at Exposure {level}: {text}"
    for request in (each for each in state.desk.requests if each.character == name):
        clue = f" (with a false clue: {request.clue})" if request.clue else ""
        yield f"Strings pulled, and yet to be answered: {request.want}{clue}"
    for question in (each for each in state.questions if each.private and each.character == name):
        yield f"Waiting for a GM's answer: {question.text}"
    for betrayal in (each for each in state.desk.betrayals if each.character == name):
        yield f"A betrayal that the team has yet to feel: {betrayal.text}"
    for title in (title for title, each in state.outcomes.items() if each.arranger == name and each.credited != name):
        yield f"Arranged in secret: {title}"


def _in_dossier(dossier: Dossier) -> Iterator[str]:
    yield f"Standing {dossier.standing}, Favours {dossier.favours}"
    for contact, details in dossier.contacts.items():
        yield f"A {details.reach} contact: {contact}"
    if dossier.applying:
        yield f"Has applied for a loyalty: {WISHES[dossier.wish]}"
    if dossier.loyalty:
        yield f"Secret loyalty: {dossier.loyalty}"
    if dossier.motive:
        yield f"Motive: {dossier.motive}"
    if orders := dossier.orders:
        yield f"Orders{', reported done' if orders.reported else ''}: {orders.text}"
    if dossier.offer:
        yield "A chance to notice something off"
    for change in dossier.changes:
        yield f"Has asked a GM to {change}"


def _before_transfer(state: State, name: str, _: int, play: Play) -> None:
    """A request for consent is in confidence between two people, so it is not passed on to a third."""
    for consent in [each for each in state.desk.consents if name in (each.asker, each.asked)]:
        conclude_consent(state, consent, play, agreed=False)


def _most_tags(state: State, table: Table) -> int:
    return min(state.house.tags, max(len(each.tags) for each in state.cast(table)))


def _shortfall(state: State, name: str, table: Table) -> str:
    character = state.characters[name]
    lacking = _most_tags(state, table) - max(len(character.tags), character.tags_due)
    return count(lacking, "tag") if lacking > 0 else ""


def _make_up(state: State, name: str, play: Play) -> None:
    state.characters[name].tags_due = _most_tags(state, play.table)
    play.note("Their player adds each with /chapter develop, and need not wait for downtime.")


ROSTER = Roster[State](
    SignalAction.game,
    in_play=lambda state: {each.name: each for each in state.active},
    retire=lambda state, name, play: state.characters[name].leave("retired", "", play),
    secrets=_secrets,
    before_transfer=_before_transfer,
    advancement=Advancement(_shortfall, _make_up),
)
