"""Pools of dice and sets of values, with their modifiers."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rules.core.errors import RuleError
from rules.core.notation.expressions import Expression, Rolling, Value
from rules.core.notation.keep_and_drop import Keep
from rules.core.notation.limits import LARGEST, MOST_EXTRA_DICE
from rules.core.notation.modifiers import Modifier, Selective, Shape
from rules.core.notation.selectors import Item, Rank, show
from rules.core.notation.success_counting import Count

FATE = range(-1, 2)
COIN = range(2)
D6 = range(1, 7)
_LETTERS = {FATE: "F", COIN: "c"}
_FACES = {FATE: ("−", "0", "+"), COIN: ("tails", "heads")}

Step = TypeVar("Step", Modifier, Count)


class Pool(Expression):
    is_bare = True
    """Whether a comparison can count its items. If not, it tests their total."""

    def __init__(self, name: str, shape: Shape) -> None:
        self.name, self.typed_modifiers = name, ""
        self.modifiers: list[Modifier] = []
        self.tallies: list[Count] = []
        self._unmodified = shape
        self._work_out_bounds()

    @property
    def text(self) -> str:
        return self.name + self.typed_modifiers

    def add(self, modifier: Modifier | Count, typed: str) -> None:
        self.typed_modifiers += typed
        if isinstance(modifier, Count):
            if modifier.kind == "deduction" and not self.tallies:
                raise RuleError(f"“{typed}” takes from successes, so say first what succeeds, as in 5d10>=8f1.")
            if modifier.kind == "failure" and self.tallies:
                raise RuleError(f"“{typed}” counts failures alone. To take them from successes, write 5d10>=8f1.")
            _extend(self.tallies, modifier)
            self.counts = self.tallies[0].kind
        else:
            _extend(self.modifiers, modifier)
        self._work_out_bounds()

    def keep_one(self, *, highest: bool) -> None:
        self.add(Keep((Rank("highest" if highest else "lowest", 1),)), "kh1" if highest else "kl1")

    def _work_out_bounds(self) -> None:
        shape = self._unmodified
        for modifier in self.modifiers:
            shape = modifier.shape_after(shape)
        self.shape, self.cost = shape, shape.cost
        most = shape.most + MOST_EXTRA_DICE if shape.grows else shape.most
        if self.tallies:
            worths = [-1 if each.kind == "deduction" else 1 for each in self.tallies]
            self.low, self.high = -most * worths.count(-1), most * worths.count(1)
        else:
            ends = [worth * kept for worth in (shape.low, shape.high) for kept in (shape.fewest, most)]
            self.low, self.high = min(ends), max(ends)

    @abstractmethod
    def _first_items(self, rolling: Rolling) -> list[Item]: ...

    def _another(self, rolling: Rolling) -> Item | None:
        return None

    def items(self, rolling: Rolling) -> list[Item]:
        items = self._first_items(rolling)
        for modifier in self.modifiers:
            modifier.apply(items, lambda: self._another(rolling))
        if steps := [*self.modifiers, *self.tallies]:
            rolling.explanations.append(f"{self.name}: {', then '.join(map(str, steps))}")
        return items

    def roll(self, rolling: Rolling) -> Value:
        items = self.items(rolling)
        if self.tallies:
            total = sum(each.score(items) for each in self.tallies)
            return Value(total, self.show(items))
        return Value(sum(item.value for item in items if item.kept), self.show(items))

    def show(self, items: list[Item]) -> str:
        return f"{self.text} ({_listed(items) or 'no dice'})"


def _listed(items: list[Item]) -> str:
    return ", ".join(item.text if item.kept else f"{item.text} dropped" for item in items)


def _extend(steps: list[Step], new: Step) -> None:
    """Two of a kind in a row act as one: `rr1rr2` leaves neither number, and `kh1kl1` keeps both dice."""
    last = steps[-1] if steps else None
    if isinstance(last, Selective) and isinstance(new, Selective) and replace(last, selectors=new.selectors) == new:
        steps[-1] = replace(new, selectors=last.selectors + new.selectors)
    else:
        steps.append(new)


class DicePool(Pool):
    def __init__(self, count: Expression, faces: range) -> None:
        """A count that is not whole is rounded down."""
        if count.low < 0:
            raise RuleError(f"The number of dice {'is' if count.fixed else 'could be'} below zero.")
        if not 1 < faces.stop <= LARGEST + 1:
            raise RuleError(f"A die needs from 1 to {LARGEST:,} sides.")
        self.count, self.faces = count, faces
        fewest, most = math.floor(count.low), math.floor(count.high)
        name = f"{most if count.fixed else ''}d{_LETTERS.get(faces, len(faces))}"
        super().__init__(name, Shape(faces[0], faces[-1], fewest, most, count.cost + most, faces))

    def _first_items(self, rolling: Rolling) -> list[Item]:
        count, working = self.count.roll(rolling)
        if working != show(count):
            rolling.explanations.append(f"Number of dice: {working} = {math.floor(count)}")
        return [self._die(rolling) for _ in range(math.floor(count))]

    def _die(self, rolling: Rolling) -> Item:
        index = rolling.dice.roll(len(self.faces)).face - 1
        value = self.faces[index]
        return Item(value, _FACES[self.faces][index] if self.faces in _FACES else str(value))

    def _another(self, rolling: Rolling) -> Item | None:
        if not rolling.extra_dice_left:
            rolling.explanations.append(f"Stopped at the limit of {MOST_EXTRA_DICE:,} extra dice")
            return None
        rolling.extra_dice_left -= 1
        return self._die(rolling)


class ValueSet(Pool):
    """As in `{1d8, 1d6+1}kh1`, where each member's total is one item."""

    def __init__(self, members: Sequence[Expression]) -> None:
        self.members = members
        low, high = min(each.low for each in members), max(each.high for each in members)
        super().__init__("The set", Shape(low, high, len(members), len(members), sum(each.cost for each in members)))

    @property
    def text(self) -> str:
        return "{…}" + self.typed_modifiers

    def _first_items(self, rolling: Rolling) -> list[Item]:
        return [Item(*member.roll(rolling)) for member in self.members]

    def show(self, items: list[Item]) -> str:
        return f"{{{_listed(items)}}}{self.typed_modifiers}"


class MixedPool(Pool):
    """As in `{4d6+3d8}kh1`, where each die is one item."""

    def __init__(self, pools: Sequence[Pool]) -> None:
        self.pools = pools
        shapes = [each.shape for each in pools]
        shape = Shape(
            low=min(each.low for each in shapes),
            high=max(each.high for each in shapes),
            fewest=sum(each.fewest for each in shapes),
            most=sum(each.most for each in shapes),
            cost=sum(each.cost for each in shapes),
            grows=any(each.grows for each in shapes),
        )
        super().__init__(f"{{{'+'.join(each.text for each in pools)}}}", shape)

    def _first_items(self, rolling: Rolling) -> list[Item]:
        return [item for pool in self.pools for item in pool.items(rolling)]
