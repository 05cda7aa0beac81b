"""Vacuum and pressure: explosive decompression and the bends."""

from typing import Annotated, Literal

from rules.challenges.dangers.accident import Accident
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.intervals import Interval
from rules.challenges.rolls.dice import TN, Result, d10
from rules.challenges.sheets.sheet import DEAD, Sheet
from rules.challenges.state import State, Task
from rules.core.actions import Play
from rules.core.inputs import Input


class Bends(Accident):
    kind: Literal["bends"] = "bends"
    heading, stat = "The bends", "endurance"

    tn: TN = 16

    def progress(self) -> str:
        return "A critical failure kills."

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.finish()
        if not result.critical:
            sheet.suffer(play, "fatigue", d10(play, "Fatigue"))
        if not result.success:
            sheet.gain(play, DEAD if result.critical else "Unconscious")


class Decompression(Accident):
    kind: Literal["decompression"] = "decompression"
    heading, stat = "Explosive decompression", "endurance"

    tn: TN = 16
    bends: Annotated[bool, Input("The bends follow")] = True
    breath: Annotated[bool, Input("They held their breath")] = False
    cold: Annotated[Interval | None, Input("Time between tests for cold, if any")] = None

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.finish()
        if sheet.suffer(play, "damage", d10(play, "Damage") + result.loss):
            sheet.gain(play, "Ruptured Senses")
        following: list[Task] = [Bends()] if self.bends else []
        following.append(Hazard(hazard="Suffocation", breath=self.breath))
        if self.cold:
            following.append(Hazard(hazard="Cold", interval=self.cold))
        for task in following:
            task.open(state, sheet, play, called=self.called)
