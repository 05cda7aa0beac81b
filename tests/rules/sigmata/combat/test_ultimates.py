"""Charging an Ultimate, unleashing it, and collateral damage."""

import pytest

from rules.sigmata.combat.ultimates import Blame, Charge, Unleash
from rules.sigmata.relationships.invoking import Invoke
from rules.sigmata.scenes.casting import SetCast
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.turns.hits import SpendHits
from rules.sigmata.war.faction_waves import CallWave
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import ANA, BEN, CAL, GM


def charged(*threats):
    table = Sigmata().fight(*threats)
    table["characters.Bl3nd3r.arrows"] = 3
    table.do(ANA, Ignite())
    return table


def test_an_arrow_each_time_danger_rises_to_15():
    table = Sigmata().combat().danger(Bl3nd3r=12, Wren=15)
    table.roll("Bl3nd3r", "storm", 0)
    table.danger(Bl3nd3r=16)
    assert (table.of("Bl3nd3r", "arrows"), table.of("Wren", "arrows")) == (1, 0)
    table.roll("Wren", "suppress", 2)
    table.danger(Bl3nd3r=15)
    assert table.of("Bl3nd3r", "arrows") == 2
    table.do(GM, EndScene(outcome="won"))
    assert table.of("Bl3nd3r", "arrows") == 0


def test_an_arrow_from_a_relationship_spends_it_but_not_the_turn():
    table = Sigmata().relate("Bl3nd3r", "ward", "Wren").combat()
    assert "is triggered" in table.refusal(ANA, Charge(relationship="ward"))
    table.danger(Wren=10).do(ANA, Charge(relationship="ward"))
    assert "must stoke" in table.refusal(ANA, Invoke(bond="ward", tactic="storm"))
    table.do(ANA, Charge())
    assert [table.of("Bl3nd3r", field) for field in ("arrows", "fatigue", "acted")] == [2, 5, True]


def test_skipping_needs_room_for_5_fatigue_and_a_receiver_in_combat():
    table = Sigmata().combat()
    table["characters.Bl3nd3r.fatigue"] = 6
    assert "costs 5 fatigue" in table.refusal(ANA, Charge())
    assert "only Receivers" in table.refusal(BEN, Charge())
    assert "for combat" in Sigmata().evasion().refusal(ANA, Charge())


def test_an_ultimate_needs_three_arrows_and_the_signal():
    table = Sigmata().combat()
    assert "needs 3 arrows" in table.refusal(ANA, Unleash())
    table["characters.Bl3nd3r.arrows"] = 3
    assert "needs the Signal" in table.refusal(ANA, Unleash())


def test_book_an_ultimate_can_destroy_two_vehicles():
    table = charged({"kind": "tank"}, {"kind": "gunship"}, soldier("A", cover="Pillbox"))
    table.do(ANA, Unleash(target="Tank"), [10, 10, 6, 6, 6])
    table.do(ANA, SpendHits(target="Gunship"))
    assert table.damage("Tank", "Gunship", "A") == [4, 4, 2]
    assert (table["scene.dial"], table.of("Bl3nd3r", "fatigue")) == (0, 0)


def test_a_jammer_struck_by_an_ultimate_answers_in_kind():
    table = charged({"kind": "jammer"})
    table.do(ANA, Unleash(), [6, 2, 2, 2, 2])
    table.danger(Bl3nd3r=0, Wren=0).next_round(1)
    assert (table.damage("Jammer"), table.dangers()) == ([2], [6, 6])


@pytest.mark.parametrize(("ones", "grade"), [(1, "forgiven"), (2, "irresponsible"), (3, "bloodthirsty")])
def test_three_grades_of_collateral_damage(ones, grade):
    table = charged({"kind": "jammer"})
    assert grade in table.do(ANA, Unleash(), [1] * ones + [6] * (5 - ones))
    assert table.damage("Jammer") == [max(0, 2 * (5 - 2 * ones))]
    assert (table["scene.outcome"], table.state.mission.failed) == ("open", ones == 3)
    if ones == 2:
        table.decide(GM, "Collateral damage", "Fighters")
        assert table["war.fighters"] == 4
    assert "No irresponsible" in table.refusal(GM, Blame(pillar="fighters"))


def test_two_surges_in_a_round_give_two_arrows():
    table = Sigmata().add(CAL, "bl3nd3r", handle="Z1p").combat()
    table["scene.signal"] = "up"
    table.next_round(1)
    table.do(ANA, CallWave(faction="faith"))
    for _ in range(2):
        table.decide(ANA, "Give the surge's arrow", "Z1p")
    assert table.of("Z1p", "arrows") == 2
    assert "Give the surge's arrow" not in table.labels(ANA)


def test_a_benched_receiver_loses_their_arrows_when_the_fight_ends():
    table = Sigmata().combat()
    table["characters.Bl3nd3r.arrows"] = 2
    table.do(GM, SetCast(character="Bl3nd3r", benched=True))
    table.do(GM, EndScene(outcome="won"))
    assert table.of("Bl3nd3r", "arrows") == 0


@pytest.mark.parametrize(("arrows", "turn", "dice"), [(0, Charge(), []), (3, Unleash(), [2] * 5)])
def test_a_turn_spent_on_the_ultimate_can_trigger_a_grudge(arrows, turn, dice):
    table = Sigmata().relate("Wren", "grudge", "Bl3nd3r").combat().danger(Bl3nd3r=5, Wren=7)
    table["scene.signal"], table["characters.Bl3nd3r.arrows"] = "up", arrows
    table.do(BEN, CallWave(faction="old-men", effect="danger"))  # to 2 and 4
    assert "Wren can invoke their grudge" in table.do(ANA, turn, dice)


def test_reaching_15_earns_its_arrow_though_a_mesh_then_lowers_the_danger():
    table = Sigmata(bl3nd3r={"blades": ["Siege Mesh"]}).combat(danger=15, count=1)
    assert (table.of("Bl3nd3r", "danger"), table.of("Bl3nd3r", "arrows")) == (14, 1)
    assert table.danger(Bl3nd3r=15).of("Bl3nd3r", "arrows") == 2
