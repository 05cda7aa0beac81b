"""Gravity's bands, and leaps."""

import pytest

from rules.challenges.gravity.bands_and_move import gravity_band, move_in
from rules.challenges.gravity.changing import SetGravity
from rules.challenges.gravity.microgravity_leaps import Leap
from rules.challenges.rolls.open_challenges import Roll
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN, GM


def test_leaps():
    table = Crew()
    assert "0.1 g" in table.refusal(ANA, Leap())
    table.do(GM, SetGravity(g=0))
    table.open(Leap)
    assert "3 m wide." in table.roll(3)
    table.do(BEN, Leap())
    assert "9 m wide, then bounces 4 m" in table.do(BEN, Roll(), [1, 4])
    assert (table.has(), table.has("Kit")) == (["Prone"], ["Prone ×2"])


@pytest.mark.parametrize(
    ("g", "name", "move"),
    [(0.09, "micro", 2), (0.1, "low", 10), (0.5, "normal", 5), (1.2, "high", 4), (2, "high", 3), (3.9, "high", 2)],
)
def test_gravity_bands(g, name, move):
    assert (gravity_band(g), move_in(Crew().jo, g)) == (name, move)
