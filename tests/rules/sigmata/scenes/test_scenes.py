"""Rounds, hits and the three kinds of scene."""

import pytest

from rules.sigmata.combat.adding_threats import AddThreat
from rules.sigmata.combat.directing_threats import Aim
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.scenes.casting import SetCast
from rules.sigmata.scenes.drafts import DraftCombat
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.rounds import NextRound
from rules.sigmata.scenes.ten_danger_and_reboots import AcceptOutcome, Reboot, RuleOnFate
from rules.sigmata.turns.hits import SpendHits
from rules.sigmata.turns.turn import Roll
from rules.table.seats import Kick
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, CAL, GM

FRAIL = {"trainings": []}


def test_unaimed_threats_go_for_whoever_has_had_least_this_phase():
    table = Sigmata().with_kit()
    table.do(GM, DraftCombat(title="Fight"))
    for name, danger in (("A", 4), ("B", 2), ("C", 3), ("D", 1)):
        table.do(GM, AddThreat(kind="infantry", name=name, danger=danger))
    assert table.start().dangers() == [4, 3, 3]


def test_an_aim_holds_until_its_target_is_gone():
    table = Sigmata().combat(danger=2, count=1)
    table.do(GM, Aim(threat="guard", at="wren"))
    table.next_round()
    table.next_round()
    assert table.dangers() == [2, 4]
    table.do(GM, SetCast(character="Wren", benched=True))
    table.next_round()
    assert table.dangers() == [4, 4]


def test_book_infantry_fights_on_with_one_hit_and_stops_with_two():
    table = Sigmata().combat(danger=1, count=2)
    table.roll("Wren", "flank", 5, target="Guard 1")
    table.next_round()
    assert sum(table.dangers()) == 4
    table.roll("Wren", "flank", 5, target="Guard 1")
    table.next_round()
    assert sum(table.dangers()) == 5
    assert "not something a hit can go to" in table.refusal(BEN, Roll(tactic="flank", target="Guard 1"))


def test_hits_wait_for_the_player_and_hold_the_round():
    table = Sigmata().combat()
    table.roll("Bl3nd3r", "storm", 4)
    table.roll("Wren", "regroup", 0)
    assert "waiting on Bl3nd3r" in table.refusal(GM, NextRound())
    assert "only 2 hits" in table.refusal(ANA, SpendHits(target="Guard 2", count=3))
    table.do(ANA, SpendHits(target="Guard 2", count=1))
    table.decide(ANA, "Bl3nd3r: spend 1 hit", "Guard 4")
    assert [table[f"scene.threats.Guard {n}.damage"] for n in (1, 2, 3, 4)] == [0, 1, 0, 1]
    assert "Next round" in table.labels(GM)


def test_a_scene_is_won_at_once_and_restores_5_fatigue():
    table = Sigmata().combat(count=1)
    table["characters.Wren.fatigue"] = 8
    assert "leaves 1 hit unused" in table.roll("Bl3nd3r", "storm", [10, 6, 6, 6, 6])
    assert (table["scene.outcome"], table.of("Wren", "fatigue")) == ("won", 3)
    table.do(GM, StartDowntime())
    assert table.of("Wren", "fatigue") == 0
    assert table.combat().dangers() == [0, 0]


@pytest.mark.parametrize(("targets", "after"), [(("Bl3nd3r", "Wren"), [1, 1, 0]), (("Wren", "Kit"), [0, 1, 1])])
def test_book_two_evasion_hits_can_be_shared_either_way(targets, after):
    table = Sigmata().with_kit().evasion()
    table["scene.dial"] = 2
    table.roll("Bl3nd3r", "rush", 5)
    for target in targets:
        table.do(ANA, SpendHits(target=target, count=1))
    assert [table.of(handle, "navpoint") for handle in table.state.characters] == after


def test_book_everyone_must_reach_the_third_navpoint():
    table = Sigmata().evasion(alarm=2)
    table["characters.Wren.navpoint"] = 3
    table["characters.Bl3nd3r.navpoint"] = 2
    table.next_round()
    assert (table.dangers(), table["scene.outcome"]) == ([4, 2], "open")
    assert "out of the scene" in table.refusal(BEN, Roll(tactic="deny"))
    table.roll("Bl3nd3r", "rush", 2)
    assert table["scene.outcome"] == "won"


def test_book_sequential_agendas_of_3_and_5():
    table = Sigmata().intrigue(("Find the precinct", 3, None), ("Turn the lieutenant", 5, "sequential"))
    assert "not something" in table.refusal(ANA, Roll(tactic="snoop", target="Turn the lieutenant"))
    table["characters.Wren.hits"] = 4
    assert (table["scene.agendas.1.hits"], table["scene.agendas.2.hits"]) == (3, 1)
    table["characters.Wren.hits"] = 4
    assert table["scene.outcome"] == "won"


def test_book_one_hit_for_an_agenda_and_one_against_its_rival():
    table = Sigmata().intrigue(("Guilty", 3, None), ("Innocent", 3, "competing"))
    table["scene.agendas.1.hits"] = 2
    table["scene.dial"] = 2
    table.roll("Bl3nd3r", "confront", 5)
    table.do(ANA, SpendHits(target="Innocent", count=1))
    table.do(ANA, SpendHits(target="Guilty", against=True))
    assert (table["scene.agendas.1.hits"], table["scene.agendas.2.hits"]) == (1, 1)


def test_an_agenda_after_a_contest_opens_once_it_is_settled():
    table = Sigmata().intrigue(("A", 1, None), ("B", 1, "competing"), ("C", 1, "sequential"))
    table.roll("Wren", "snoop", 5, target="B")
    assert "not something" in table.refusal(ANA, Roll(tactic="snoop", target="C"))
    assert "B prevails" in table.next_round()
    table.roll("Wren", "snoop", 5)
    assert (table["scene.agendas.1.hits"], table["scene.outcome"]) == (0, "won")


def end_round(table, tactic):
    for handle in table.state.running[0].cast:
        table.roll(handle, tactic, 0)


def test_the_round_stays_open_at_10_until_a_reboot():
    table = Sigmata().combat().danger(Bl3nd3r=9)
    assert "10 danger or more" in table.refusal(ANA, Reboot())
    end_round(table.danger(Bl3nd3r=10), "regroup")
    assert "stays open" in table.refusal(GM, NextRound(skip=True))
    table.do(ANA, Reboot())
    assert table.of("Bl3nd3r", "danger") == 0
    assert "Next round" in table.labels(GM)


def test_one_reboot_a_mission_and_none_for_a_partisan():
    table = Sigmata().combat().danger(Bl3nd3r=10, Wren=10)
    assert "only Receivers" in table.refusal(BEN, Reboot())
    table.do(ANA, Reboot())
    table.do(GM, EndScene(outcome="withdrawn"))
    assert "no reboot left" in table.combat().danger(Bl3nd3r=10).refusal(ANA, Reboot())
    table.do(GM, EndScene(outcome="withdrawn"))
    table.do(GM, StartDowntime())
    assert "reboots" in table.combat().danger(Bl3nd3r=10).do(ANA, Reboot())


@pytest.mark.parametrize("handle", ["Bl3nd3r", "Wren"])
def test_liquid_cooling_and_resiliency_work_once_a_scene(handle):
    table = Sigmata({"blades": ["Liquid Cooling"]}).combat().danger(**{handle: 12})
    end_round(table, "regroup")
    table.do(GM, NextRound())
    end_round(table, "regroup")
    assert table.of(handle, "danger") == 12
    assert f"{handle}: accept the outcome" in table.labels(GM)


@pytest.mark.parametrize(("lost", "status"), [(True, "out"), (False, "active")])
def test_in_combat_a_gm_confirms_the_loss_and_the_fight_goes_on(lost, status):
    table = Sigmata(wren=FRAIL).combat().danger(Wren=10)
    assert "nobody" in table.refusal(BEN, AcceptOutcome())
    end_round(table, "regroup")
    assert "nobody of yours" in table.refusal(ANA, AcceptOutcome())
    table.do(BEN, AcceptOutcome())
    assert table.of("Wren", "status") == "active"
    assert "Only a GM" in table.refusal(BEN, RuleOnFate(lost=False))
    table.do(GM, RuleOnFate(lost=lost))
    assert (table.of("Wren", "status"), table.state.running[0].cast) == (status, ["Bl3nd3r"])


def test_by_the_book_a_partisan_is_out_at_once():
    table = Sigmata(wren=FRAIL).combat().danger(Wren=10)
    table["house.partisan-loss"] = "at-once"
    end_round(table, "regroup")
    table.do(BEN, AcceptOutcome())
    assert table.of("Wren", "status") == "out"


@pytest.mark.parametrize(("kind", "tactic"), [("evasion", "fade"), ("intrigue", "gel")])
def test_other_scenes_fail_and_a_gm_says_who_is_lost(kind, tactic):
    table = getattr(Sigmata(wren=FRAIL), kind)().danger(Wren=10)
    end_round(table, tactic)
    table.do(GM, AcceptOutcome())
    assert (table["scene.outcome"], table.of("Wren", "status")) == ("failed", "active")
    table.decide(GM, "Decide Wren's fate", "Lost", "Confirm")
    assert table.of("Wren", "status") == "out"


def test_the_benched_take_no_danger_and_count_for_no_goal():
    table = Sigmata().evasion(alarm=2, navpoints=["Door"])
    table.do(GM, SetCast(character="Wren", benched=True))
    table.next_round()
    assert table.dangers() == [4, 2]
    assert "last of the cast" in table.refusal(GM, SetCast(character="Bl3nd3r", benched=True))
    table.roll("Bl3nd3r", "rush", 2)
    assert table["scene.outcome"] == "won"


def test_a_newcomer_gets_a_turn_but_the_bench_gives_no_second():
    table = Sigmata().combat().danger(Wren=4)
    table.roll("Wren", "flank", 0)
    assert "not in the scene" in table.with_kit().refusal(CAL, Roll(tactic="flank"))
    for handle, benched in (("Kit", False), ("Wren", True), ("Wren", False)):
        table.do(GM, SetCast(character=handle, benched=benched))
    assert "rolls Flank" in table.roll("Kit", "flank", 0)
    assert "already acted" in table.refusal(BEN, Roll(tactic="flank"))
    assert table.of("Wren", "danger") == 4


def test_play_does_not_wait_for_someone_who_has_lost_their_seat():
    table = Sigmata().combat()
    table.roll("Bl3nd3r", "flank", 0)
    table.do(GM, Kick(person=BEN))
    assert "Next round" in table.labels(GM)


def test_with_two_characters_the_one_who_can_act_is_used():
    table = Sigmata().add(ANA, "wren", handle="Kit").combat()
    assert "Bl3nd3r or Kit" in table.refusal(ANA, Roll(tactic="flank"))
    assert "not your character" in table.refusal(ANA, Roll(tactic="flank", who="Wren"))
    table.do(ANA, Roll(tactic="regroup", who="kit"))
    assert "Bl3nd3r rolls" in table.do(ANA, Roll(tactic="regroup"))


@pytest.mark.parametrize(("danger", "title"), [(0, "Fight: round 2"), (10, "Fight: round 1 stays open")])
def test_skipping_ahead_is_told_under_a_title(danger, title):
    table = Sigmata().combat().danger(Bl3nd3r=danger)
    assert "Wren's turn in round 1 is skipped" in table.next_round()
    assert table.messages.public[0][1].title == title


def test_a_round_held_by_an_open_fate_says_so():
    table = Sigmata().combat().danger(Bl3nd3r=10)
    table.next_round()
    table.do(ANA, AcceptOutcome())
    assert "/scene fate" in table.refusal(GM, NextRound())
