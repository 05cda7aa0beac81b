"""Extended actions, spacecraft combat among them."""

from typing import Annotated, Literal

from pydantic import Field

from rules.challenges.inputs import TargetNumber, TestInterval
from rules.challenges.intervals import total_time
from rules.challenges.rolls.dice import TN, TN_RANGE, Check, Result
from rules.challenges.rolls.single_tests_and_clues import SITUATIONS, SkillTask
from rules.challenges.sheets.sheet import Sheet
from rules.challenges.state import State
from rules.core.actions import Play
from rules.core.inputs import Input, within
from rules.core.names import Name, Title, count

TALLIES = range(1000)
SPACE_COMBAT_TALLY = 10


Tally = Annotated[int, within(TALLIES[1:])]


class Extended(SkillTask):
    kind: Literal["extended"] = "extended"
    counters = {"tn": TN_RANGE, "tally": TALLIES, "goal": TALLIES[1:], "failures": TALLIES}

    title: Annotated[Title, Input("What to call it")]
    tn: TargetNumber
    goal: Annotated[Tally, Input("Its Tally: the Margins to gather", name="tally")]
    interval: TestInterval = None
    tries: Annotated[int | None, Field(ge=1, le=100), Input("The most tests allowed")] = None
    setback: str = "setback"
    """What a failure is called."""
    tally: int = 0
    failures: int = 0

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        return self.chosen_check(sheet, self.tn)

    def progress(self) -> str:
        notes = [f"Tally {self.tally} of {self.goal}"]
        if self.tries:
            notes.append(f"{count(self.tries - self.rolls, 'try', 'tries')} left")
        if self.failures:
            notes.append(count(self.failures, self.setback))
        if self.interval:
            notes.append(
                f"{total_time(self.interval, self.rolls)} spent" if self.rolls else f"{self.interval} for each test"
            )
        return " · ".join(notes)

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.tally += result.gain
        if not result.success:
            self.failures += 1
        play.note(self.progress())
        if self.tally >= self.goal or self.rolls == self.tries:
            play.note("It is done." if self.tally >= self.goal else "Time has run out.")
            self.finish()


class Dogfight(Extended):
    """Spacecraft combat. Each failure is a direct hit."""

    kind: Literal["dogfight"] = "dogfight"  # type: ignore[assignment]

    title: Title = "Dogfight"
    skill: Name | None = SITUATIONS["Spacecraft"].skill
    tn: Annotated[TN, Input("Target number: the opposition's strength")]
    goal: Annotated[Tally, Input("Its Tally", name="tally")] = SPACE_COMBAT_TALLY
    setback: str = "direct hit"
