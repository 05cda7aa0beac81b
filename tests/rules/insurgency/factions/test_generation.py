"""Generating factions, and their traits."""

import pytest

from cogs.insurgency import GAME
from rules.core.errors import RuleError
from rules.insurgency.factions.generation import AddFaction
from rules.insurgency.factions.statistics import RANGES, equipment_level
from rules.insurgency.gm_controls import Start
from tests.rules.insurgency.society import EVEN, Society
from tests.support.tabletop import ANA, BEN, GM, Tabletop


def test_rolling_factions():
    table = Tabletop(GAME)
    table.do(GM, Start(title="Mars", stability=80))
    # Sub-Faction and Ahimsa do not fit a government.
    table.do(GM, AddFaction(name="State", role="government"), [10, 80, 30, 60, 70, 7, 8, *[5] * 8, 10, 7, 5])
    # Secretive contradicts Mass Appeal.
    dice = [10, 80, 30, 60, 70, 1, 4, 1, 2, 3, 4, 1, 2, 4, 6, 3, 8]
    table.do(GM, AddFaction(name="Reds", role="insurgent", best=["Visibility"]), dice)
    state, reds = table.state.insurgency.factions.values()
    assert [getattr(state, stat) for stat in RANGES] == [80, 40, 70, 60, 0, 0, 30]
    assert [getattr(reds, stat) for stat in RANGES] == [70, 19, 60, 22, 89, 0, -20]
    assert (state.traits, reds.traits) == (["Demagogue"], ["Mass Appeal", "Low Tech"])
    assert (equipment_level(state.equipment), equipment_level(reds.equipment)) == ("Good", "Low")


@pytest.mark.parametrize(
    ("trait", "changed"),
    [
        ("Secretive", {"strength": 46, "visibility": 46}),
        ("Meshed In", {"equipment": 54, "security": -10}),
        ("Clade Organization", {"organization": 46, "security": 10, "loyalty": 10}),
    ],
)
def test_traits_change_statistics(trait, changed):
    table, stats = Society(), EVEN | {"visibility": 50}
    table.do(GM, AddFaction(name="X", role="insurgent", traits=[trait], **stats), [4])
    assert {stat: getattr(table.war.factions["X"], stat) for stat in RANGES} == stats | changed


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"name": " reds"}, "name of another faction"),
        ({"role": "government"}, "already the government"),
        ({"loyalty": 15}, "multiple of 10"),
        ({"strength": 0}, "equal to 1"),
        ({"traits": ["ahimsa", "no innocents"]}, "contradicts"),
        ({"traits": ["Sub-Faction"]}, "needs a parent"),
        ({"traits": ["Ahimsa", "Low Tech", "Secretive", "Demagogue"]}, "3 traits"),
        ({"player": 99}, "no seat"),
    ],
)
def test_bad_factions_are_refused(options, reason):
    with pytest.raises(RuleError, match=reason):
        Society().do(GM, AddFaction(**{"name": "X", "role": "insurgent"} | options))


def test_a_wing_is_halved_and_breaks_off_when_it_outgrows_its_parent():
    table = Society()
    table.add("Wing", parent="reds", strength=41)
    sub_faction = table.war.factions["Wing"]
    assert (sub_faction.strength, sub_faction.organization, sub_faction.visibility) == (21, 25, 25)
    table.set("Reds", organization=25)
    assert [each.name for each in table.war.insurgents] == ["Reds"]
    table.set("Reds", organization=24)
    assert [each.name for each in table.war.insurgents] == ["Reds", "Wing"]


def test_forgetting_a_player():
    state = Society().campaign.copy(GAME.rules)
    GAME.rules.forget(state, ANA)
    assert [each.player for each in state.insurgency.factions.values()] == [BEN, None]
