"""Trading Places."""

import pytest

from rules.insurgency.actions.choosing import Order
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import FAILS, GOES, STALLS, Society
from tests.support.tabletop import ANA, BEN, GM


def test_trading_places():
    table = Society(stability=10)
    table.set("Reds", strength=40)
    table.do(GM, NextTurn(), [5, 5, *STALLS, *STALLS, 1, 1, 1])
    table.do(GM, NextTurn(), [5, 6, FAILS, 25, *STALLS, *STALLS, 1, 1, 1])  # 40 + 25% only ties with 50
    assert table.war.government == "State"
    table.do(GM, NextTurn(), [5, 6, FAILS, 26, 63, *GOES])
    assert (table.war.government, table.war.factions["State"].visibility) == ("Reds", 63)
    assert "for insurgents" in table.refusal(ANA, Order(operation="Boycott"))


@pytest.mark.parametrize(("strongest", "insurgents"), [("Militia", ["Reds"]), ("Reds", ["State", "Militia"])])
def test_trading_places_makes_rebels_of_the_side_that_lost(strongest, insurgents):
    table = Society(stability=1)
    table.add("Militia", "pro-government", player=BEN)
    table.set(strongest, strength=60)
    table.do(GM, NextTurn(), [5, 5, FAILS, FAILS, FAILS, 40, *GOES])
    assert (table.war.government, [each.name for each in table.war.insurgents]) == (strongest, insurgents)
