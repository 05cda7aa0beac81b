"""The Trust pool: spending a token after a roll, and changes whose reasons stay private."""

from abc import abstractmethod

from rules.core.actions import Play, require
from rules.core.errors import RuleError
from rules.core.events import GMS, Change, only
from rules.core.names import Prose, join
from rules.core.table import Table
from rules.the_signal import rolls
from rules.the_signal.acting import SignalAction, by_id
from rules.the_signal.character import Memo
from rules.the_signal.state import Roll, State

MOST_TRUST = 99


class _OnWaitingRoll(SignalAction):
    """A button names the roll. A command names its character, or nobody if it is plain whose is meant."""

    roll: int | None = None
    character: str | None = None

    def apply(self, state: State, play: Play) -> None:
        name = state.in_play(self.character, play.table).name if self.character else None
        found = [by_id(rolls.waiting(state), self.roll)] if self.roll else rolls.waiting(state, name)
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
        rolls.show(roll, play, "with Trust")
        _shift(state, -1, play)
        rolls.stand(state, roll, play)


class TakeResult(_OnWaitingRoll):
    def obstacle(self, state: State, roll: Roll, play: Play) -> str:
        mine = state.characters[roll.character].player == play.actor
        return "" if mine else f"Only {roll.character}'s player can take that result."

    def act(self, state: State, roll: Roll, play: Play) -> None:
        rolls.show(roll, play, "as rolled")
        rolls.stand(state, roll, play)


def _shift(state: State, amount: int, play: Play) -> None:
    play.change(Change("", "Trust", state.trust, state.trust + amount))
    state.trust += amount


class ChangeTrust(SignalAction):
    gain: bool
    reason: Memo = ""
    text: Prose = ""

    def apply(self, state: State, play: Play) -> None:
        if not (self.gain and state.house.awards == "anyone"):
            require("gm", play.table, play.actor)
        if state.trust == (MOST_TRUST if self.gain else 0):
            raise RuleError(f"The Trust pool is {'full' if self.gain else 'empty'}.")
        play.headline(f"Trust {'grows' if self.gain else 'frays'}", "good" if self.gain else "bad")
        play.quote(self.text)
        _shift(state, 1 if self.gain else -1, play)
        # Told even with no reason, so that every change reaches the table in the same form.
        audience = GMS if play.by_gm else only(play.actor, gms=True)
        play.note(f"Trust is now {state.trust}. The private reason: {self.reason or 'none given.'}", to=audience)
