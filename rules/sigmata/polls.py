"""Every vote that is open."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.sigmata.acting import SigmataAction
from rules.sigmata.campaign.armoury import order_poll
from rules.sigmata.campaign.block_wars import income_poll, move_poll, not_their_move
from rules.sigmata.campaign.eyeops import counter_poll
from rules.sigmata.campaign.loyalty import errand_poll
from rules.sigmata.state import State
from rules.sigmata.votes import Poll, cast_ballot, count_ballots
from rules.sigmata.withdrawal import withdrawal_poll


def polls(state: State) -> Iterator[Poll]:
    yield from (withdrawal_poll(state, scene) for scene in state.running if not scene.death_squad)
    war = state.war
    if war.eyeops and not war.eyeops.resistance:
        yield counter_poll(state, war.eyeops)
    if war.eyeops and war.eyeops.offers:
        yield errand_poll(state, war.eyeops)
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


def drop_stale_ballots(state: State) -> None:
    """Someone whose choice is no longer on offer is asked again."""
    if not (cast := state.ballots):
        return
    state.ballots = {}
    for poll in polls(state):
        if ballots := {person: each for person, each in cast.get(poll.key, {}).items() if each in poll.choices()}:
            state.ballots[poll.key] = ballots
