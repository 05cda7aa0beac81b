"""Keeping or dropping some dice of a pool, as in `4d6kh3` and `4d6dl1`."""

from dataclasses import dataclass, replace

from rules.core.errors import RuleError
from rules.core.notation.modifiers import Modifier, RollAnother, Selective, Shape
from rules.core.notation.selectors import Item, Rank, describe, select


@dataclass(frozen=True)
class Keep(Selective, Modifier):
    drop: bool = False

    def shape_after(self, shape: Shape) -> Shape:
        ranks = [each.number for each in self.selectors if isinstance(each, Rank)]
        if len(ranks) < len(self.selectors):
            return replace(shape, fewest=0)
        if not self.drop:
            most = sum(ranks) if shape.grows else min(shape.most, sum(ranks))
            return replace(shape, fewest=min(shape.fewest, max(ranks)), most=most, grows=False)
        if max(ranks) >= shape.most and not shape.grows:
            raise RuleError("That drops every die. To add dice, put + before them.")
        return replace(shape, fewest=max(0, shape.fewest - sum(ranks)), most=max(0, shape.most - max(ranks)))

    def apply(self, items: list[Item], another: RollAnother) -> None:
        picked = set(select(self.selectors, items))
        for item in items:
            if (item in picked) == self.drop:
                item.kept = False

    def __str__(self) -> str:
        return f"{'drop' if self.drop else 'keep'} {describe(self.selectors)}"
