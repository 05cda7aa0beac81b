"""Decompression and the bends."""

import pytest

from rules.challenges.dangers.vacuum_and_pressure import Bends, Decompression
from rules.challenges.sheets.harm import Clear
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA


def test_vacuum():
    table = Crew()
    table.open(Decompression, cold="1 minute")
    table.roll(7, 6)
    assert (table.jo.damage, table.has()) == (10, ["Grave Wound", "Ruptured Senses"])
    assert [each.name for each in table.state.tasks] == ["The bends", "Suffocation", "Cold"]
    assert not any(each.default for each in table.campaign.decisions)
    table.roll(2, task="the bends")
    assert (table.has()[-1], table.state.tasks) == ("Dead", [])
    assert "Only a GM" in table.refusal(ANA, Clear(consequence="Dead"))


@pytest.mark.parametrize(
    ("tn", "dice", "fatigue", "has"), [(7, [9], 0, []), (7, [8, 4], 4, []), (16, [8, 4], 4, ["Unconscious"])]
)
def test_the_bends(tn, dice, fatigue, has):
    table = Crew()
    table.open(Bends, tn=tn)
    table.roll(*dice)
    assert (table.jo.fatigue, table.has()) == (fatigue, has)
