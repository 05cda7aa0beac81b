"""From a parse tree to an expression."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from lark import ParseTree, Token, Tree

from rules.core.errors import RuleError
from rules.core.notation import limits, pbta
from rules.core.notation.advantage import Advantage
from rules.core.notation.expressions import (
    Arithmetic,
    Check,
    Constant,
    Enclosed,
    Expression,
    Unary,
    function_of,
    labelled,
)
from rules.core.notation.fitd import ActionRoll
from rules.core.notation.grammar import Parsed, not_understood
from rules.core.notation.pools import COIN, FATE, DicePool, MixedPool, Pool, ValueSet
from rules.core.notation.selectors import show
from rules.core.notation.spellings import Spelling, plain_sign
from rules.core.notation.stats import Stats
from rules.core.notation.success_counting import as_a_count

_OPERATORS = {"-": "−", "*": "×", "x": "×", "X": "×"}
_NAMED_DICE = {"F": FATE, "C": COIN, "%": range(1, 101)}


@dataclass
class Reading:
    """What a roll shares with the saved rolls inside it."""

    stats: Stats
    parts: int = 0
    in_a_power: bool = False
    advantage: Advantage = field(default_factory=Advantage)
    saved_rolls: list[str] = field(default_factory=list)
    """Those being read now, outermost first."""
    named: set[str] = field(default_factory=set)


def tokens_in(tree: ParseTree, kind: str) -> list[Token]:
    return list(tree.scan_values(lambda each: isinstance(each, Token) and each.type == kind))


class TermReader(ABC):
    """Each rule of the grammar has a method of its name here."""

    def __init__(self, parsed: Parsed, reading: Reading) -> None:
        self.parsed, self.reading = parsed, reading
        self.depth = 0
        self.words_are_labels = False
        self.is_pbta = False

    def _read(self, tree: ParseTree) -> Expression:
        self._count_part()
        nests = tree.data in ("brackets", "group", "function")
        if nests:
            self.depth += 1
        if self.depth > limits.MOST_BRACKETS:
            raise RuleError(f"Brackets can be {limits.MOST_BRACKETS} deep at most.")
        expression: Expression = getattr(self, f"_{tree.data}")(*tree.children)
        if nests:
            self.depth -= 1
        if max(expression.high, -expression.low) > limits.LARGEST:
            raise RuleError(f"That could come to more than {limits.LARGEST:,}.")
        return expression

    def _count_part(self) -> None:
        self.reading.parts += 1
        if self.reading.parts > limits.MOST_PARTS:
            raise RuleError(f"That has more than {limits.MOST_PARTS} parts, with its saved rolls written out.")

    def _number(self, token: Token) -> Expression:
        return Constant(Fraction(token) if "." in token else int(token), str(token))

    def _sign(self, sign: Token, inner: ParseTree) -> Expression:
        return Unary("−{}", lambda number: -number, self._read(inner)) if sign == "-" else self._read(inner)

    def _arithmetic(self, left: ParseTree, sign: Token, right: ParseTree) -> Expression:
        return Arithmetic(self._read(left), _OPERATORS.get(sign, str(sign)), self._read(right))

    def _power(self, base: ParseTree, _: Token, exponent: Token) -> Expression:
        if self.reading.in_a_power:  # fractions would grow to billions of digits
            raise RuleError("One power cannot be inside another.")
        self.reading.in_a_power = True
        inner = self._read(base)
        self.reading.in_a_power = False
        if (power := Fraction(exponent)) not in range(1, limits.HIGHEST_POWER + 1):
            raise RuleError(f"A power must be a whole number from 1 to {limits.HIGHEST_POWER}.")
        return Unary(f"{{}}^{power}", lambda number: number ** int(power), inner)

    def _brackets(self, inner: ParseTree) -> Expression:
        return Enclosed("(", self._read(inner), ")")

    def _function(self, name: Token, *arguments: ParseTree) -> Expression:
        return function_of(name.casefold().rstrip(" ("), [self._read(each) for each in arguments])

    def _note(self, inner: ParseTree, note: Token) -> Expression:
        expression = self._read(inner)
        if note.type == "LABEL" or (note.type == "WORDS" and self.words_are_labels):
            return labelled(expression, self.parsed.as_typed(note))
        return expression

    def _comparison(self, left: ParseTree, sign: Token, right: ParseTree, *rest: Any) -> Expression:
        total, target = self._read(left), self._read(right)
        plain = ">=" if sign.type == "TARGET" else plain_sign(sign)
        pool = total.inner if isinstance(total, Enclosed) and not total.before else total  # it may have a label
        if sign.type == "COMPARE" and isinstance(pool, Pool) and pool.is_bare:
            if not pool.tallies and (count := as_a_count(pool.text, pool.shape, plain, target)):
                pool.add(count, f"{plain}{show(target.low)}")
                counted = self._modified(pool, rest[0] if rest else None)
                return Enclosed("", counted, total.after) if isinstance(total, Enclosed) else counted
        elif sign.type == "COMPARE" and self.parsed.plain[: sign.start_pos].rstrip().endswith("}"):
            raise RuleError("Dialects differ on a sum in { } against a target. Leave them out to test the total.")
        if rest:
            raise not_understood(self.parsed.typed, rest[0].children[0].start_pos, "Put it straight after the dice.")
        return Check(total, plain, target)

    def _dice(self, count: ParseTree | None, die: Token, *rest: Any) -> Expression:
        *sides, modifiers = rest
        number = self._read(count) if count else Constant(1)
        if count and count.data == "number" and number.low.denominator > 1:
            raise RuleError(f"“{count.children[0]}” is not a whole number of dice.")
        pool = DicePool(number, self._faces(die, sides))
        return self.reading.advantage.apply(pool, lambda dice: self._modified(dice, modifiers))

    def _faces(self, die: Token, sides: list[ParseTree]) -> range:
        if sides:
            computed = self._read(sides[0])
            if not computed.fixed or computed.low.denominator > 1:
                raise RuleError("A die's sides must be a whole number, with no dice in it.")
            return range(1, int(computed.low) + 1)
        kind = die[1:].strip().upper()
        return _NAMED_DICE.get(kind) or range(1, int(kind) + 1)

    def _group(self, group: ParseTree, modifiers: ParseTree | None) -> Expression:
        members = [self._read(each) for each in group.children if isinstance(each, Tree)]
        pool: Pool
        if len(members) > 1 or group.data == "set":
            pool = ValueSet(members)
        elif pools := _added_pools(members[0]):
            pool = MixedPool(pools)
        elif modifiers:
            raise RuleError("A modifier after brackets needs only dice inside, or values with commas between them.")
        else:
            return Enclosed("(", members[0], ")")
        pool.is_bare = group.data == "braces"
        return self._modified(pool, modifiers)

    def _modified(self, pool: Pool, modifiers: ParseTree | None) -> Expression:
        tokens = tokens_in(modifiers, "MODIFIER") if modifiers else []
        tokens.sort(key=lambda token: token.lower().startswith(("f", "df")))  # failures follow successes: `f1 t8`
        for token in tokens:
            self._count_part()
            spelling = Spelling.of(token, after_space=self.parsed.plain[(token.start_pos or 0) - 1] == " ")
            if sign := spelling.as_arithmetic(pool.shape):
                if token is not tokens[-1]:
                    raise not_understood(self.parsed.typed, token.start_pos or 0, "Put it after the other modifiers.")
                return Arithmetic(pool, sign, Constant(spelling.number or 0))
            pool.add(spelling.meaning(pool.text, pool.shape), str(spelling))
        return pool

    def _pbta(self, _: Token, bonus: ParseTree | None) -> Expression:
        self.is_pbta = True
        return pbta.move(self._read(bonus) if bonus else None)

    def _fitd(self, _: Token, rating: ParseTree) -> Expression:
        return ActionRoll(self._read(rating))

    @abstractmethod
    def _name(self, token: Token) -> Expression:
        """A stat or a saved roll."""


def _added_pools(expression: Expression) -> list[Pool]:
    """The pools of `4d6+3d8`, or none if there is anything else in the sum."""
    if isinstance(expression, DicePool) and not expression.tallies:
        return [expression]
    if isinstance(expression, Arithmetic) and expression.sign == "+":
        left, right = _added_pools(expression.left), _added_pools(expression.right)
        return left + right if left and right else []
    return []
