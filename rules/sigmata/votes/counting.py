"""What the group chooses together: by a majority of the players who are not away, or by a GM outright."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Ping
from rules.core.names import count, join, spell
from rules.core.table import Table
from rules.sigmata.state import State


@dataclass(frozen=True)
class Choice:
    about: str
    carry: Callable[[Play], object]


@dataclass(frozen=True)
class Poll:
    """A question that the state has open. Only the ballots are stored."""

    key: str
    label: str
    question: str
    choices: Callable[[], Mapping[str, Choice]]
    electorate: Sequence[int]
    waits: str = ""
    """If play waits for it, what it is waiting for."""
    board: int | None = None
    channel: int | None = None
    topic: str = ""

    def voters(self, table: Table) -> list[int]:
        present = table.present
        return [person for person in dict.fromkeys(self.electorate) if person in present and person not in table.gms]


def cast_ballot(state: State, poll: Poll, typed: str, play: Play) -> None:
    choice = spell(typed, poll.choices(), "one of the choices")
    play.place = poll.channel
    if play.by_gm:
        _carry(state, poll, choice, "A GM decides", play)
        return
    if play.actor not in poll.electorate:
        raise RuleError("That vote is for the players whose characters it concerns.")
    ballots = state.ballots.setdefault(poll.key, {})
    raises_it = not ballots and not poll.waits
    ballots[play.actor] = choice
    play.headline(f"{play.table.called(play.actor)} votes: {choice}")
    play.note(poll.question)
    if _winner(state, poll, play.table):
        return
    voters = poll.voters(play.table)
    if raises_it:
        play.tell(Ping(tuple(voters)))
    elif all(person in ballots for person in voters):
        play.note("Nothing has a majority. Change a vote, or a GM decides.")
        play.tell(Ping(tuple(play.table.gms)))
    else:
        play.tallied = True


def tally(state: State, poll: Poll, table: Table) -> str:
    """Empty until someone has voted."""
    ballots = state.ballots.get(poll.key, {})
    lines = [f"{choice}: {_backers(ballots, choice, table)}" for choice in dict.fromkeys(ballots.values())]
    needed = count(len(poll.voters(table)) // 2 + 1, "vote")
    return "\n".join([*lines, f"A choice needs {needed}."]) if lines else ""


def _backers(ballots: Mapping[int, str], choice: str, table: Table) -> str:
    return join(table.called(person) for person, chosen in ballots.items() if chosen == choice)


def count_ballots(state: State, poll: Poll, play: Play) -> bool:
    """Carry out what has a majority, and say whether anything had."""
    if choice := _winner(state, poll, play.table):
        play.place = play.place or poll.channel
        backers = _backers(state.ballots[poll.key], choice, play.table)
        _carry(state, poll, choice, "The vote is carried", play, f"For: {backers}.")
    return bool(choice)


def _winner(state: State, poll: Poll, table: Table) -> str | None:
    ballots, voters = state.ballots.get(poll.key, {}), poll.voters(table)
    counts = Counter(ballots[person] for person in voters if person in ballots)
    return next((each for each, votes in counts.items() if 2 * votes > len(voters) and each in poll.choices()), None)


def _carry(state: State, poll: Poll, choice: str, how: str, play: Play, backers: str = "") -> None:
    state.ballots.pop(poll.key, None)
    play.headline(f"{how}: {choice}")
    if backers:
        play.note(backers)
    poll.choices()[choice].carry(play)
