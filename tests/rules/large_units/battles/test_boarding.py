"""Boarding a rig, and damage inside it."""

from rules.large_units.battles.boarding import Board
from rules.large_units.battles.rounds import Join
from rules.large_units.battles.turns import Declare
from rules.large_units.tricks.buying_menu import Spend
from rules.large_units.units.creation import Create
from tests.rules.large_units.field import Field
from tests.support.tabletop import ANA, GM


def test_boarders_reach_systems_and_operators():
    table = Field({"durability": 6})
    assert "not aboard" in table.refusal(ANA, Declare(pool="primary", aim="guns"))
    table.do(GM, Board(unit="Marines", rig="Rig"))
    table.roll(4, aim="guns", auto=True)
    assert (table["units.Rig.systems.guns"], table["units.Rig.injuries"]) == (2, 9)
    table.roll(2, "secondary", "Rig")
    assert "3 for attack" in table.refusal(GM, Spend(tricks=["Inflict Damage"]))
    table.spend("Mend System", unit="Rig")
    table.next()
    table.roll(1, aim="operators", auto=True)
    assert (table["units.Rig.systems.guns"], table["units.Rig.complication"]) == (1, 1)


def test_a_blow_to_a_wrecked_system_is_told():
    table = Field()
    table.do(GM, Board(unit="Marines", rig="Rig"))
    table["units.Rig.systems.guns"] = 3
    assert "guns damage stays at 3 (Inflict Damage)" in table.roll(1, aim="guns", auto=True)


def test_nobody_stays_aboard_a_rig_that_is_taken_out():
    table = Field()
    table.do(GM, Create(name="Guards"))
    table.do(GM, Join(unit="Guards"))
    table.do(GM, Board(unit="Marines", rig="Rig"))
    table["units.Rig.injuries"] = 0
    assert table.state.units["Marines"].in_battle.aboard == ""
