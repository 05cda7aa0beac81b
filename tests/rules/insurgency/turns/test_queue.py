"""The order of a turn, and its chart."""

from cogs.insurgency.board import board
from rules.insurgency.actions.choosing import Order
from rules.insurgency.state import TURNS_CHARTED
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import CALM, FAILS, PASSES, STALLS, Society
from tests.support.tabletop import ANA, BEN, GM


def test_order_times_and_the_second_action():
    table = Society()
    table.add("Greens", popularity=60, player=ANA)
    assert "Day 1, 03:00 · State" in table.do(GM, NextTurn(), [1, 22])
    told = table.do(BEN, Order(), [10, FAILS, 1, 10, FAILS, 1, 4])
    stages = ["Day 1, 13:00 · Greens", "Day 1, 23:00 · Reds", "Day 2, 03:00 · State acts again"]
    assert [line for line in told.splitlines() if line.startswith("Day")] == stages
    table.do(BEN, Order(), CALM)
    assert "Day 3, 12:00 · State" in table.do(GM, NextTurn(), [10, PASSES])


def test_the_chart_keeps_only_the_latest_turns():
    table = Society()
    for _ in range(TURNS_CHARTED + 5):
        table.do(GM, NextTurn(), [*STALLS, *STALLS, 1, *CALM])
    picture = board(table.war).picture
    assert [len(line.values) for line in picture.subject[1]] == [TURNS_CHARTED] * 3
    assert picture.draw(*picture.subject).startswith(b"\x89PNG")
