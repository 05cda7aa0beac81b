"""The three tiers of a 2d6 roll, and the odds of each."""

from collections import Counter
from fractions import Fraction
from itertools import product

from rules.the_signal.moves.listen import best_two, dice_to_roll
from rules.the_signal.moves.move import Tier


def tier_of(total: int) -> Tier:
    return "10+" if total >= 10 else "7–9" if total >= 7 else "6−"


def chances(modifier: int, *, listen: bool) -> dict[Tier, Fraction]:
    """Exact, from the same sums as a real roll."""
    throws = list(product(range(1, 7), repeat=dice_to_roll(listen=listen)))
    tiers = Counter(tier_of(best_two(faces) + modifier) for faces in throws)
    return {tier: Fraction(tiers[tier], len(throws)) for tier in ("10+", "7–9", "6−")}
