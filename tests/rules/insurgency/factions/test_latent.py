"""Latent factions, and who may know of them."""

from cogs.insurgency import GAME
from rules.insurgency.actions.choosing import Order
from rules.insurgency.factions.latent import Emerge, RollLatent
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import FAILS, GOES, PASSES, STALLS, Society
from tests.support.tabletop import ANA, BEN, GM


def test_latent_factions_are_secret():
    table = Society()
    table.do(GM, RollLatent(count=2))
    table.set("Latent 1", popularity=3)
    assert not table.messages.public
    assert list(table.campaign.view(GAME.rules, table.campaign.table.viewer(ANA)).insurgency.factions) == [
        "State",
        "Reds",
    ]
    table.do(GM, NextTurn(), GOES)
    assert "Latent 1" not in table.refusal(BEN, Order(operation="Arrest", target="Latent"))


def test_a_latent_faction_can_be_a_pro_government_force():
    table = Society()
    table.add("Militia", "latent", player=BEN, popularity=60)
    table.decide(GM, "Bring in a faction", "Militia", "Pro government", written={"name": "Militia"})
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "for insurgents" in table.refusal(BEN, Order(operation="Boycott"))
    assert "not a target" in table.refusal(BEN, Order(operation="Arrest", target="State"))
    changes = table.changes(BEN, Order(operation="Arrest"), [PASSES, FAILS, 4, *GOES])
    assert changes == {"Reds.organization": -4, "stability": 1}
    assert "State or Militia" in table.refusal(ANA, Order(operation="Assassination"))
    table.set("Reds", strength=0)
    assert table.war.outcome == "insurgents defeated"
    table.set("Reds", strength=1, status="active")
    assert table.war.outcome == "open"


def test_a_wing_of_the_insurgents_leaves_them_to_fight_for_the_government():
    table = Society()
    table.add("Militia", "latent", parent="Reds")
    assert "breaks off from Reds" in table.do(GM, Emerge(faction="Militia", pro_government=True))
