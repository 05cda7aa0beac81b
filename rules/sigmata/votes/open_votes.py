"""Every vote that is open, and its buttons."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.table import Table
from rules.sigmata.actions import SigmataAction
from rules.sigmata.block_wars.block_resources import income_poll
from rules.sigmata.block_wars.resistance_moves import move_poll, not_their_move
from rules.sigmata.scenes.withdrawal import withdrawal_poll
from rules.sigmata.state import State
from rules.sigmata.votes.counting import Poll, cast_ballot, count_ballots, tally
from rules.sigmata.war.eyeops import counter_poll
from rules.sigmata.war.favors_and_fallout import faction_mission_poll
from rules.sigmata.war.ordnance_points import order_poll


def polls(state: State) -> Iterator[Poll]:
    yield from (withdrawal_poll(state, scene) for scene in state.running if not scene.death_squad)
    war = state.war
    if war.eyeops and not war.eyeops.resistance:
        yield counter_poll(state, war.eyeops)
    if war.eyeops and war.eyeops.offers:
        yield faction_mission_poll(state, war.eyeops)
    if war.order:
        yield order_poll(state, war.order)
    if (city := war.block_war) and city.outcome == "open":
        if city.waves:
            yield income_poll(state, city)
        if not not_their_move(state, regime=False):
            yield move_poll(state, city)


class Vote(SigmataAction):
    poll: str
    choice: str

    def apply(self, state: State, play: Play) -> None:
        if not (poll := next((each for each in polls(state) if each.key == self.poll), None)):
            raise RuleError("That vote is not open.")
        cast_ballot(state, poll, self.choice, play)


def count_votes(state: State, play: Play) -> None:
    """A majority can also come about when someone goes away."""
    while state.ballots and any(count_ballots(state, poll, play) for poll in polls(state)):
        pass


def drop_stale_ballots(state: State, table: Table) -> None:
    """Drop the ballots of those who have no vote any more, and those whose choice is no longer on offer."""
    if not (cast := state.ballots):
        return
    state.ballots = {}
    for poll in polls(state):
        ballots = {
            person: choice
            for person, choice in cast.get(poll.key, {}).items()
            if person in _seated(poll, table) and choice in poll.choices()
        }
        if ballots:
            state.ballots[poll.key] = ballots


def vote_decisions(state: State, table: Table) -> Iterator[Decision]:
    return (_ballot(state, poll, table) for poll in polls(state) if _is_raised(state, poll))


def vote_extras(state: State, table: Table) -> Iterator[Decision]:
    for poll in polls(state):
        if not _is_raised(state, poll):
            yield _ballot(state, poll, table)
        elif voted := [each for each in _seated(poll, table) if each in state.ballots.get(poll.key, {})]:
            steps = partial(_vote, state, poll, table)
            yield Decision(
                f"revote {poll.key}", f"Change my vote ({poll.label})", voted, steps, layout=Layout(topic=poll.topic)
            )


def _is_raised(state: State, poll: Poll) -> bool:
    """Whether the table is being asked. A vote to withdraw is raised only once someone has voted."""
    return bool(poll.waits or state.ballots.get(poll.key))


def _seated(poll: Poll, table: Table) -> list[int]:
    return [each for each in dict.fromkeys(poll.electorate) if each in table.players]


def _ballot(state: State, poll: Poll, table: Table) -> Decision:
    return Decision(
        f"vote {poll.key} {_is_raised(state, poll)}",
        poll.label,
        [each for each in _seated(poll, table) if each not in state.ballots.get(poll.key, {})] + table.gms,
        partial(_vote, state, poll, table),
        waits=poll.waits,
        tally=tally(state, poll, table),
        layout=Layout(board=poll.board, topic=poll.topic),
    )


def _vote(state: State, poll: Poll, table: Table) -> Steps:
    ballots = state.ballots.get(poll.key, {})
    cast = "".join(f"\n{table.called(person)} has voted: {choice}." for person, choice in ballots.items())
    return choose(
        f"{poll.question} A majority of the players carries it, and a GM's answer decides outright.{cast}",
        (Option(Vote(poll=poll.key, choice=name), name, choice.about) for name, choice in poll.choices().items()),
    )
