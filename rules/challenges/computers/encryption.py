"""Breaking encryption, by brute force and exploits."""

from typing import Annotated, Literal, get_args

from rules.challenges.computers.computing import COMPUTER_RATINGS, COMPUTER_TN, COMPUTERS
from rules.challenges.computers.state import Quality
from rules.challenges.rolls.dice import SKILLS, Check, Result
from rules.challenges.sheets.sheet import Sheet
from rules.challenges.state import State, Task
from rules.core.actions import Play
from rules.core.inputs import Input, within

EXPLOITS = range(11)
MINUTES = {"year": 365 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}
# From an hour to a millennium. Basic encryption is the fourth.
COMPUTE_TIMES = (60, MINUTES["day"], 30 * MINUTES["day"], *(MINUTES["year"] * 10**n for n in range(4)))


def compute_time(quality: Quality, computer: int, exploits: int) -> str:
    minutes = COMPUTE_TIMES[max(0, 3 + get_args(Quality).index(quality) - exploits)] / computer
    unit = next(unit for unit, length in MINUTES.items() if minutes >= length)
    number = round(minutes / MINUTES[unit], 1)
    return f"{number:g} {unit}{'' if number == 1 else 's'}"


class Decrypt(Task):
    kind: Literal["decrypt"] = "decrypt"
    counters = {"exploits": EXPLOITS, "computer": COMPUTER_RATINGS}

    quality: Annotated[Quality, Input("The encryption's quality")]
    computer: Annotated[int, within(COMPUTER_RATINGS), Input("Your Computer rating")]
    exploits: Annotated[int, within(EXPLOITS), Input("How many exploits you have")] = 0

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        return f"{self.quality.title()} encryption"

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        return Check(SKILLS[COMPUTERS], COMPUTERS, COMPUTER_TN)

    def progress(self) -> str:
        return f"Computer {self.computer} would need {compute_time(self.quality, self.computer, self.exploits)}."

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.finish()
        time = compute_time(self.quality, self.computer, self.exploits)
        play.note(f"It will be broken in {time}." if result.success else "The attempt gets nowhere.")
