"""Opposed tests."""

import pytest

from rules.challenges.rolls.open_challenges import Close, Roll
from rules.challenges.rolls.opposed import Opposed
from rules.challenges.sheets.editing import Remove
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN


@pytest.mark.parametrize(("die", "winner"), [(4, "Kit wins the tie"), (5, "Jo wins, 11 to 10")])
def test_the_defender_wins_ties_and_either_side_rolls_first(die, winner):
    table = Crew()
    table.do(ANA, Opposed(skill="Athletics", defender="kit"))
    assert "still in" in table.refusal(BEN, Remove(character="Kit"))
    table.do(BEN, Roll(), [8])
    assert winner in table.roll(die)


def test_a_defender_may_decline_a_players_opposed_test_but_not_a_gms():
    table = Crew()
    table.do(ANA, Opposed(stat="speed", defender="Kit"))
    assert "Kit declines" in table.decide(BEN, "Kit: Opposed Speed", "Decline")
    table.open(Opposed, stat="speed", defender="Kit")
    assert "Only a GM" in table.refusal(BEN, Close())
