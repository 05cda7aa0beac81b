"""The factions that the bot runs."""

import pytest

from rules.core.dice import Dice
from rules.insurgency.actions.autopilot import plan_for
from rules.insurgency.factions.control import Assign
from rules.insurgency.gm_controls import Allow
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import GOES, STALLS, Society
from tests.support.tabletop import GM


def test_handing_a_faction_to_the_bot_lets_the_turn_go_on():
    table = Society()
    table.do(GM, NextTurn(), STALLS + GOES)
    table.do(GM, Assign(faction="Reds", player=None))
    assert not table.war.queue


@pytest.mark.parametrize(("face", "chosen"), [(3, "Sit-In"), (4, "Boycott"), (6, "Boycott")])
def test_the_bot_skips_actions_that_lose_on_average(face, chosen):
    table = Society()
    table.set("Reds", organization=90)
    table.do(GM, Allow(what="all guerrilla actions", allowed=False))
    assert plan_for(table.state, table.war.factions["Reds"], Dice(lambda _: face)).operation == chosen


def test_the_bots_insurgents_leave_each_other_alone():
    table = Society()
    table.add("Greens", traits=["Demagogue"])
    table.set("Reds", organization=99)
    for name in ("all nonviolent actions", "Bombing", "Assassination", "Purge"):
        table.do(GM, Allow(what=name, allowed=False))
    plans = [plan_for(table.state, table.war.factions["Reds"], Dice(lambda _, face=face: face)) for face in (1, 4, 6)]
    assert {plan.target for plan in plans} == {"State"}
