"""Each action's test and results, and the orders that are refused."""

import pytest

from rules.insurgency.actions.choosing import Order
from rules.insurgency.actions.effects import describe
from rules.insurgency.actions.missions import Report
from rules.insurgency.gm_controls import Allow
from rules.insurgency.turns.queue import NextTurn
from rules.insurgency.yaml_tables import OPERATIONS
from tests.rules.insurgency.society import CALM, FAILS, GOES, PASSES, STALLS, Society, for_reds
from tests.support.tabletop import ANA, BEN, GM
from tests.support.toolkits import check_does_not_load


@pytest.mark.parametrize(
    ("operation", "dice", "changes"),
    [
        ("Censorship", [PASSES, 4, 5, 2], {"Reds.visibility": -9, "stability": 3, "State.popularity": -1}),
        ("Censorship", [FAILS, 7], {"State.popularity": -4, "Reds.visibility": 4, "stability": -1}),
        ("Arrest", [50, 7], {"Reds.organization": -7, "stability": 1}),
        ("Arrest", [51, 7], {"State.popularity": -4, "stability": -2}),
        ("Leadership Arrest", [30, 7], {"Reds.organization": -14, "stability": 2}),
        ("Leadership Arrest", [31, 7], {"State.popularity": -8, "stability": -4}),
        ("Search and Seizure", [PASSES, 7], {"Reds.equipment": -7, "stability": -1, "State.popularity": -1}),
        ("Search and Seizure", [FAILS, 7], {"stability": -4, "State.popularity": -4}),
        ("Purge", [PASSES, 7], {"State.loyalty": 10, "State.strength": -7}),
        ("Purge", [FAILS, 7, 3], {"State.strength": -7, "State.organization": -2}),
    ],
)
def test_government_actions(operation, dice, changes):
    assert Society().government(operation, dice) == changes


@pytest.mark.parametrize(
    ("traits", "operation", "dice", "changes"),
    [
        ([], "Sit-In", [PASSES, FAILS, 7, 3], for_reds(visibility=7, strength=2)),
        ([], "Sit-In", [FAILS, FAILS, 7], for_reds(strength=-1, stability=1, popularity=-4)),
        ([], "Bombing", [PASSES, FAILS, 7, 3], for_reds(stability=-4, popularity=-4, visibility=3)),
        ([], "Bombing", [FAILS, FAILS, 42, 7, 3], for_reds(casualties=42, popularity=-7, visibility=3, equipment=-1)),
        ([], "Assassination", [PASSES, FAILS, 7, 3, 6], for_reds(theirs=-7, stability=-2, popularity=-6)),
        ([], "Assassination", [FAILS, FAILS, 7], for_reds(popularity=-4, stability=-1)),
        ([], "Leadership Assassination", [30, FAILS, 7, 3, 6], for_reds(theirs=-14, stability=-4, popularity=-12)),
        ([], "Purge", [PASSES, FAILS, 7], for_reds(loyalty=10, strength=-7)),
        (
            ["No Innocents"],
            "Suicide Bombing",
            [PASSES, FAILS, 7, 20, 31],
            for_reds(stability=-7, popularity=-7, casualties=51),
        ),
        (
            ["No Innocents"],
            "Suicide Bombing",
            [FAILS, FAILS, 2, 3, 6],
            for_reds(casualties=5, stability=-1, popularity=-6),
        ),
        # Publicity doubles a failure too, and its criticals move Strength.
        ([], "Assassination", [FAILS, PASSES, 7], for_reds(popularity=-8, stability=-2)),
        ([], "Sit-In", [PASSES, 22, 7, 3], for_reds(visibility=14, strength=6)),
        ([], "Boycott", [FAILS, 88], for_reds(strength=-2)),
        ([], "Bombing", [FAILS, PASSES, 42, 7, 3], for_reds(casualties=42, popularity=-14, visibility=6, equipment=-2)),
        (["Ahimsa"], "Sit-In", [60, FAILS, 7, 3], for_reds(visibility=7, strength=2)),
        (["Ahimsa"], "Sit-In", [61, FAILS, 7], for_reds(strength=-1, stability=1, popularity=-4)),
        (["Ahimsa"], "Assassination", [FAILS, PASSES, 7], for_reds(popularity=-16, stability=-2)),
    ],
)
def test_insurgent_actions(traits, operation, dice, changes):
    assert Society(traits).reds(operation, dice) == changes


def test_a_demagogue_quadruples_and_publicity_doubles_again():
    changes = Society(state_traits=["Demagogue"]).reds("Leadership Assassination", [30, PASSES, 2, 1, 3])
    assert changes == for_reds(theirs=-16, stability=-8, popularity=-24)


def test_a_government_can_only_assassinate_a_demagogue():
    table = Society()
    table.do(GM, NextTurn(), GOES)
    assert "nobody to aim" in table.refusal(BEN, Order(operation="Leadership Assassination"))
    assert Society(["Demagogue"]).government("Leadership Assassination", [30, 2, 1, 1])["Reds.organization"] == -8


def test_the_targets_loyalty_hinders_and_ones_own_helps():
    table = Society(["No Innocents"])
    table.set("Reds", loyalty=20)
    table.government("Arrest", [FAILS, 1])
    assert "50 -20 = 30" in table.told
    assert "50 +40 = 90" in table.do(ANA, Order(operation="Suicide Bombing"))


def test_a_boycott_grows_until_it_fails():
    table = Society()
    assert table.reds("Boycott", [PASSES, 98, 3]) == for_reds(visibility=2)
    assert table.reds("Boycott", [PASSES, 98, 3]) == for_reds(stability=-1, visibility=3, popularity=1)
    assert table.reds("Boycott", [PASSES, 98, 3]) == for_reds(stability=-2, visibility=4, popularity=2)
    assert table.reds("Boycott", [FAILS, 98]) == {}
    assert table.reds("Boycott", [PASSES, 98, 3]) == for_reds(visibility=2)


def test_a_front_group_wears_thin():
    table = Society(["Front Group"])
    assert table.reds("Assassination", [FAILS, FAILS, 45, 7], scapegoat=True) == for_reds(stability=-1)
    assert table.reds("Assassination", [FAILS, FAILS, 45, 7], scapegoat=True) == for_reds(stability=-1, popularity=-4)


def test_a_mission_stands_in_for_the_test():
    table = Society()
    table.do(GM, NextTurn(), STALLS + GOES)
    table.do(ANA, Order(operation="sit-in", mission=True), [])
    assert "Only a GM" in table.refusal(ANA, Report(success=True))
    assert table.changes(GM, Report(success=True), [FAILS, 7, 3, *CALM]) == for_reds(visibility=7, strength=2)


def test_orders_that_are_refused():
    table = Society(["No Innocents"])
    table.do(GM, Allow(what="all guerrilla actions", allowed=False))
    assert "No turn" in table.refusal(ANA, Order())
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "waiting for Reds" in table.refusal(BEN, Order())
    assert "waiting on Reds" in table.refusal(GM, NextTurn())
    for operation, reason in {"Bombing": "switched", "Boycott": "No Innocents", "Arrest": "government"}.items():
        assert reason in table.refusal(ANA, Order(operation=operation))
    assert "no target" in table.refusal(ANA, Order(operation="Purge", target="State"))
    assert "no Front Group" in table.refusal(ANA, Order(operation="Purge", scapegoat=True))


def test_the_governments_side_cannot_assassinate_an_ally_who_is_no_demagogue():
    table = Society()
    table.add("Militia", "pro-government")
    table.do(GM, NextTurn(), GOES)
    assert "nobody to aim" in table.refusal(BEN, Order(operation="Leadership Assassination", target="Militia"))


def test_loyalty_is_described_in_the_steps_that_it_moves_by():
    assert describe(OPERATIONS["Purge"].success) == "+10 Loyalty, −1d10 Strength"


def test_a_gm_who_orders_for_a_player_is_named():
    table = Society()
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "gm, a GM, did this for ana." in table.do(GM, Order(operation="Boycott", mission=True))
    assert "did this for" not in table.do(GM, Report(success=True))


@pytest.mark.parametrize(
    "place", ['"traits":["Ahimsa', '"government":"State', '"operation":"Boycott', '"banned":["Purge']
)
def test_an_unknown_name_does_not_load(place):
    table = Society(["Ahimsa"])
    table.do(GM, Allow(what="Purge", allowed=False))
    table.do(GM, NextTurn(), STALLS + GOES)
    table.do(ANA, Order(operation="Boycott", mission=True))
    check_does_not_load(table, place)
