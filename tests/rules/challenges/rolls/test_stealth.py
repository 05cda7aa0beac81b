"""Sneaking."""

from rules.challenges.rolls.single_tests_and_clues import QuickTest
from rules.challenges.rolls.stealth import Sneak
from rules.challenges.sheets.editing import Create
from rules.challenges.sheets.harm import Harm
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN, GM


def test_stealth():
    table = Crew()
    table.open(Sneak)
    assert "unseen" in table.roll(6)
    table.open(Sneak, group=["Kit"], rating=7)
    assert "now active" in table.roll(9, 5)
    assert "spotted" in table.roll(9, 5, 4)
    assert "opponent" in table.refusal(ANA, Sneak(close_by=True))
    assert "Kit tests Perception/Awareness" in table.open(Sneak, close_by=True, defender="Kit")


def test_the_dead_are_not_counted():
    table = Crew()
    table.open(Sneak, group=["Kit"])
    table.do(GM, Harm(character="Kit", consequence="Dead"))
    assert "unseen" in table.roll(6)  # one die, so no bane for Kit
    table.do(BEN, Create(name="Lee"))
    assert "Lee: Speed" in table.do(BEN, QuickTest(stat="speed", tn=10))
