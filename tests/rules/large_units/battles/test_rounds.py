"""Who is in a battle."""

import pytest

from rules.large_units.battles.rounds import Join, NextRound, Withdraw
from rules.large_units.battles.turns import Declare
from rules.large_units.units.creation import Create
from rules.table.seats import Leave
from tests.rules.large_units.field import Field
from tests.support.tabletop import ANA, GM
from tests.support.toolkits import check_does_not_load


def test_joining_and_withdrawing():
    table = Field()
    table.do(GM, Create(name="Guards"))
    table.do(GM, Join(unit="guards"))
    assert "Rig or Guards" in table.refusal(ANA, Declare(pool="primary"))
    table.roll(4, target="Rig")
    assert "first divide" in table.refusal(GM, Withdraw(unit="Rig"))
    assert "Still to act" in table.refusal(GM, NextRound())
    table["units.Rig.injuries"] = 0
    assert list(table.most()) == ["Evasive Maneuvers"]


def test_a_gm_who_rolls_for_a_player_is_named_and_takes_over_when_they_leave():
    table = Field()
    assert "gm, a GM, did this for ana." in table.roll(0)
    table.next()
    table.roll(0, unit="Rig")
    table.do(ANA, Leave())
    assert "did this for" not in table.do(GM, Declare(pool="primary"))


@pytest.mark.parametrize("place", ['"units":["Marines', '"target":"Rig', '"name":"Rig'])
def test_an_unknown_name_does_not_load(place):
    table = Field()
    table.roll(4)
    check_does_not_load(table, place)


def test_a_battle_that_was_stored_in_format_1_keeps_its_hits():
    table = Field()
    table.roll(4)
    stored = table.state.model_dump_json().replace('"in_battle"', '"part"')
    assert table.rules.load(1, stored).units["Marines"].in_battle.roll.hits == 4
