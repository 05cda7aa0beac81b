"""Exact chances, worked out from the same scoring as a real roll."""

from collections import Counter
from fractions import Fraction

import icepool

from rules.core.dice import Die
from rules.sigmata import scoring
from rules.sigmata.character import Character
from rules.sigmata.tactics import Tactic

# Faces that score alike are merged, which leaves only a few dozen pools to score.
_D10 = icepool.Die({1: 1, 2: 4, 6: 4, 10: 1})
_D6 = icepool.Die({1: 1, 2: 4, 6: 1})


def successes(character: Character, tactic: Tactic) -> dict[int, Fraction]:
    rating = character.tactics[tactic]
    pools = icepool.Pool([_D10] * rating + [_D6] * (scoring.POOL - rating)).expand()
    ways: Counter[int] = Counter()
    for faces, quantity in pools.items():
        ways[scoring.score(character, tactic, [Die(10, face) for face in faces]).successes] += quantity
    return {net: Fraction(quantity, pools.denominator()) for net, quantity in sorted(ways.items())}
