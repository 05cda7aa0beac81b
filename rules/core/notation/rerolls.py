"""Rerolling dice: once, until they hold, or until they all differ."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.core.errors import RuleError
from rules.core.notation.limits import MOST_DICE
from rules.core.notation.modifiers import Modifier, RollAnother, Selective, Shape
from rules.core.notation.selectors import Item, describe, select


@dataclass(frozen=True)
class Reroll(Selective, Modifier):
    repeats: bool = False

    def shape_after(self, shape: Shape) -> Shape:
        return self.with_more_dice(shape, "reroll", repeats=self.repeats)

    def apply(self, items: list[Item], another: RollAnother) -> None:
        while items := select(self.selectors, items):
            for item in items:
                if not (new := another()):
                    return
                item.become(new.value, new.text)
            if not self.repeats:
                return

    def __str__(self) -> str:
        return f"reroll {describe(self.selectors)} {'until none is left' if self.repeats else 'once'}"


@dataclass(frozen=True)
class Unique(Modifier):
    def shape_after(self, shape: Shape) -> Shape:
        if shape.faces is None or shape.grows or shape.most > len(shape.faces):
            raise RuleError("Those dice cannot all be made to differ.")
        sides = len(shape.faces)
        low, high = min(shape.low, shape.faces[0]), max(shape.high, shape.faces[-1])
        extra = sum(Fraction(taken, sides - taken) for taken in range(min(shape.most, MOST_DICE)))
        return replace(shape, low=low, high=high, cost=shape.cost + extra)

    def apply(self, items: list[Item], another: RollAnother) -> None:
        taken = set()
        for item in items:
            while item.kept and item.value in taken and (new := another()):
                item.become(new.value, new.text)
            if item.kept:
                taken.add(item.value)

    def __str__(self) -> str:
        return "reroll any die that matches an earlier one"
