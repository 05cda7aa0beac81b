"""What every modifier of a pool has in common, and the simplest ones: subtract, clamp and sort."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.core.errors import RuleError
from rules.core.notation.selectors import Item, Number, Rank, Selector, chance, describe, select, show

RollAnother = Callable[[], Item | None]
"""Rolls one more of the pool's dice, or none once the roll has had all that it may."""


@dataclass(frozen=True)
class Shape:
    """All that is known of a pool before it is rolled."""

    low: Number
    high: Number
    """The least and the most that one item is worth."""
    fewest: int
    most: int
    """How many items are kept, explosions aside."""
    cost: Number
    """How many dice it can be expected to roll."""
    faces: range | None = None
    """None for a set, whose members cannot be rolled again."""
    grows: bool = False


class Modifier(ABC):
    """Its `str` says in words what it does."""

    def shape_after(self, shape: Shape) -> Shape:
        """Whatever cannot be rolled is refused here."""
        return shape

    @abstractmethod
    def apply(self, items: list[Item], another: RollAnother) -> None: ...


@dataclass(frozen=True)
class Selective:
    """It acts on the dice that any of its selectors picks."""

    selectors: tuple[Selector, ...] = ()

    @property
    def by_rank(self) -> bool:
        return any(isinstance(each, Rank) for each in self.selectors)

    def with_more_dice(self, shape: Shape, verb: str, *, repeats: bool) -> Shape:
        """The pool's shape if each die that is picked brings another."""
        if shape.faces is None:
            raise RuleError(f"Only dice can {verb}, so put that straight after the dice.")
        odds = chance(self.selectors, shape.faces)
        if repeats and (odds == 1 or (self.by_rank and verb == "reroll")):
            raise RuleError(f"That would {verb} for ever.")
        if not odds and not self.by_rank:
            raise RuleError(f"No die can {verb}: there are no {describe(self.selectors)}.")
        per_die = 2 if self.by_rank else 1 + odds
        if repeats:
            per_die = Fraction(2 if self.by_rank else 1) / (1 - odds)
        low, high = min(shape.low, shape.faces[0]), max(shape.high, shape.faces[-1])
        return replace(shape, low=low, high=high, cost=shape.cost * per_die)


@dataclass(frozen=True)
class Subtract(Selective, Modifier):
    def shape_after(self, shape: Shape) -> Shape:
        return replace(shape, low=min(shape.low, -shape.high), high=max(shape.high, -shape.low))

    def apply(self, items: list[Item], another: RollAnother) -> None:
        for item in select(self.selectors, items):
            item.become(-item.value, show(-item.value))

    def __str__(self) -> str:
        return f"subtract {describe(self.selectors)}"


@dataclass(frozen=True)
class Clamp(Modifier):
    number: int
    minimum: bool

    def _clamp(self, value: Number) -> Number:
        return max(value, self.number) if self.minimum else min(value, self.number)

    def shape_after(self, shape: Shape) -> Shape:
        return replace(shape, low=self._clamp(shape.low), high=self._clamp(shape.high))

    def apply(self, items: list[Item], another: RollAnother) -> None:
        for item in items:
            if item.kept and self._clamp(item.value) != item.value:
                item.become(self.number, show(self.number))

    def __str__(self) -> str:
        return f"each die is at {'least' if self.minimum else 'most'} {self.number}"


@dataclass(frozen=True)
class Sort(Modifier):
    descending: bool

    def apply(self, items: list[Item], another: RollAnother) -> None:
        items.sort(key=lambda item: item.value, reverse=self.descending)

    def __str__(self) -> str:
        return f"{'highest' if self.descending else 'lowest'} first"
