"""Exact chances, worked out from the same scoring as a real roll."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, partial
from typing import TypeVar

import icepool

from rules.core.dice import Die
from rules.sigmata.characters.character import Character
from rules.sigmata.scenes.radio_dial import hits_for
from rules.sigmata.turns import scoring, tactics
from rules.sigmata.turns.tactic_names import Tactic

T = TypeVar("T")

# Faces that score alike are merged, which leaves only a few dozen pools to score.
_D10 = icepool.Die({1: 1, 2: 4, 6: 4, 10: 1})
_D6 = icepool.Die({1: 1, 2: 4, 6: 1})


def successes(character: Character, tactic: Tactic | None) -> dict[int, Fraction]:
    """With no tactic, those of an Ultimate."""
    rating = character.tactics[tactic] if tactic else scoring.POOL
    ways: Counter[int] = Counter()
    for dice, quantity in _pools(rating):
        ways[scoring.score(character, tactic, dice).successes] += quantity
    return {net: Fraction(quantity, ways.total()) for net, quantity in sorted(ways.items())}


@cache
def _pools(rating: int) -> list[tuple[list[Die], int]]:
    pools = icepool.Pool([_D10] * rating + [_D6] * (scoring.POOL - rating)).expand()
    return [([Die(10, face) for face in faces], quantity) for faces, quantity in pools.items()]


def grouped(chances: Mapping[int, Fraction], by: Callable[[int], T]) -> dict[T, Fraction]:
    """The chances of whatever follows from a number."""
    groups: dict[T, Fraction] = defaultdict(Fraction)
    for net, chance in chances.items():
        groups[by(net)] += chance
    return dict(groups)


def progress(
    character: Character, tactic: Tactic, power: str | None = None, weapon: str | None = None
) -> dict[int, Fraction]:
    chances = successes(character, tactic)
    return grouped(chances, lambda net: tactics.progress(character, tactic, net, power, weapon).amount)


def hits(progress: Mapping[int, Fraction], dial: int) -> dict[int, Fraction]:
    return grouped(progress, partial(hits_for, dial))


def botches() -> dict[int, Fraction]:
    """The chance of each number of 1s on an Ultimate's dice."""
    ones = scoring.POOL @ (icepool.d10 == scoring.BOTCH)
    return {int(number): Fraction(quantity, ones.denominator()) for number, quantity in ones.items()}
