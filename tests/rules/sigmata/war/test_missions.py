"""Missions: their stakes, and the rest that follows."""

import pytest

from rules.sigmata.characters.affinity import DeclareAffinity
from rules.sigmata.combat.capturing_ordnance import Capture
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.ten_danger_and_reboots import Reboot
from rules.sigmata.scenes.withdrawal import Withdraw
from rules.sigmata.war.missions import EndMission, StartMission
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import ANA, BEN, GM

WON = EndScene(outcome="won")


@pytest.mark.parametrize(
    ("kind", "result", "after"),
    [("regime", "success", 5), ("regime", "failure", 3), ("resistance", "success", 7), ("resistance", "failure", 5)],
)
def test_what_a_mission_does_to_its_pillar(kind, result, after):
    table = Sigmata()
    table.do(GM, StartMission(kind=kind, pillar="fighters"))
    table.do(GM, EndMission(result=result))
    assert table.state.war.history[-1] == (5, after, 5)


def test_the_cycle_is_suggested_and_strength_6_pointed_out():
    table = Sigmata()
    table["war.population"] = table["war.international"] = 10
    table.do(GM, StartMission(kind="regime"))
    assert "First end" in table.refusal(GM, StartMission(kind="resistance"))
    assert "Next: Resistance Action" in table.do(GM, EndMission(result="success"))
    table.do(GM, StartMission(kind="resistance", stake=9))
    told = table.do(GM, EndMission(result="success"))
    assert ("Next: EyeOps" in told, "declare the war won" in told, table["war.fighters"]) == (True, True, 10)


def test_the_house_stake_is_what_the_form_holds():
    table = Sigmata()
    table["house.stake"] = 7
    assert "Fighters loses 7" in table.decide(GM, "Start a mission", "Regime Action", "Fighters")


def test_a_mission_of_two_scenes_keeps_its_wear_until_it_ends():
    table = Sigmata()
    table.do(GM, StartMission(kind="regime"))
    table.fight(soldier("A", weapon="LMG")).danger(Bl3nd3r=10).do(ANA, Reboot())
    table["characters.Wren.fatigue"] = 8
    assert "still running" in table.refusal(GM, EndMission(result="success"))
    table["scene.threats.A.damage"] = 2
    table.do(BEN, Capture())
    table.do(GM, StartDowntime())

    def wear():
        return table.of("Wren", "fatigue"), table.of("Wren", "ordnance"), table.of("Bl3nd3r", "reboots")

    assert wear() == (3, "LMG", 1)
    table.evasion().do(GM, WON)
    table.do(GM, EndMission(result="failure"))
    assert (wear(), table.of("Wren", "ups")) == ((0, "none", 0), 2 * 12)


def test_a_withdrawal_loses_the_stake_once():
    table = Sigmata()
    table.do(GM, StartMission(kind="regime", pillar="population"))
    table.combat().do(GM, Withdraw())
    assert "already failed" in table.refusal(GM, EndMission(result="success"))
    table.do(GM, EndMission(result="failure"))
    assert table["war.population"] == 3


def test_the_next_missions_reboot_cannot_undo_a_fall():
    table = Sigmata().combat().danger(Bl3nd3r=10)
    table["characters.Bl3nd3r.reboots"] = 1
    table.do(GM, Withdraw())
    table.do(GM, EndMission(result="failure"))
    assert table.refusal(ANA, Reboot())
    assert "Decide Bl3nd3r's fate" in table.labels(GM)


def test_a_mission_with_no_scenes_pays_nothing_even_for_an_affinity():
    table = Sigmata()
    table.do(BEN, DeclareAffinity(faction="faith"))
    table.do(GM, StartMission(kind="regime"))
    table.do(GM, EndMission(result="success"))
    assert table.of("Wren", "ups") == 0
