"""Opening and ending challenges with no command."""

import pytest

from rules.challenges.computers.administrators_and_tracing import AddMachine
from rules.challenges.computers.hacking import Hack
from rules.challenges.gravity.changing import SetGravity
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.maladies.resisting import Malady
from tests.rules.challenges.crew import Crew, hackers
from tests.support.tabletop import ANA, GM


def test_a_gm_has_a_button_to_end_what_its_player_cannot():
    table = Crew()
    table.do(ANA, Malady(template="Mild Poison"))
    assert "is over" in table.decide(GM, "End Mild Poison", "End it")


def test_a_gm_calls_the_next_interval_and_play_waits_for_it():
    table = Crew()
    table.do(GM, Hazard(character="Jo", hazard="Thirst"))
    table.roll(10)
    assert not any(each.waits for each in table.campaign.decisions)
    table.decide(GM, "Set a challenge", "The next test", "Thirst, for Jo")
    assert table.messages.public[0][1].pings == [ANA]
    assert "Jo: Thirst" not in table.labels(GM)
    table.decide(ANA, "Jo: Thirst", "Roll", dice=[10])
    assert (table.jo.fatigue, any(each.waits for each in table.campaign.decisions)) == (2, False)


def test_a_gm_changes_the_world_by_buttons():
    table = Crew()
    table.decide(GM, "Set a challenge", "Everyone", "Gravity", written={"g": "0.38 G"})
    table.decide(GM, "Set a challenge", "Everyone", "A machine to hack", "Pro", "Bridge", written={"name": "Relay"})
    relay = table.state.machines["Relay"]
    assert (table.state.gravity, relay.security, relay.network) == (0.38, "pro", "bridge")


def test_a_route_with_no_bridge_is_left_out_and_a_public_machine_needs_no_touch():
    table = hackers()
    table.do(GM, AddMachine(name="Shop", security="basic"))
    for machine in ("Shop", "Vault"):
        table.open(Hack, machine=machine, physical=True)
        table.roll(10)
        table.roll(10)
    route = ["Through Shop", "Through Vault", "Try for user access"]
    table.decide(ANA, "Tests and bonds", "Begin a challenge", "Hack", *route)
    (hack,) = table.state.tasks
    assert (hack.machine, hack.chain, hack.physical) == ("Relay", [], False)


@pytest.mark.parametrize(
    ("answers", "written", "said"),
    [
        (["Opposed test", "Athletics", "Kit"], {}, "Kit tests Speed/Athletics"),
        (["Extended action", "Medicine", "Perception"], {"title": "T", "tn": "9", "goal": "7"}, "Tally 0 of 7"),
        (["Dogfight"], {"tn": "12"}, "Tally 0 of 10"),
        (["Sneak", "Kit", "Within 5 meters"], {}, "Kit tests Perception/Awareness"),
        (["Engineer", "Murderbot"], {"offset": "50", "_flags": ""}, "2 banes"),
        (["Decrypt", "Pro"], {"computer": "5", "exploits": "3"}, "4.8 hours"),
        (["Hack", "Through Relay", "Try for root access"], None, "1 bane (chain)"),
        (["Leap", "Leap"], None, "TN 12"),
        (["Put someone in stasis", "Jo"], None, "Stasis for Jo"),
    ],
)
def test_beginning_a_challenge_by_buttons(answers, written, said):
    table = hackers()
    table.do(GM, SetGravity(g=0))
    table.open(Hack, machine="Relay")
    table.roll(10)
    table.roll(10)
    assert said in table.decide(ANA, "Tests and bonds", "Begin a challenge", *answers, written=written)


@pytest.mark.parametrize(
    ("answers", "written", "said"),
    [
        (["A test", "A plain test", "TN 12", "Stealth"], {"clue": "Ash", "_more": "banes: 1"}, "TN 12, with 1 bane"),
        (["A hazard", "Suffocation", "They held their breath"], {}, "comes at 6 rounds"),
        (["A hazard", "Cold"], {"interval": "1 hour"}, "TN 16"),
        (["A poison or disease", "Deadly Poison"], {}, "TN 18"),
        (["A fall"], {"meters": "12", "factor": "1.5"}, "faces 9 damage"),
        (["A collision"], {"speed": "8"}, "faces 4 damage"),
        (["Harm"], {"damage": "3"}, "damage 0 → 3"),
    ],
)
def test_a_gm_sets_a_challenge_by_buttons(answers, written, said):
    assert said in Crew().decide(GM, "Set a challenge", "Jo", *answers, written=written)


def test_symptoms_by_buttons():
    table = Crew()
    table.decide(GM, "Set a challenge", "Jo", "A poison or disease", "Mild Disease", "Coughing", "Headache")
    table.roll(1)
    assert table.has() == ["Coughing (Mild Disease)", "Headache (Mild Disease)"]


def test_stasis_by_buttons():
    table = Crew()
    table.decide(GM, "Set a challenge", "Jo", "A longer challenge", "Put someone in stasis", "Kit")
    table.roll(4)
    assert "aged 9 days" in table.decide(GM, "Set a challenge", "Kit", "Waking from stasis", written={"days": "90"})


def test_a_player_can_face_a_danger_by_button_as_by_command():
    by_button, by_command = Crew(), Crew()
    told = by_button.decide(ANA, "Tests and bonds", "Face a danger", "A poison or disease", "Mild Poison", written={})
    assert told == by_command.do(ANA, Malady(template="Mild Poison"))
    assert "Mild Poison" in told
