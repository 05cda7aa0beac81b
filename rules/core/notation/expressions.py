"""Numbers and arithmetic. Each part knows its bounds, so a division by zero is refused before any die is rolled."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.notation.limits import MOST_EXTRA_DICE
from rules.core.notation.selectors import Compare, Number, show

_OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
}
_FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "abs": lambda number: max(number, -number),
}


@dataclass
class Rolling:
    """One roll under way."""

    dice: Dice
    explanations: list[str] = field(default_factory=list)
    extra_dice_left: int = MOST_EXTRA_DICE


class Value(NamedTuple):
    number: Number
    working: str


class Expression(ABC):
    low: Number
    high: Number
    cost: Number = 0
    """How many dice it can be expected to roll."""
    counts: str = ""
    """“success” or “failure”, if it is a number of those."""

    @property
    def fixed(self) -> bool:
        return not self.cost and self.low == self.high

    @abstractmethod
    def roll(self, rolling: Rolling) -> Value: ...


class Constant(Expression):
    def __init__(self, number: Number, text: str = "") -> None:
        self.low = self.high = number
        self.text = text or show(number)

    def roll(self, rolling: Rolling) -> Value:
        return Value(self.low, self.text)


class Enclosed(Expression):
    """Brackets, a label or a name around a part, which leave its value alone."""

    def __init__(self, before: str, inner: Expression, after: str) -> None:
        self.before, self.inner, self.after = before, inner, after
        self.low, self.high, self.cost, self.counts = inner.low, inner.high, inner.cost, inner.counts

    def roll(self, rolling: Rolling) -> Value:
        number, working = self.inner.roll(rolling)
        return Value(number, f"{self.before}{working}{self.after}")


def labelled(inner: Expression, label: str) -> Enclosed:
    """A person's words go in one pair of square brackets, which is where erasure looks for them."""
    return Enclosed("", inner, f" [{label.replace('[', '').replace(']', '')}]")


class Unary(Expression):
    """A minus sign, a power, or a function of one value. `written` has {} where the value goes."""

    def __init__(self, written: str, function: Callable[[Number], Number], inner: Expression) -> None:
        self.written, self.function, self.inner = written, function, inner
        nearest_zero = min(max(inner.low, 0), inner.high)  # where abs() and the even powers are least
        ends = [function(each) for each in (inner.low, nearest_zero, inner.high)]
        self.low, self.high, self.cost = min(ends), max(ends), inner.cost

    def roll(self, rolling: Rolling) -> Value:
        number, working = self.inner.roll(rolling)
        return Value(self.function(number), self.written.format(working))


class Arithmetic(Expression):
    def __init__(self, left: Expression, sign: str, right: Expression) -> None:
        if sign in ("/", "//", "%") and right.low <= 0 <= right.high:
            raise RuleError(f"That {'divides' if right.fixed else 'could divide'} by zero.")
        self.left, self.sign, self.right = left, sign, right
        ends = [_OPERATORS[sign](a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
        if sign == "%" and not (left.fixed and right.fixed):
            ends = [0, right.low, right.high]
        self.low, self.high, self.cost = min(ends), max(ends), left.cost + right.cost
        units = {each.counts for each in (left, right) if not each.fixed}
        if sign in ("+", "−") and len(units) == 1:
            self.counts = units.pop()

    def roll(self, rolling: Rolling) -> Value:
        left, right = self.left.roll(rolling), self.right.roll(rolling)
        return Value(_OPERATORS[self.sign](left.number, right.number), f"{left.working} {self.sign} {right.working}")


class MinOrMax(Expression):
    def __init__(self, name: str, arguments: Sequence[Expression]) -> None:
        if len(arguments) == 1:
            raise RuleError(f"{name}() chooses between values. For one die of a pool, write 2d20kh1 or 2d20kl1.")
        self.name, self.arguments = name, arguments
        self.choose = min if name == "min" else max
        self.low = self.choose(each.low for each in arguments)
        self.high = self.choose(each.high for each in arguments)
        self.cost = sum(each.cost for each in arguments)

    def roll(self, rolling: Rolling) -> Value:
        numbers, workings = zip(*(each.roll(rolling) for each in self.arguments), strict=True)
        return Value(self.choose(numbers), f"{self.name}({', '.join(workings)})")


def function_of(name: str, arguments: Sequence[Expression]) -> Expression:
    if name in ("min", "max"):
        return MinOrMax(name, arguments)
    if len(arguments) > 1:
        raise RuleError(f"{name}() takes one value.")
    return Unary(name + "({})", _FUNCTIONS[name], arguments[0])


class Check(Expression):
    """A total against a target. Within a sum it is worth 1 if it passes, and 0 if not."""

    def __init__(self, total: Expression, sign: str, target: Expression) -> None:
        self.total, self.sign, self.target = total, sign, target
        self.low, self.high, self.cost = 0, 1, total.cost + target.cost

    def against(self, rolling: Rolling) -> tuple[Compare, str]:
        """Roll the target, and say what it asks for."""
        number, working = self.target.roll(rolling)
        needed = Compare(self.sign, number)
        return needed, f"needs {needed.wanted()}" + ("" if working == show(number) else f", from {working}")

    def roll(self, rolling: Rolling) -> Value:
        total = self.total.roll(rolling)
        needed, words = self.against(rolling)
        number = 1 if needed.holds(total.number) else 0
        return Value(number, f"{total.working} {words}: {number}")
