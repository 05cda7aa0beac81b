"""Plain tests, situations and clues."""

import pytest

from cogs.challenges import GAME
from rules.challenges.rolls.open_challenges import Roll
from rules.challenges.rolls.single_tests_and_clues import PlainTest, QuickTest
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN, GM


def test_a_plain_test():
    table = Crew()
    assert "= 12 against TN 10" in table.do(ANA, QuickTest(skill="stealth", tn=10), [6])
    assert "= 8 against TN 10" in table.do(BEN, QuickTest(skill="stealth", tn=10), [6])
    assert "= 11 against TN 10" in table.do(BEN, QuickTest(stat="endurance", tn=10), [6])
    assert "critical failure" in table.do(ANA, QuickTest(skill="Stealth", tn=5, banes=2, boons=1), [1, 1])
    assert "= 15" in table.do(ANA, QuickTest(skill="Stealth", tn=10, edge=True), [2, 9])
    assert (table.jo.edge, table.state.tasks) == (2, [])
    table["challenges.sheets.Jo.edge"] = 0
    assert "no Edge" in table.refusal(ANA, QuickTest(skill="Stealth", tn=10, edge=True))
    assert "not your character" in table.refusal(BEN, QuickTest(character="jo", stat="speed", tn=10))
    assert "Name the stat" in table.refusal(ANA, QuickTest(skill="Juggling", tn=10))


@pytest.mark.parametrize(
    ("die", "complication", "has"), [(4, "Visitors", []), (3, "Visitors", []), (3, "", ["Stressed"])]
)
def test_jiri_finds_the_clue_whatever_he_rolls(die, complication, has):
    table = Crew()
    table.open(PlainTest, skill="Socializing", tn=10, clue="Noises", complication=complication)
    assert "Noises" not in table.messages.public[0][1].text
    assert "Noises" not in table.campaign.view(GAME.rules, table.campaign.table.viewer(ANA)).model_dump_json()
    told = table.roll(die)
    assert ("Noises" in told, "Visitors" in told, table.has()) == (True, bool(complication) and die < 4, has)


def test_situations():
    table = Crew()
    table.open(PlainTest, situation="socializing", tn=12, conditions=["outsider", "Appeal", "bribe"])
    assert "success, Margin 2" in table.roll(2, 8)
    assert "not a condition" in table.refusal(ANA, PlainTest(situation="Persuasion", tn=9, conditions=["Outsider"]))
    table.open(PlainTest, situation="Swimming")
    assert "moves 2" in table.roll(6)
    assert "Determination/Language" in table.open(PlainTest, situation="Research (archives)", tn=10)


def test_a_gm_who_rolls_for_a_player_is_named_but_not_one_who_sets_the_test():
    table = Crew()
    assert "did this for" not in table.open(PlainTest, stat="speed", tn=10)
    assert "gm, a GM, did this for ana." in table.do(GM, Roll(character="Jo", edge=True))
