"""d100 tests, and amounts such as 1d10/2."""

import math
from dataclasses import dataclass
from functools import cache

from rules.core.actions import Play
from rules.core.dice import Dice
from rules.core.notation import read

MOST_MODIFIER = 60
WIDE_MARGIN = 30


def d100(dice: Dice) -> int:
    return dice.roll(100).face % 100


def half(number: int) -> int:
    return (number + 1) // 2


def target_of(score: int, modifier: int) -> int:
    return score + max(-MOST_MODIFIER, min(MOST_MODIFIER, modifier))


@dataclass(frozen=True)
class Result:
    roll: int
    target: int

    @property
    def success(self) -> bool:
        return self.roll == 0 or self.roll <= min(self.target, 98)

    @property
    def critical(self) -> bool:
        return self.roll % 11 == 0

    @property
    def margin(self) -> int:
        return self.roll if self.success else max(0, self.roll - self.target)

    @property
    def excellent_or_severe(self) -> bool:
        return self.margin >= WIDE_MARGIN

    def __str__(self) -> str:
        return f"{'critical ' if self.critical else ''}{'success' if self.success else 'failure'}"


def attempt(play: Play, what: str, score: int, modifier: int = 0) -> Result:
    result = Result(d100(play.dice), target_of(score, modifier))
    working = f"{score} {result.target - score:+} = " if modifier else ""
    play.note(f"🎲 {what} {working}{result.target}: rolled {result.roll:02}, {result}")
    return result


def roll_amount(dice: Dice, amount: str) -> tuple[int, str]:
    """The amount, with any half rounded up, and the dice that gave it."""
    (notation,) = read(amount)
    as_read = Dice(lambda sides: d100(dice) if sides == 100 else dice.roll(sides).face)
    total = math.ceil(notation.roll(as_read).exact)
    faces = " ".join(str(die.face) for die in as_read.rolled)
    return total, f"{amount}: {faces}" if faces else ""


@cache
def average(amount: str) -> float:
    (notation,) = read(amount)
    return float(notation.expression.low + notation.expression.high) / 2
