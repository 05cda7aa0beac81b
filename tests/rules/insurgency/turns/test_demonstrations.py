"""Spontaneous demonstrations."""

import pytest

from rules.insurgency.turns.demonstrations import Rally
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import FAILS, PASSES, STALLS, Society
from tests.support.tabletop import ANA, GM


@pytest.mark.parametrize(
    ("roll", "gain", "step"), [(PASSES, 6, None), (FAILS, 0, None), (77, -6, None), (22, 6, "act")]
)
def test_a_demonstration(roll, gain, step):
    table = Society()
    table.do(GM, NextTurn(), [*STALLS, *STALLS, 1, 88, FAILS, 4, 8])
    assert table.war.stability == 44
    assert table.changes(ANA, Rally(join=True), [roll]).get("Reds.popularity", 0) == gain
    assert next((slot.step for slot in table.war.queue), None) == step


def test_one_success_keeps_the_streets_quiet():
    assert "demonstration" not in Society().do(GM, NextTurn(), [*STALLS, *STALLS, 1, 88, PASSES])
