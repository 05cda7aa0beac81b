"""Rolling Stability."""

import pytest

from cogs.insurgency import GAME
from rules.insurgency.gm_controls import Start
from tests.support.tabletop import GM, Tabletop


@pytest.mark.parametrize(
    ("easier", "dice", "stability", "condition"),
    [
        (False, [12, 70, 100], 70, "Stable"),
        (False, [69, 1, 2], 69, "Unstable"),
        (True, [40, 3], 40, "Unstable"),
        (True, [3, 39], 39, "Anarchic"),
    ],
)
def test_stability_is_the_highest_die(easier, dice, stability, condition):
    table = Tabletop(GAME)
    table.do(GM, Start(title="Mars", easier=easier), dice)
    assert (table["insurgency.stability"], table["insurgency.condition"]) == (stability, condition)
