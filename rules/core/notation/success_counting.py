"""Counting successes and failures, and whether a comparison counts dice or tests the total."""

from dataclasses import dataclass
from typing import Literal

from rules.core.errors import RuleError
from rules.core.notation.expressions import Arithmetic, Expression
from rules.core.notation.modifiers import Selective, Shape
from rules.core.notation.selectors import Compare, Item, describe, select, show


@dataclass(frozen=True)
class Count(Selective):
    """The pool is worth a number of dice, not their sum. It comes last, wherever it was typed."""

    kind: Literal["success", "failure", "deduction"] = "success"

    def score(self, items: list[Item]) -> int:
        picked = select(self.selectors, items)
        for item in picked:
            item.text += "✓" if self.kind == "success" else "✗"
        return -len(picked) if self.kind == "deduction" else len(picked)

    def __str__(self) -> str:
        return f"{'take one off for' if self.kind == 'deduction' else 'count'} {describe(self.selectors)}"


def as_a_count(pool: str, shape: Shape, sign: str, target: Expression) -> Count | None:
    """It counts if the pool has several dice, and one of them could either meet or miss the target."""
    first = target
    while isinstance(first, Arithmetic):
        first = first.left
    if shape.most < 2 or not first.fixed:
        return None
    wanted = Compare(sign, first.low)
    low, high = shape.low, shape.high
    if len({wanted.holds(value) for value in (low, high, min(max(low, first.low), high))}) == 1:
        if sign in ("<", ">") and first.low == (high if sign == ">" else low):  # Roll20 counts that one face
            raise _disputed(pool, shape, wanted)
        return None
    if first is not target:
        raise RuleError(
            f"Write ({pool}{sign}{show(first.low)}) in brackets to count dice and then do the sum,"
            f" or ({pool}) in brackets to test the total."
        )
    if sign in ("<", ">"):
        raise _disputed(pool, shape, wanted)
    return Count((wanted,))


def _disputed(pool: str, shape: Shape, wanted: Compare) -> RuleError:
    error = roll20_disagrees(pool, wanted.sign, int(wanted.number))
    if shape.faces:
        return RuleError(f"{error} To test the total, write ({pool}){wanted.sign}{show(wanted.number)}.")
    return error


def roll20_disagrees(before: str, sign: str, number: int) -> RuleError:
    beyond = number + 1 if sign == ">" else number - 1
    return RuleError(
        f"“{sign}{number}” takes in {number} itself on Roll20, and not elsewhere."
        f" Write {before}{sign}={number} to include it, or {before}{sign}={beyond} to leave it out."
    )
