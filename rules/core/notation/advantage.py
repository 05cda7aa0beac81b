"""Advantage and disadvantage: the first single d20 is rolled twice, and the higher or the lower is kept."""

import re
from collections.abc import Callable

from rules.core.errors import RuleError
from rules.core.notation.expressions import Constant, Expression
from rules.core.notation.pools import DicePool

_SIGNED_DIE = re.compile(r"(?:^|; ?|^\d+[x#]? )([-+]) ?(?:d(\d+|%)|[12]d(20)\b)", re.IGNORECASE)


class Advantage:
    pending = ""
    """“adv” or “dis”, until a d20 takes it."""

    def ask_for(self, word: str) -> None:
        kind = "dis" if "dis" in word.lower() else "adv"
        if self.pending not in ("", kind):
            raise RuleError("That has both advantage and disadvantage. Leave both out for a plain roll.")
        self.pending = kind

    def apply(self, pool: DicePool, with_modifiers: Callable[[DicePool], Expression]) -> Expression:
        """The pool with its modifiers, which act on both dice before one is kept."""
        result = with_modifiers(pool)
        if self.pending and pool.name == "1d20" and not pool.shape.grows:
            both = DicePool(Constant(2), pool.faces)
            result = with_modifiers(both)
            both.keep_one(highest=self.pending == "adv")
            self.pending = ""
        return result


def refuse_signed_die(text: str) -> None:
    if signed := _SIGNED_DIE.search(text):
        sign, die = signed[1], f"d{signed[2] or signed[3]}"
        edge, keep = ("advantage", "kh1") if sign == "+" else ("disadvantage", "kl1")
        raise RuleError(
            f"“{sign}” before a die is a sign to some bots, and {edge} to others."
            f" Write 2{die}{keep} for {edge}, or 0{sign}{die} for the sign."
        )
