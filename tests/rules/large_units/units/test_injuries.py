"""Demoralized and Taken Out."""

from rules.large_units.battles.rounds import End, Start
from rules.large_units.tricks.buying_menu import Spend
from rules.large_units.units.injuries import Rest
from tests.rules.large_units.field import Field
from tests.support.tabletop import GM


def test_demoralized_and_taken_out():
    table = Field(power=5)
    table.roll(1)
    table.spend(*["Inflict Damage"] * 4)
    assert table["units.Rig.status"] == "ready"
    table.next()
    table.roll(1)
    table.spend("Inflict Damage")
    assert table["units.Rig.status"] == "Demoralized"
    table.roll(3, "secondary", "Rig")
    assert "3 for reinforce" in table.refusal(GM, Spend(tricks=["Repair and Bolster", "Fog of War"]))
    table.spend("Repair and Bolster", unit="Rig")
    assert table["units.Rig.status"] == "ready"
    table.next()
    assert "Crew holds the field" in table.roll(4, auto=True)
    assert (table["units.Rig.status"], table.state.battle) == ("Taken Out", None)
    assert "Taken Out" in table.refusal(GM, Start(title="Again", units=["Rig", "Marines"]))
    table.do(GM, Rest(unit="rig"))
    assert table["units.Rig.injuries"] == 9


def test_demoralized_ends_with_the_battle():
    table = Field()
    table["units.Rig.injuries"] = 4
    assert table["units.Rig.status"] == "Demoralized"
    table.do(GM, End())
    table.do(GM, Start(title="Again"))
    assert (table["units.Rig.status"], table["units.Rig.injuries"]) == ("ready", 4)
