"""Opening and ending challenges with no command."""

import pytest

from rules.challenges.surroundings import SetGravity
from rules.challenges.tasks.computers import Hack
from rules.challenges.tasks.ordeals import Malady
from tests.rules.challenges.crew import Crew, hackers
from tests.support.tabletop import ANA, GM


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        (["Opposed test", "Athletics", "Speed", "Kit"], "Kit tests Speed/Athletics"),
        (["Extended action", "Medicine", "Perception", "TN 9"], "Tally 0 of 7"),
        (["Sneak", "Past Kit"], "Kit tests Perception/Awareness"),
        (["Engineer", "Murderbot", "50%", "Go without"], "2 banes"),
        (["Decrypt", "Pro", "Computer 5", "3 exploits"], "4.8 hours"),
        (["Hack", "Through Relay", "Try for root access"], "1 bane (chain)"),
        (["Leap", "Leap"], "TN 12"),
    ],
)
def test_beginning_a_challenge_by_buttons(answers, said):
    table = hackers()
    table.do(GM, SetGravity(g=0))
    table.open(Hack, machine="Relay")
    table.roll(10)
    table.roll(10)
    assert said in table.decide(
        ANA, "Tests and bonds", "Begin a challenge", *answers, written={"title": "T", "goal": "7"}
    )


def test_a_gm_has_a_button_to_end_what_its_player_cannot():
    table = Crew()
    table.do(ANA, Malady(template="Mild Poison"))
    assert "is over" in table.decide(GM, "End Mild Poison", "End it")


@pytest.mark.parametrize(
    ("answers", "written", "said"),
    [
        (["A test", "Stealth", "Dexterity", "TN 12", "1 bane"], {"clue": "Ash"}, "TN 12, with 1 bane"),
        (["A hazard", "Suffocation", "Yes"], {"interval": "1 round"}, "comes at 6 rounds"),
        (["A hazard", "Cold"], {"interval": "1 hour"}, "TN 16"),
        (["A poison or disease", "Deadly Poison"], None, "TN 18"),
        (["A fall"], {"meters": "12"}, "faces 6 damage"),
        (["A collision"], {"speed": "8"}, "faces 4 damage"),
        (["Harm"], {"damage": "3", "fatigue": "0"}, "damage 0 → 3"),
    ],
)
def test_a_gm_sets_a_challenge_by_buttons(answers, written, said):
    assert said in Crew().decide(GM, "Set a challenge", "Jo", *answers, written=written)
