"""From a parse tree to rolls that are sure to work."""

from dataclasses import replace
from typing import Any

from lark import ParseTree, Token, Tree

from rules.core.errors import RuleError, at_place
from rules.core.names import find, join
from rules.core.notation import limits
from rules.core.notation.advantage import refuse_signed_die
from rules.core.notation.expressions import Check, Constant, Enclosed, Expression, labelled
from rules.core.notation.fitd import ActionRoll
from rules.core.notation.grammar import HELP, parse
from rules.core.notation.reasons import USE_A_HASH, words_of
from rules.core.notation.rolls import Roll
from rules.core.notation.stats import NO_STATS, Stats
from rules.core.notation.terms import Reading, TermReader, tokens_in


def read(text: str, stats: Stats = NO_STATS) -> list[Roll]:
    """Check notation, or raise a `RuleError` that points at what is wrong. Nothing is rolled."""
    parsed = parse(text, stats)
    refuse_signed_die(parsed.plain)
    reading = Reading(stats)
    rolls = _Reader(parsed, reading).rolls()
    if sum(roll.times for roll in rolls) > limits.MOST_ROLLS:
        raise RuleError(f"That is more than {limits.MOST_ROLLS} rolls at once.")
    if sum(roll.times * roll.expression.cost for roll in rolls) > limits.MOST_DICE:
        raise RuleError(f"That takes more than {limits.MOST_DICE} dice, counting likely rerolls and explosions.")
    return [replace(roll, stats=frozenset(reading.named)) for roll in rolls] if reading.named else rolls


class _Reader(TermReader):
    """Reads one piece of notation, and the saved rolls that it names."""

    def rolls(self) -> list[Roll]:
        return [roll for tree in self.parsed.tree.children if isinstance(tree, Tree) for roll in self._roll(tree)]

    def _roll(self, tree: ParseTree) -> list[Roll]:
        (body,) = [each for each in tree.children if isinstance(each, Tree)]
        words = [words_of(each, self.parsed) for each in tokens_in(tree, "WORDS")]
        self.words_are_labels, self.is_pbta = len(words) > 1, False
        titles = [words_of(each, self.parsed).strip("():") for each in tokens_in(tree, "TITLE")]
        comments = [self.parsed.as_typed(each).lstrip("#/!. ") for each in tokens_in(tree, "COMMENT")]
        reasons = [*titles, *([] if self.words_are_labels else words), *comments]
        times = next((int(each.rstrip("xX×# ")) for each in tokens_in(tree, "REPEAT")), 1)
        if not times:
            raise RuleError("That rolls no times at all.")
        asked = tokens_in(tree, "ADVANTAGE")
        for word in asked:
            self.reading.advantage.ask_for(word)
        rolls = self._rolls_of(body)
        if asked and self.reading.advantage.pending:
            raise RuleError(
                f"“{asked[0]}” needs a single d20. For other dice, say what to keep, as in 3d6kh2. {USE_A_HASH}"
            )
        reason = " ".join(filter(None, reasons))
        return [
            replace(roll, times=roll.times * times, reason=": ".join(filter(None, [roll.reason, reason])))
            for roll in rolls
        ]

    def _rolls_of(self, body: ParseTree) -> list[Roll]:
        """A saved roll on its own can be anything that could be typed: several rolls, or one with a target."""
        bare: Any = body
        while bare.data == "note":
            bare = bare.children[0]
        if bare.data == "name" and isinstance(self.reading.stats[name := self._known(bare.children[0])], str):
            return [replace(roll, reason=": ".join(filter(None, [name, roll.reason]))) for roll in self._saved(name)]
        expression = self._read(body)
        return [Roll(expression, is_pbta=self.is_pbta)]

    def _name(self, token: Token) -> Expression:
        name = self._known(token)
        if isinstance(value := self.reading.stats[name], int):
            return labelled(Constant(value), name)
        roll, *others = self._saved(name)
        if others or roll.times > 1 or isinstance(roll.expression, ActionRoll | Check):
            raise RuleError(f"{name} is a whole roll, so it cannot be part of another.")
        if roll.is_pbta:
            self.is_pbta = True
        return labelled(Enclosed("(", roll.expression, ")"), name)

    def _known(self, token: Token) -> str:
        typed = self.parsed.as_typed(token)
        if name := find(typed, self.reading.stats):
            self.reading.named.add(name)
            return name
        kinds = "a number, dice, a stat or a saved roll" if self.reading.stats else "a number or dice"
        raise RuleError(f"“{typed}” is not {kinds}. {HELP}")

    def _saved(self, name: str) -> list[Roll]:
        outer = self.reading.saved_rolls
        if name in outer:
            between = outer[outer.index(name) + 1 :]
            raise RuleError(f"{name} refers to itself{f', through {join(between)}' if between else ''}.")
        if len(outer) == limits.MOST_SAVED_ROLLS:
            raise RuleError(f"Saved rolls can be {limits.MOST_SAVED_ROLLS} deep at most, and {name} is deeper.")
        outer.append(name)
        with at_place(f"In {name}"):
            rolls = _Reader(parse(str(self.reading.stats[name]), self.reading.stats), self.reading).rolls()
        outer.pop()
        return rolls
