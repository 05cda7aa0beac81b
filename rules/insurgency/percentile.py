"""d100 tests, and amounts such as 1d10/2."""

import re
from dataclasses import dataclass

from rules.core.actions import Play
from rules.core.dice import Dice

MOST_MODIFIER = 60
WIDE_MARGIN = 30
_AMOUNT = re.compile(r"(?:(?P<count>\d+)d(?P<sides>\d+)(?P<halved>/2)?\+?)?(?P<flat>\d*)")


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
    def wide(self) -> bool:
        """An excellent success or a severe failure."""
        return self.margin >= WIDE_MARGIN

    def __str__(self) -> str:
        return f"{'critical ' if self.critical else ''}{'success' if self.success else 'failure'}"


def attempt(play: Play, what: str, score: int, modifier: int = 0) -> Result:
    result = Result(d100(play.dice), target_of(score, modifier))
    working = f"{score} {result.target - score:+} = " if modifier else ""
    play.note(f"🎲 {what} {working}{result.target}: rolled {result.roll:02}, {result}")
    return result


def _terms(amount: str) -> tuple[int, int, bool, int]:
    terms = _AMOUNT.fullmatch(amount)
    assert terms, amount
    return int(terms["count"] or 0), int(terms["sides"] or 0), bool(terms["halved"]), int(terms["flat"] or 0)


def roll(dice: Dice, amount: str) -> tuple[int, str]:
    """The amount, and the dice that gave it."""
    count, sides, halved, flat = _terms(amount)
    faces = [d100(dice) if sides == 100 else dice.roll(sides).face for _ in range(count)]
    working = f"{amount}: {' '.join(map(str, faces))}" if faces else ""
    return (half(sum(faces)) if halved else sum(faces)) + flat, working


def average(amount: str) -> float:
    count, sides, halved, flat = _terms(amount)
    return count * (sides + 1) / (4 if halved else 2) + flat
