"""Everything that is stored, and the base of every challenge that stays open."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict

from rules.challenges.computers.state import Machine
from rules.challenges.gravity.bands_and_move import suffers_high_gravity
from rules.challenges.rolls.dice import Check, Result, roll_check
from rules.challenges.sheets.sheet import DEAD, Sheet
from rules.core.actions import Action, Play
from rules.core.characters import which_character
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.inputs import Input, InputContext
from rules.core.names import Title, pick, unused
from rules.core.table import Table
from rules.core.transfers.state import HasTransfers

GAME = "challenges"
MOST_TASKS = 8  # for each character
ROLL = "Roll"


def usable_sheets(context: "Context") -> list[str]:
    sheets = context.state.sheets
    return [name for name, each in sheets.items() if context.viewer.gm or each.player == context.person]


Character = Annotated[str | None, Input("Which character", usable_sheets, name="who")]


class Task(Action[Any]):
    """A challenge. Applying one opens it, and a copy then stays in the state until it is done."""

    model_config = ConfigDict(frozen=False)

    game = GAME
    counters: ClassVar[dict[str, range]] = {}
    """The numbers that a GM can correct."""

    character: Character = None
    title: Title | None = None

    id: int = 0
    name: str = ""
    """The title, set apart from the other open challenges'."""
    called: bool = False
    """Whether someone else opened it. Only a GM can then drop it."""
    rollers: list[str] = []
    """Who may roll now. It is done when nobody can."""
    awaited: bool = False
    """Whether its next test is wanted now, and not after an interval."""
    due: bool = False
    """Whether a GM has said that its next interval has come."""
    made: dict[str, int] = {}
    """How many tests each character has made."""

    @property
    def rolls(self) -> int:
        return sum(self.made.values())

    @property
    def involved(self) -> list[str | None]:
        """Everyone whom it names."""
        return [self.character, *self.rollers]

    def apply(self, state: "State", play: Play) -> None:
        # A GM who sets a challenge is not acting for its player.
        sheet = state.sheet(self.character) if self.character and play.by_gm else state.own_sheet(play, self.character)
        if len(state.tasks_of(sheet)) >= MOST_TASKS:
            raise RuleError(f"{sheet.name} has {MOST_TASKS} challenges open. Close one with /challenge end.")
        sheet.check_consequence_room()
        self.open(state, sheet, play)

    def open(self, state: "State", sheet: Sheet, play: Play, *, called: bool = False) -> None:
        sheet.check_alive()
        task = self.model_copy(deep=True, update={"id": play.id, "character": sheet.name, "rollers": [sheet.name]})
        task.called = called or sheet.player != play.actor
        task.awaited = True
        usual = task.prepare(state, sheet, play)
        task.title = self.title or usual
        task.name = unused(task.title, (each.name for each in state.tasks))
        state.tasks = [*state.tasks, task]
        play.headline(f"{sheet.name}: {task.name}")
        play.note(task.next_test_text(state))

    @abstractmethod
    def prepare(self, state: "State", sheet: Sheet, play: Play) -> str:
        """Check what was typed and fill in the rest. Gives the title to use if none was typed."""

    @abstractmethod
    def check(self, state: "State", sheet: Sheet, way: str) -> Check:
        """The next test."""

    @abstractmethod
    def resolve(self, state: "State", sheet: Sheet, result: Result, way: str, play: Play) -> None: ...

    def check_stored(self, state: "State") -> None:
        """Refuse an open challenge that `prepare` could not have left."""

    def on_death(self, name: str) -> None:
        """Someone whom it involves has died."""
        self.finish()

    def may_decline(self, state: "State", table: Table, name: str) -> bool:
        """Whether this character, who did not open it, may refuse to take part."""
        return False

    def ways(self) -> list[str]:
        """The ways to make the next test, such as "Roll" and "Rush"."""
        return [ROLL]

    def progress(self) -> str:
        return ""

    def close_label(self) -> str:
        """What closing it early is called, if a player may do that."""
        return "" if self.called else "Give up"

    def close(self, state: "State", sheet: Sheet, play: Play) -> None:
        """What follows from closing it early."""

    def roll(self, state: "State", sheet: Sheet, check: Check, play: Play) -> Result:
        return roll_check(play, sheet, check)

    def next_check(self, state: "State", sheet: Sheet, way: str, extra: dict[str, int]) -> Check:
        """With every boon and bane that applies."""
        check = self.check(state, sheet, way)
        gravity = {"high gravity": -1} if suffers_high_gravity(sheet, state.gravity) else {}
        return replace(check, net_boons=check.net_boons | sheet.net_boons(check.stat, check.skill) | gravity | extra)

    def next_test_text(self, state: "State") -> str:
        tests = (f"{n} tests {self.next_check(state, state.sheets[n], self.ways()[0], {})}." for n in self.rollers)
        return "\n".join(filter(None, [*tests, self.progress()]))

    def waits_for(self, name: str) -> bool:
        """Play does not wait for a test that its own player chose to make."""
        return self.due or (self.awaited and (self.called or name != self.character))

    def finish(self) -> None:
        self.rollers = []


class House(BaseModel):
    stat: int = 5
    edge: int = 3
    move: int = 5
    admin: int = 8
    falls_by_gravity: bool = True


class State(HasTransfers):
    sheets: dict[str, Sheet] = {}
    tasks: Sequence[Task] = []
    machines: dict[str, Machine] = {}
    gravity: float = 1
    house: House = House()

    def sheet(self, typed: str) -> Sheet:
        return pick(typed, self.sheets, "a character with a sheet from /challenge sheet create")

    def sheets_of(self, person: int) -> list[Sheet]:
        return [each for each in self.sheets.values() if each.player == person]

    def living_sheets(self, person: int) -> list[Sheet]:
        return [each for each in self.sheets_of(person) if not each.has(DEAD)]

    def own_sheet(self, play: Play, typed: str | None) -> Sheet:
        """The named sheet, or the actor's only living one. A GM may use any."""
        players = {name: each.player for name, each in self.sheets.items()}
        none = "You have no sheet. Make one with /challenge sheet create."
        name = which_character(
            players, play, typed, is_here=lambda name: not self.sheets[name].has(DEAD), gm_may=True, if_none=none
        )
        return self.sheets[name]

    def machine(self, typed: str) -> Machine:
        return pick(typed, self.machines, "a machine that the GM has added")

    def remove(self, sheet: Sheet) -> None:
        del self.sheets[sheet.name]
        self.tasks = [each for each in self.tasks if sheet.name not in each.involved]
        for machine in self.machines.values():
            machine.intrusions.pop(sheet.name, None)

    def tasks_of(self, sheet: Sheet) -> list[Task]:
        return [each for each in self.tasks if sheet.name in (each.character, *each.rollers)]


class ChallengeAction(Action[State]):
    game = GAME


class GmAction(ChallengeAction):
    seat = "gm"


class Calculation(ChallengeAction):
    """Changes nothing, so the cog shows its answer without recording it."""

    @abstractmethod
    def answer(self) -> str: ...

    def apply(self, state: State, play: Play) -> None:
        play.note(self.answer(), to=RECEIPT)


Context = InputContext[State]
