"""An action roll in a game that is Forged in the Dark (FitD): the highest of some d6, read in four bands."""

from rules.core.errors import RuleError
from rules.core.events import Tone
from rules.core.notation.expressions import Constant, Expression
from rules.core.notation.pools import D6, DicePool
from rules.core.notation.selectors import Item


class ActionRoll(DicePool):
    """With a rating below 1, it is the lower of two dice, and cannot be a critical."""

    def __init__(self, rating: Expression) -> None:
        if not rating.fixed:
            raise RuleError("fitd takes a number of dice, as in fitd 3.")
        self.is_rated = rating.low >= 1
        super().__init__(rating if self.is_rated else Constant(2), D6)
        self.keep_one(highest=self.is_rated)

    def band(self, total: int, items: list[Item]) -> tuple[str, Tone]:
        if self.is_rated and [item.value for item in items].count(6) > 1:
            return "a critical", "good"
        if total == 6:
            return "a full success", "good"
        return ("a partial success (4–5)", "mixed") if total >= 4 else ("a bad outcome (1–3)", "bad")
