"""Exploding dice, as in `3d6!`, which may also compound or penetrate."""

from dataclasses import dataclass, replace

from rules.core.names import count
from rules.core.notation.limits import MOST_EXTRA_DICE
from rules.core.notation.modifiers import Modifier, RollAnother, Selective, Shape
from rules.core.notation.selectors import Item, describe, select, show


@dataclass(frozen=True)
class Explode(Selective, Modifier):
    repeats: bool = True
    most: int | None = None
    """How many extra dice it may add."""
    compounds: bool = False
    penetrates: bool = False

    def shape_after(self, shape: Shape) -> Shape:
        before = shape.cost
        shape = self.with_more_dice(shape, "explode", repeats=self.repeats and self.most is None)
        if self.most is not None:
            shape = replace(shape, cost=before + self.most)
        if self.penetrates:
            shape = replace(shape, low=shape.low - 1)
        if self.compounds:
            longest = 1 + MOST_EXTRA_DICE
            return replace(shape, low=min(shape.low, shape.low * longest), high=shape.high * longest)
        return replace(shape, grows=True)

    def apply(self, items: list[Item], another: RollAnother) -> None:
        causes = self._explode(items, another)
        if self.penetrates:
            for extra in causes:
                extra.become(extra.value - 1, show(extra.value - 1))
        if self.compounds:
            for extra, cause in reversed(causes.items()):
                cause.value, cause.text = cause.value + extra.value, f"{cause.text}+{extra.text}"
            items[:] = [item for item in items if item not in causes]

    def _explode(self, items: list[Item], another: RollAnother) -> dict[Item, Item]:
        """Add the extra dice to the pool, and give the die that caused each."""
        causes: dict[Item, Item] = {}
        exploding = select(self.selectors, items)
        while exploding:
            before = len(items)
            for item in exploding:
                if len(causes) == self.most or not (extra := another()):
                    return causes
                item.text += "!"
                items.append(extra)
                causes[extra] = item
            if not self.repeats:
                break
            extras = items[before:]
            exploding = [each for each in select(self.selectors, items if self.by_rank else extras) if each in extras]
        return causes

    def __str__(self) -> str:
        words = [f"explode {describe(self.selectors)}"]
        if self.most is not None:
            words.append(f"for at most {count(self.most, 'extra die', 'extra dice')}")
        elif not self.repeats:
            words.append("once")
        if self.compounds:
            words.append("into one die")
        if self.penetrates:
            words.append("with 1 off each extra die")
        return " ".join(words)
