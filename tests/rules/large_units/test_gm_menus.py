"""Running battles with no command."""

import pytest

from cogs.large_units import GAME
from rules.large_units.units.creation import MOST_UNITS, Create
from tests.rules.large_units.field import Field
from tests.support.tabletop import GM, Tabletop


def test_a_gm_directs_a_battle_by_buttons():
    table = Field()
    table.do(GM, Create(name="Guards"))
    table.decide(GM, "Direct the battle", "Bring in a unit", "Guards")
    table.decide(GM, "Direct the battle", "Boarding", "Marines", "Rig")
    table.roll(4, target="Rig", aim="guns")
    with pytest.raises(KeyError, match="Rig"):
        table.decide(GM, "Direct the battle", "Withdraw a unit", "Rig")
    table.decide(GM, "Direct the battle", "Withdraw a unit", "Guards")
    table.decide(GM, "Direct the battle", "Skip ahead", written={})
    assert (table["battle.round"], table.state.battle.units) == (2, ["Marines", "Rig"])
    table.decide(GM, "Direct the battle", "End the battle", "End it")
    assert not table.state.battle


def test_a_gm_musters_a_battle_by_buttons():
    rig = "A rig: it has systems, and can be boarded"
    table, muster = Tabletop(GAME), "Units and battles"
    table.decide(GM, muster, "Make a unit", "Minor", "Assess", "Attack", "ana", written={"name": "A"})
    table.decide(
        GM, muster, "Make a unit", "Major", "Attack", "Assess", rig, written={"name": "B", "_more": "defense: 7"}
    )
    assert table["units.B.defense"] == 7
    made = [(u.side, u.primary, u.good, u.rig) for u in table.state.units.values()]
    assert made == [("Crew", 6, ["maneuver", "reinforce"], False), ("Enemy", 10, ["maneuver", "reinforce"], True)]
    table["units.B.injuries"] = 0
    table.decide(GM, muster, "Rest a unit", "B")
    table.decide(GM, muster, "Begin a battle", written={"title": "Ford"})
    assert table.state.battle.units == ["A", "B"]


def test_a_gm_with_no_room_for_an_enemy_can_disband_a_unit():
    table = Tabletop(GAME)
    for n in range(MOST_UNITS):
        answers = ("Make a unit", "Minor", "Assess", "Attack", "ana")
        table.decide(GM, "Units and battles", *answers, written={"name": f"Band {n}"})
    table.decide(GM, "Units and battles", "Disband a unit", "Band 3", "Disband")
    assert len(table.state.units) == MOST_UNITS - 1
    assert "Band 3" not in table.state.units
