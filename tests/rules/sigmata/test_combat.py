"""Vehicles, Jammers, Ultimates, reinforcements and withdrawal."""

from fractions import Fraction

import pytest

from rules.sigmata import drafts, odds
from rules.sigmata.brink import AcceptOutcome, Reboot, RuleOnFate
from rules.sigmata.campaign.waves import CallWave
from rules.sigmata.combat.reinforcements import Tap
from rules.sigmata.combat.ultimates import Blame, Charge, Unleash
from rules.sigmata.decisions.panel import intentions
from rules.sigmata.endings import EndScene
from rules.sigmata.hits import SpendHits
from rules.sigmata.polls import Vote
from rules.sigmata.rounds import NextRound
from rules.sigmata.signal import Ignite
from rules.sigmata.staging import AddOpposition, AddThreat, Aim, MoveThreat, RemoveThreat, SetCast
from rules.sigmata.turns import Invoke, Roll
from rules.sigmata.withdrawal import Withdraw
from tests.support.sigmata import NO_GEAR, Sigmata, soldier
from tests.support.tabletop import ANA, BEN, CAL, GM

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
    lines = intentions(table.state, table.state.running[0], table.campaign.table)
    assert lines == ["A, G, aimed → Wren +3 and Bl3nd3r +3", "B, Small arms → Bl3nd3r +2"]
    table.decide(GM, "Panel: Fight", "Skip ahead", "Skip them")
    assert table.dangers() == [3 + 5, 2 + 3]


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
    table = charged(JAMMER)
    table.do(ANA, Unleash(), [6, 2, 2, 2, 2])
    calm(table).next_round(1)
    assert (table.damage("Jammer"), table.dangers()) == ([2], [6, 6])


@pytest.mark.parametrize(("ones", "grade"), [(1, "forgiven"), (2, "irresponsible"), (3, "bloodthirsty")])
def test_three_grades_of_collateral_damage(ones, grade):
    table = charged(JAMMER)
    assert grade in table.do(ANA, Unleash(), [1] * ones + [6] * (5 - ones))
    assert table.damage("Jammer") == [max(0, 2 * (5 - 2 * ones))]
    assert (table["scene.outcome"], table.state.mission.failed) == ("open", ones == 3)
    if ones == 2:
        table.decide(GM, "Collateral damage", "Fighters")
        assert table["war.fighters"] == 4
    assert "No irresponsible" in table.refusal(GM, Blame(pillar="fighters"))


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


@pytest.mark.parametrize("step", ["off", "surge", "up", "dirty", "jammed", "down"])
def test_withdrawal_is_clean_unless_the_signal_is_down(step):
    table = Sigmata().combat()
    table["scene.signal"], table["characters.Wren.fatigue"] = step, 7
    table.do(GM, Withdraw())
    assert (table["scene.outcome"], table.state.mission.failed, table.of("Wren", "fatigue")) == ("withdrawn", True, 2)
    assert [(each.kind, each.death_squad) for each in table.state.drafts] == [("evasion", True)] * (step == "down")


def test_withdrawal_takes_a_majority_and_a_tie_goes_to_the_gm():
    table = Sigmata().combat()
    table.do(ANA, Withdraw())
    assert "no character in" in table.refusal(CAL, Withdraw())
    assert "a GM decides" in table.decide(BEN, "Withdraw?", "Stay")
    assert table["scene.outcome"] == "open"
    table.decide(BEN, "Change my vote (Withdraw?)", "Withdraw")
    assert (table["scene.outcome"], table.state.ballots) == ("withdrawn", {})


def test_a_vote_to_withdraw_lapses_with_its_round():
    table = Sigmata().combat()
    table.do(ANA, Withdraw())
    poll = next(iter(table.state.ballots))
    table.next_round()
    assert "not open" in table.refusal(BEN, Vote(poll=poll, choice="Withdraw"))
    table.do(BEN, Withdraw())
    assert table["scene.outcome"] == "open"


def test_whoever_withdraws_at_10_must_reboot_or_go_down():
    table = Sigmata(wren={"trainings": []}).combat().danger(Bl3nd3r=10, Wren=10)
    table.do(GM, Withdraw())
    table.decide(ANA, "Bl3nd3r: reboot", "Reboot")
    table.do(GM, RuleOnFate(lost=True))
    assert [each.handle for each in table.state.active] == ["Bl3nd3r"]


def test_a_flight_from_death_squads_goes_on_when_someone_falls():
    table = Sigmata(wren={"trainings": []}).combat()
    table["scene.signal"] = "down"
    table.do(GM, Withdraw())
    table.do(GM, drafts.Start())
    assert "no withdrawing" in table.refusal(GM, Withdraw())
    assert "cannot be ignited" in table.refusal(ANA, Ignite())
    table.danger(Wren=10).next_round()
    table.do(BEN, AcceptOutcome())
    table.do(GM, RuleOnFate(lost=True))
    assert (table["scene.outcome"], table.state.running[0].cast) == ("open", ["Bl3nd3r"])


def test_odds_of_hits_follow_the_dial():
    character = Sigmata(NO_GEAR).state.characters["Bl3nd3r"]
    flank = odds.progress(character, "flank")  # rated 3
    assert odds.hits(flank, 0)[1] == Fraction(1, 2) ** 3 * Fraction(1, 6) ** 2
    assert float(odds.hits(flank, 17)[1]) == pytest.approx(0.1775, abs=5e-5)
    assert odds.botches()[0] == Fraction(9, 10) ** 5


def test_tear_gas_counts_before_threats_choose_and_the_panel_knows_it():
    table = Sigmata().fight(soldier("Sniper", danger=3, weapon="SR", cover="Roost"))
    table.do(GM, Aim(threat="Sniper", at="Wren"))
    table["scene.gas"] = "true"
    table.danger(Wren=7)
    assert intentions(table.state, table.state.running[0], table.campaign.table) == ["Sniper, SR, aimed → Wren +6"]
    table = Sigmata().fight(soldier("Guard", danger=1, count=2, weapon="TG"))
    assert table.dangers() == [2, 1]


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
    table.do(GM, SetCast(character="Bl3nd3r"))
    table.do(GM, EndScene(outcome="won"))
    assert table.of("Bl3nd3r", "arrows") == 0


@pytest.mark.parametrize(("arrows", "turn", "dice"), [(0, Charge(), []), (3, Unleash(), [2] * 5)])
def test_a_turn_spent_on_the_ultimate_can_trigger_a_grudge(arrows, turn, dice):
    table = Sigmata().relate("Wren", "grudge", "Bl3nd3r").combat().danger(Bl3nd3r=5, Wren=7)
    table["scene.signal"], table["characters.Bl3nd3r.arrows"] = "up", arrows
    table.do(BEN, CallWave(faction="old-men", effect="danger"))  # to 2 and 4
    assert "Wren can invoke their grudge" in table.do(ANA, turn, dice)


@pytest.mark.parametrize(("danger", "title"), [(0, "Fight: round 2"), (10, "Fight: round 1 stays open")])
def test_skipping_ahead_is_told_under_a_title(danger, title):
    table = Sigmata().combat().danger(Bl3nd3r=danger)
    assert "Wren's turn in round 1 is skipped" in table.next_round()
    assert table.mail.public[0][1].title == title


def test_a_round_held_by_an_open_fate_says_so():
    table = Sigmata().combat().danger(Bl3nd3r=10)
    table.next_round()
    table.do(ANA, AcceptOutcome())
    assert "/scene fate" in table.refusal(GM, NextRound())
