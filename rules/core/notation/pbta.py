"""A move in a game that is Powered by the Apocalypse (PbtA): 2d6 and a bonus, read in three bands."""

from rules.core.events import Tone
from rules.core.notation.expressions import Arithmetic, Constant, Expression
from rules.core.notation.pools import D6, DicePool


def move(bonus: Expression | None) -> Expression:
    dice = DicePool(Constant(2), D6)
    dice.is_bare = False
    return Arithmetic(dice, "+", bonus) if bonus else dice


def band(total: int) -> tuple[str, Tone]:
    if total >= 10:
        return "a full success (10+)", "good"
    return ("a partial success (7–9)", "mixed") if total >= 7 else ("a miss (6 or less)", "bad")
