"""Every vote that is open."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.sigmata.acting import SigmataAction
from rules.sigmata.state import State
from rules.sigmata.votes import Poll, cast_ballot, count_ballots
from rules.sigmata.withdrawal import withdrawal_poll


def polls(state: State) -> Iterator[Poll]:
    yield from (withdrawal_poll(state, scene) for scene in state.running if not scene.death_squad)


class Vote(SigmataAction):
    poll: str
    choice: str

    def apply(self, state: State, play: Play) -> None:
        if not (poll := next((each for each in polls(state) if each.key == self.poll), None)):
            raise RuleError("That vote is not open.")
        cast_ballot(state, poll, self.choice, play)


def settle_votes(state: State, play: Play) -> None:
    """A majority can also come about when someone goes away."""
    while state.ballots and any(count_ballots(state, poll, play) for poll in polls(state)):
        pass
    if state.ballots:
        state.ballots = {poll.key: state.ballots[poll.key] for poll in polls(state) if poll.key in state.ballots}
