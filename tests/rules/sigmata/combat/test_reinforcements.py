"""The six reinforcements."""

import pytest

from rules.sigmata.combat.reinforcements import Tap
from rules.sigmata.scenes.ten_danger_and_reboots import Reboot
from rules.sigmata.turns.turn import Roll
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import ANA, BEN


def test_a_sniper_hits_infantry_once_a_round():
    table = Sigmata().fight(soldier("A", cover="Pillbox"), {"kind": "apc"}, support=["sniper"])
    table.do(BEN, Tap(kind="sniper"))
    assert "has been tapped" in table.refusal(ANA, Tap(kind="sniper"))
    table.next_round()
    assert "not something" in table.refusal(ANA, Tap(kind="sniper", target="APC"))
    table.do(ANA, Tap(kind="sniper"))
    assert table.damage("A") == [2]


def test_a_fireteam_adds_2_progress_or_lowers_2_danger():
    table = Sigmata().fight(soldier("A"), support=["fireteam", "fireteam"]).danger(Bl3nd3r=5)
    assert "not something" in table.refusal(BEN, Tap(kind="fireteam", target="My roll"))
    table.roll("Wren", "flank", 3)
    table.do(BEN, Tap(kind="fireteam", target="my roll"))
    table.do(BEN, Tap(kind="fireteam", target="Bl3nd3r"))
    assert (table["scene.dial"], table.damage("A"), table.dangers()) == (5, [1], [3, 0])


@pytest.mark.parametrize("before", [True, False])
def test_artillery_works_before_or_after_the_roll(before):
    table = Sigmata().fight({"kind": "chopper"}, support=["artillery"])
    steps = [lambda: table.do(BEN, Tap(kind="artillery")), lambda: table.roll("Wren", "flank", 5)]
    for step in steps if before else reversed(steps):
        step()
    assert table.damage("Chopper") == [1]
    table.next_round()
    assert "cannot hurt" in table.refusal(BEN, Roll(tactic="flank", target="Chopper"))


def test_a_medic_saves_one_partisan_and_a_resupply_restores_one_weapon():
    table = Sigmata().fight(soldier("A"), support=["medic", "resupply", "leader"], Wren="RPG")
    table.roll("Wren", "flank", 0, ordnance="RPG", power="Lucky")
    table["characters.Bl3nd3r.fatigue"] = 5
    assert "can do nothing" in table.danger(Bl3nd3r=10, Wren=10).refusal(ANA, Tap(kind="medic"))
    table.do(BEN, Tap(kind="medic"))
    table.do(BEN, Tap(kind="resupply"))
    table.do(BEN, Tap(kind="leader", target="Bl3nd3r"))
    assert (table.dangers(), table.of("Wren", "ordnance"), table.of("Bl3nd3r", "fatigue")) == ([10, 0], "RPG", 2)
    table.do(ANA, Reboot())
    table.next_round()
    assert "has no Combat Medic" in table.danger(Wren=10).refusal(BEN, Tap(kind="medic"))
