"""What the players settle as a group."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Option, Steps, choose
from rules.core.table import Table
from rules.sigmata.arguments import Agree
from rules.sigmata.polls import Vote, polls
from rules.sigmata.state import State
from rules.sigmata.votes import Poll


def group_decisions(state: State, table: Table) -> Iterator[Decision]:
    for poll in polls(state):
        ballots, steps = state.ballots.get(poll.key, {}), partial(_vote, state, poll, table)
        seated = [each for each in dict.fromkeys(poll.electorate) if each in table.players]
        pending = [each for each in seated if each not in ballots]
        yield Decision(
            f"vote {poll.key} {poll.needed or bool(ballots)}",
            poll.label,
            pending + table.gms,
            steps,
            waits=f"a vote. {poll.question}" if poll.needed else "",
            board=poll.board,
            topic=poll.topic,
            offered=poll.needed or bool(ballots),
        )
        if voted := [each for each in seated if each in ballots]:
            yield Decision(
                f"revote {poll.key}", f"Change my vote ({poll.label})", voted, steps, offered=False, topic=poll.topic
            )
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


def _vote(state: State, poll: Poll, table: Table) -> Steps:
    ballots = state.ballots.get(poll.key, {})
    cast = "".join(f"\n{table.called(person)} has voted: {choice}." for person, choice in ballots.items())
    return choose(
        f"{poll.question} A majority of the players carries it, and a GM's answer decides outright.{cast}",
        (Option(Vote(poll=poll.key, choice=name), name, choice.about) for name, choice in poll.choices().items()),
    )
