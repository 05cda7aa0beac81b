"""How an insurgency ends."""

from rules.insurgency.actions.choosing import Order
from rules.insurgency.factions.latent import Emerge
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import GOES, PASSES, Society
from tests.support.tabletop import BEN, GM


def test_endings():
    table = Society(stability=99)
    table.do(GM, NextTurn(), GOES)
    table.do(BEN, Order(operation="Arrest"), [PASSES, 1])
    assert table.war.outcome == "order restored"
    table = Society()
    table.add("Moles", role="latent")
    table.set("Reds", organization=5)
    table.do(GM, NextTurn(), GOES)
    table.do(BEN, Order(operation="Arrest"), [PASSES, 7])
    assert (table.war.outcome, table.war.factions["Reds"].status) == ("insurgents defeated", "defeated")
    table.do(GM, Emerge(faction="moles", name="Heirs"))
    assert (table.war.outcome, [each.name for each in table.war.insurgents]) == ("open", ["Heirs"])
