"""A hazard's Endurance tests, and the fatigue that cannot heal while it lasts."""

from typing import Annotated, Literal

from pydantic import BaseModel

from rules.challenges.inputs import OtherTN
from rules.challenges.intervals import Interval, total_time
from rules.challenges.rolls.dice import TN_RANGE, Check, Result
from rules.challenges.sheets.sheet import RANGES, Sheet
from rules.challenges.state import Context, State, Task
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.files import packaged
from rules.core.inputs import Input
from rules.core.names import check_known, spell


class HazardRow(BaseModel, frozen=True, extra="forbid"):
    tn: int
    interval: str = ""
    first: int = 1
    """How many intervals pass before the first test."""
    relief: str = ""
    breath: bool = False
    """Whether holding one's breath delays it."""
    gravity: float = 0
    """The least gravity in which it arises."""
    harm: Literal["fatigue", "damage"] = "fatigue"
    consequence: str = ""
    also: str = ""


_FILES = ("sleep_deprivation", "starvation_and_dehydration", "suffocation", "temperature_extremes", "high_g_forces")
HAZARDS = {name: HazardRow(**row) for file in _FILES for name, row in packaged(__package__, f"{file}.yaml").items()}


def _hazards(context: Context) -> list[str]:
    return [name for name, row in HAZARDS.items() if context.state.gravity >= row.gravity]


class Hazard(Task):
    kind: Literal["hazard"] = "hazard"
    counters = {"tn": TN_RANGE, "held": RANGES["fatigue"]}

    hazard: Annotated[str, Input("Which hazard", _hazards, name="kind", first=True)]
    interval: Annotated[
        Interval | None, Input("Time between tests", preset=lambda c: HAZARDS[c.given["hazard"]].interval)
    ] = None
    tn: OtherTN = None
    breath: Annotated[bool, Input("They held their breath", when=lambda c: HAZARDS[c.given["hazard"]].breath)] = False
    first: int = 1
    """How many intervals pass before the first test."""
    held: int = 0
    """Fatigue that cannot heal while this lasts."""

    @property
    def row(self) -> HazardRow:
        return HAZARDS[self.hazard]

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        self.hazard = spell(self.hazard, HAZARDS, "a hazard")
        self.tn, self.interval = self.tn or self.row.tn, self.interval or self.row.interval
        if not self.interval:
            raise RuleError(f"{self.hazard} needs an interval: from 1 minute at its worst, to several hours.")
        if state.gravity < self.row.gravity:
            raise RuleError(f"{self.hazard} needs {self.row.gravity:g} g or more. Set that with /challenge gravity.")
        if self.breath and not self.row.breath:
            raise RuleError(f"Holding one's breath is no help against {self.hazard}.")
        self.first = self.row.first + (sheet.endurance if self.breath else 0)
        return self.hazard

    def check_stored(self, state: State) -> None:
        check_known([self.hazard], HAZARDS, "a hazard")
        if not self.interval:
            raise RuleError(f"{self.name} has no interval.")

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        return Check("endurance", tn=self.tn)

    def progress(self) -> str:
        held = f" {self.held} fatigue cannot heal without {self.row.relief}." if self.held else ""
        return f"The next test comes at {total_time(self.interval or '', self.first + self.rolls)}.{held}"

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        if not result.success:
            sheet.suffer(play, self.row.harm, result.loss)
            self.held = min(self.held + result.loss, sheet.fatigue) if self.row.relief else 0
            if self.row.consequence and not sheet.has(self.row.consequence):
                sheet.gain(play, self.row.consequence)
            if self.row.also:
                play.note(self.row.also)
        play.note(self.progress())

    def close_label(self) -> str:
        return "" if self.called else "It is over"

    def close(self, state: State, sheet: Sheet, play: Play) -> None:
        if self.held:
            play.note(f"After {self.row.relief}, {self.held} fatigue can heal.")
