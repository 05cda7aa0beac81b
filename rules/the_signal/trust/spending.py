"""Spending a Trust token after a roll: one proposes, and another agrees."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Timing
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import join
from rules.core.table import Table
from rules.core.time import HOUR
from rules.the_signal.actions import Context, SignalAction, by_id
from rules.the_signal.buttons import ON_CASE_BOARD
from rules.the_signal.moves import MOVES
from rules.the_signal.rolls.results import show_roll, stand, take_as_rolled, waiting_rolls
from rules.the_signal.state import Roll, State
from rules.the_signal.trust.gains_and_losses import shift_trust

TRUST_WINDOW = 12 * HOUR


class _OnWaitingRoll(SignalAction):
    """A button names the roll. A command names its character, or nobody if it is plain whose is meant."""

    roll: int | None = None
    character: Annotated[
        str | None,
        Input("Whose roll, if several wait", lambda context: (roll.character for roll in waiting_rolls(context.state))),
    ] = None

    def apply(self, state: State, play: Play) -> None:
        name = state.in_play(self.character, play.table).name if self.character else None
        found = [by_id(waiting_rolls(state), self.roll)] if self.roll else waiting_rolls(state, name)
        if not found:
            raise RuleError("No such roll is waiting. One waits only while a token in the pool would change its tier.")
        obstacles = [self.obstacle(state, roll, play) for roll in found]
        if not (able := [roll for roll, obstacle in zip(found, obstacles, strict=True) if not obstacle]):
            raise RuleError(obstacles[-1])
        if len(names := dict.fromkeys(roll.character for roll in able)) > 1:
            raise RuleError(f"Whose roll: {join(names, 'or')}? Name the character.")
        play.place = able[-1].channel
        self.act(state, able[-1], play)

    @abstractmethod
    def obstacle(self, state: State, roll: Roll, play: Play) -> str: ...

    @abstractmethod
    def act(self, state: State, roll: Roll, play: Play) -> None: ...


def proposers(state: State, table: Table) -> list[int]:
    return [person for person in table.people if person in table.players or state.played_by(person)]


def seconders(roll: Roll, table: Table) -> list[int]:
    return [person for person in table.people if person != roll.proposer or person in table.gms]


class Propose(_OnWaitingRoll):
    def obstacle(self, state: State, roll: Roll, play: Play) -> str:
        if play.actor not in proposers(state, play.table):
            return "A player proposes spending Trust, and a GM may then agree."
        return "That has been proposed. Someone else agrees with /trust agree." if roll.proposer else ""

    def act(self, state: State, roll: Roll, play: Play) -> None:
        roll.proposer = play.actor
        play.headline(f"Spend Trust on {roll.title}?")
        play.note(f"{play.table.called(play.actor)} proposes it. Another player or a GM must agree.")
        play.note(f"The pool holds {state.trust}.")


class Agree(_OnWaitingRoll):
    logged = True

    def obstacle(self, state: State, roll: Roll, play: Play) -> str:
        if not roll.proposer:
            return "Nobody has proposed spending Trust on that roll. A player does so with /trust propose."
        return "" if play.actor in seconders(roll, play.table) else "You proposed it, so someone else must agree."

    def act(self, state: State, roll: Roll, play: Play) -> None:
        roll.token = state.house.token
        show_roll(state, roll, play, "with Trust")
        shift_trust(state, -1, play)
        stand(state, roll, play)


class TakeResult(_OnWaitingRoll):
    def obstacle(self, state: State, roll: Roll, play: Play) -> str:
        mine = state.characters[roll.character].player == play.actor
        return "" if mine else f"Only {roll.character}'s player can take that result."

    def act(self, state: State, roll: Roll, play: Play) -> None:
        take_as_rolled(state, roll, play)


def decisions(context: Context) -> Iterator[Decision]:
    for roll in waiting_rolls(context.state):
        yield from _take_or_spend(context.state, context.table, roll)


def _take_or_spend(state: State, table: Table, roll: Roll) -> Iterator[Decision]:
    take = TakeResult(roll=roll.id)
    # These act at one press, so each must say which roll is meant.
    of = f" ({roll.title}, {roll.total})" if len(waiting_rolls(state)) > 1 else ""
    yield Decision(
        f"take {roll.id}",
        f"Take the result{of}",
        [state.characters[roll.character].player],
        take,
        waits=f"{roll.character} to take or improve {roll.total} on {MOVES[roll.move].title}",
        default=lambda: take,
        timing=Timing(lapses=TRUST_WINDOW),
        layout=ON_CASE_BOARD,
    )
    if roll.proposer:
        waits, who = f"agreement to spend Trust on {roll.character}'s roll", seconders(roll, table)
        yield Decision(f"agree {roll.id}", f"Spend Trust{of}", who, Agree(roll=roll.id), waits, layout=ON_CASE_BOARD)
    else:
        yield Decision(f"propose {roll.id}", f"Propose Trust{of}", proposers(state, table), Propose(roll=roll.id))
