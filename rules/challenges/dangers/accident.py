"""The base of the dangers that one test settles."""

from typing import ClassVar

from rules.challenges.rolls.dice import TN, TN_RANGE, Check
from rules.challenges.sheets.sheet import Sheet, Stat
from rules.challenges.state import State, Task
from rules.core.actions import Play


class Accident(Task):
    counters = {"tn": TN_RANGE}
    heading: ClassVar[str]
    stat: ClassVar[Stat]
    skill: ClassVar[str] = ""

    tn: TN

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        return self.heading

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        return Check(self.stat, self.skill, self.tn)
