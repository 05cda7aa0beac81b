"""Exact chances."""

from fractions import Fraction

import pytest

from rules.sigmata.turns import odds
from rules.sigmata.turns.tactic_names import TACTICS
from tests.support.sigmata import NO_GEAR, Sigmata


@pytest.mark.parametrize(
    ("rating", "percents"),
    [
        (1, [24.26, 28.09, 27.67, 14.94, 5.05]),
        (3, [11.47, 18.47, 27.03, 25.29, 17.75]),
        (5, [5.18, 10.42, 19.65, 26.00, 38.75]),
    ],
)
def test_exact_odds_with_no_gear(rating, percents):
    character = Sigmata(NO_GEAR | {"tactics": dict.fromkeys(TACTICS, rating)}).state.characters["Bl3nd3r"]
    chances = odds.successes(character, "flank")
    found = [sum(p for net, p in chances.items() if max(-1, min(3, net)) == tier) for tier in range(-1, 4)]
    assert [round(float(100 * p), 2) for p in found] == percents


def test_odds_of_hits_follow_the_dial():
    character = Sigmata(NO_GEAR).state.characters["Bl3nd3r"]
    flank = odds.progress(character, "flank")  # rated 3
    assert odds.hits(flank, 0)[1] == Fraction(1, 2) ** 3 * Fraction(1, 6) ** 2
    assert float(odds.hits(flank, 17)[1]) == pytest.approx(0.1775, abs=5e-5)
    assert odds.botches()[0] == Fraction(9, 10) ** 5
