"""General publicity."""

import pytest

from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import CALM, FAILS, STALLS, Society, for_reds
from tests.support.tabletop import GM


@pytest.mark.parametrize(
    ("dice", "changes"),
    [
        ([FAILS, 29], for_reds(visibility=1)),
        ([FAILS, 30, 7], for_reds(visibility=4)),
        ([FAILS, 41, 7], for_reds(visibility=-4)),
        ([FAILS, 70, 7], for_reds(visibility=-7)),
        ([FAILS, 11, 5], for_reds(visibility=1, popularity=3)),
        ([77, 9, 55, 7, 5], for_reds(organization=-5, visibility=-4, popularity=-3)),
    ],
)
def test_failing_to_organize_leaves_general_publicity(dice, changes):
    assert Society().changes(GM, NextTurn(), [*STALLS, 5, *dice, *CALM]) == changes
