"""An insurgency from its start to its end: the order of a turn, the streets, and Trading Places."""

import pytest

from cogs.insurgency import GAME
from cogs.insurgency.board import board
from rules.insurgency.factions import Emerge
from rules.insurgency.orders import Order, Rally
from rules.insurgency.society import Start
from rules.insurgency.state import TURNS_CHARTED
from rules.insurgency.turns import NextTurn
from tests.rules.insurgency.society import CALM, FAILS, GOES, PASSES, STALLS, Society, for_reds
from tests.support.tabletop import ANA, BEN, GM, Tabletop


@pytest.mark.parametrize(
    ("easier", "dice", "stability", "condition"),
    [
        (False, [12, 70, 100], 70, "Stable"),
        (False, [69, 1, 2], 69, "Unstable"),
        (True, [40, 3], 40, "Unstable"),
        (True, [3, 39], 39, "Anarchic"),
    ],
)
def test_stability_is_the_highest_die(easier, dice, stability, condition):
    table = Tabletop(GAME)
    table.do(GM, Start(title="Mars", easier=easier), dice)
    assert (table["insurgency.stability"], table["insurgency.condition"]) == (stability, condition)


@pytest.mark.parametrize(
    ("dice", "changes"),
    [
        ([FAILS, 29], for_reds(visibility=1)),
        ([FAILS, 30, 7], for_reds(visibility=4)),
        ([FAILS, 41, 7], for_reds(visibility=-4)),
        ([FAILS, 70, 7], for_reds(visibility=-7)),
        ([FAILS, 11, 5], for_reds(visibility=1, popularity=3)),
        ([77, 9, 55, 7, 5], for_reds(organization=-5, visibility=-4, popularity=-3)),
    ],
)
def test_failing_to_organize_leaves_general_publicity(dice, changes):
    assert Society().changes(GM, NextTurn(), [*STALLS, 5, *dice, *CALM]) == changes


def test_order_times_and_the_second_action():
    table = Society()
    table.add("Greens", popularity=60, player=ANA)
    assert "Day 1, 03:00 · State" in table.do(GM, NextTurn(), [1, 22])
    told = table.do(BEN, Order(), [10, FAILS, 1, 10, FAILS, 1, 4])
    stages = ["Day 1, 13:00 · Greens", "Day 1, 23:00 · Reds", "Day 2, 03:00 · State acts again"]
    assert [line for line in told.splitlines() if line.startswith("Day")] == stages
    table.do(BEN, Order(), CALM)
    assert "Day 3, 12:00 · State" in table.do(GM, NextTurn(), [10, PASSES])


@pytest.mark.parametrize(
    ("roll", "gain", "step"), [(PASSES, 6, None), (FAILS, 0, None), (77, -6, None), (22, 6, "act")]
)
def test_a_demonstration(roll, gain, step):
    table = Society()
    table.do(GM, NextTurn(), [*STALLS, *STALLS, 1, 88, FAILS, 4, 8])
    assert table.war.stability == 44
    assert table.changes(ANA, Rally(join=True), [roll]).get("Reds.popularity", 0) == gain
    assert next((slot.step for slot in table.war.queue), None) == step


def test_one_success_keeps_the_streets_quiet():
    assert "demonstration" not in Society().do(GM, NextTurn(), [*STALLS, *STALLS, 1, 88, PASSES])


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


def test_the_chart_keeps_only_the_latest_turns():
    table = Society()
    table.checking = False
    for _ in range(TURNS_CHARTED + 5):
        table.do(GM, NextTurn(), [*STALLS, *STALLS, 1, *CALM])
    picture = board(table.war).picture
    assert [len(line.values) for line in picture.subject[1]] == [TURNS_CHARTED] * 3
    assert picture.draw(*picture.subject).startswith(b"\x89PNG")
