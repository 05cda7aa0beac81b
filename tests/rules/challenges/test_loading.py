"""Stored states that name something unknown."""

import pytest

from rules.challenges.computers.hacking import Hack
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.maladies.resisting import Malady
from rules.challenges.rolls.single_tests_and_clues import PlainTest
from tests.rules.challenges.crew import hackers
from tests.support.toolkits import check_does_not_load


@pytest.mark.parametrize(
    "place",
    [
        '"hazard":"Thirst',
        '"template":"Mild Poison',
        '"symptoms":["Headache',
        '"situation":"Persuasion',
        '"conditions":["Bribe',
        '"machine":"Relay',
        '"rollers":["Jo',
        '"name":"Kit',
    ],
)
def test_an_unknown_name_does_not_load(place):
    table = hackers()
    table.open(Hazard, hazard="Thirst")
    table.open(Malady, template="Mild Poison", symptoms=["Headache"])
    table.open(PlainTest, situation="Persuasion", conditions=["Bribe"], tn=10)
    table.open(Hack, machine="Relay")
    check_does_not_load(table, place)


def test_a_hack_that_was_stored_in_format_1_keeps_its_goal():
    table = hackers()
    table.open(Hack, machine="Relay", root=True)
    stored = table.state.model_dump_json().replace('"root":true', '"goal":"root"')
    assert '"goal"' in stored
    assert table.rules.load(1, stored) == table.state
