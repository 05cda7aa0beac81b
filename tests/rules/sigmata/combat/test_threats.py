"""Vehicles, Jammers and squads, and what the panel says that they will do."""

import pytest

from rules.sigmata.actions import Context
from rules.sigmata.combat.adding_threats import AddOpposition, AddThreat, covers
from rules.sigmata.combat.directing_threats import Aim, MoveThreat, RemoveThreat, planned_attacks
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import GM

JAMMER = {"kind": "jammer"}


def calm(table):
    return table.danger(**dict.fromkeys(table.state.characters, 0))


@pytest.mark.parametrize(
    ("kind", "attack", "dangers"),
    [
        ("tank", None, [0, 5, 5]),
        ("tank", "main gun", [0, 0, 10]),
        ("gunship", "Hellfires", [0, 4, 4]),
        ("gunship", "Minigun", [0, 0, 8]),
        ("jammer", None, [0, 4, 4]),
        ("jammer", "Subroutine", [0, 0, 8]),
        ("jammer", "Ultimate", [0, 4, 4]),
    ],
)
def test_each_attack_on_the_sheet(kind, attack, dangers):
    table = calm(Sigmata().with_kit().fight({"kind": kind, "name": "T"}))
    table.do(GM, Aim(threat="T", at="Kit", also="Wren", attack=attack))
    table.next_round()
    assert table.dangers() == dangers


def test_transports_add_no_danger_and_take_no_weapons():
    table = Sigmata().fight({"kind": "apc"}, {"kind": "chopper"})
    assert table.dangers() == [0, 0]
    assert "makes no attack" in table.refusal(GM, Aim(threat="APC", at="Wren"))
    assert "for infantry" in table.refusal(GM, AddThreat(kind="tank", weapon="LMG"))


@pytest.mark.parametrize(
    ("hits", "held_back", "dangers"), [(2, False, [4, 4, 0]), (3, False, [6, 6, 6]), (3, True, [4, 4, 0])]
)
def test_a_jammer_answers_three_hits_with_its_ultimate(hits, held_back, dangers):
    table = Sigmata().with_kit().fight(JAMMER, Wren="RPG")
    table.roll("Wren", "flank", 0, ordnance="RPG")
    table["characters.Wren.hits"] = hits
    if held_back:
        table.do(GM, Aim(threat="Jammer", at="Bl3nd3r", attack="Regular"))
    calm(table).next_round()
    assert table.dangers() == dangers
    calm(table).next_round()
    assert table.dangers() == [4, 4, 0]


def test_a_laser_that_misses_still_holds_a_jammer_to_its_regular_attack():
    table = Sigmata().fight(JAMMER, Wren="CL")
    table.do(GM, Aim(threat="Jammer", at="Wren", attack="Subroutine"))
    table.roll("Wren", "flank", 0, ammo=[6], ordnance="CL")
    calm(table).next_round()
    assert table.dangers() == [4, 4]
    calm(table).next_round()
    assert table.dangers() == [0, 8]


def test_threats_join_move_and_leave_in_mid_scene():
    table = Sigmata().fight(soldier("A"), JAMMER)
    table.do(GM, AddThreat(kind="apc", name="Van"))
    assert "carries nobody" in table.refusal(GM, MoveThreat(threat="A", cover="jammer"))
    table.do(GM, MoveThreat(threat="A", cover="van"))
    assert table["scene.threats.A.cover"] == "Van"
    assert "drops A in the open" in table.do(GM, RemoveThreat(threat="Van"))
    assert "Jammer retreats" in table.do(GM, RemoveThreat(threat="Jammer"))
    table.do(GM, RemoveThreat(threat="A"))
    assert table["scene.outcome"] == "won"


def test_the_starter_fireteam_and_two_squads_with_cover_of_their_own():
    table = Sigmata().fight(soldier("A"))
    for name in ("fireteam", "Mounted patrol", "Mounted patrol"):
        table.do(GM, AddOpposition(name=name))
    threats = list(table.state.running[0].threats.values())
    assert [each.weapons for each in threats[1:5]] == [["AR"], ["AR"], ["AR"], ["LMG"]]
    assert [each.cover for each in threats[5:] if each.cover] == ["Carrier"] * 3 + ["Carrier 2"] * 3


def test_the_panel_foretells_the_gms_phase_and_changes_nothing():
    table = Sigmata().fight(soldier("A", 3, weapon="AR, G"), soldier("B", 2))
    table.do(GM, Aim(threat="A", at="Wren", attack="grenade"))
    lines = planned_attacks(table.state, table.state.running[0], table.campaign.table)
    assert lines == ["A, G, aimed → Wren +3 and Bl3nd3r +3", "B, Small arms → Bl3nd3r +2"]
    table.decide(GM, "Panel: Fight", "Skip ahead", "Skip them")
    assert table.dangers() == [3 + 5, 2 + 3]


def test_tear_gas_counts_before_threats_choose_and_the_panel_knows_it():
    table = Sigmata().fight(soldier("Sniper", danger=3, weapon="SR", cover="Roost"))
    table.do(GM, Aim(threat="Sniper", at="Wren"))
    table["scene.gas"] = "true"
    table.danger(Wren=7)
    assert planned_attacks(table.state, table.state.running[0], table.campaign.table) == ["Sniper, SR, aimed → Wren +6"]
    table = Sigmata().fight(soldier("Guard", danger=1, count=2, weapon="TG"))
    assert table.dangers() == [2, 1]


def test_a_neutralized_transport_is_not_suggested_as_cover():
    table = Sigmata().fight({"kind": "apc"}, soldier("Rider", cover="APC"), soldier("Sentry", cover="Pillbox"))
    assert covers(Context(table.state, table.campaign.table)) == ["APC", "Pillbox"]
    table["scene.threats.APC.damage"] = 4
    assert covers(Context(table.state, table.campaign.table)) == ["Pillbox"]
