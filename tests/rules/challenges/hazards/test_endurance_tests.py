"""Hazards that are tested again and again."""

import pytest

from rules.challenges.gravity.changing import SetGravity
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.rolls.open_challenges import Close, Roll
from rules.challenges.sheets.editing import Create
from rules.challenges.sheets.harm import Heal
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN, GM


@pytest.mark.parametrize(
    ("hazard", "options", "first", "held"),
    [
        ("Sleep deprivation", {}, "16 hours", True),
        ("Hunger", {}, "5 days", True),
        ("Thirst", {}, "1 day", True),
        ("Cold", {"interval": "2 hours"}, "2 hours", True),
        ("Heat", {"interval": "1 minute"}, "1 minute", True),
        ("Suffocation", {}, "1 round", False),
        ("Suffocation", {"breath": True}, "6 rounds", False),
    ],
)
def test_hazards_cost_their_margin_in_fatigue(hazard, options, first, held):
    table = Crew()
    assert f"comes at {first}." in table.open(Hazard, hazard=hazard, **options)
    table.roll(8)
    assert table.jo.fatigue == 3
    if held:
        assert "cannot heal" in table.refusal(ANA, Heal(fatigue=3))
        table.do(GM, Close(task=hazard))
    table.do(ANA, Heal(fatigue=3))
    assert table.jo.fatigue == 0


def test_each_of_a_party_can_name_the_hazard_that_they_share():
    table = Crew()
    table.do(GM, Create(name="Guard"))
    for name in ("Jo", "Kit", "Guard"):
        table.do(GM, Hazard(character=name, hazard="Thirst"))
    table.do(GM, Roll(task="Thirst"), [10])
    table.do(BEN, Roll(task="thirst"), [9])
    assert [each.fatigue for each in table.state.sheets.values()] == [1, 2, 0]
    table.do(GM, Close(task="Thirst 3"))
    table.do(GM, Close(task="Thirst"))
    assert [each.character for each in table.state.tasks] == ["Kit"]
    table.do(GM, Close())
    assert not table.state.tasks


def test_high_gravity():
    table = Crew()
    assert "5 g or more" in table.refusal(ANA, Hazard(hazard="Crushing gravity"))
    table.do(GM, SetGravity(g=5))
    table.open(Hazard, hazard="Crushing gravity")
    table.roll(9, 4)
    assert (table.jo.damage, table.has()) == (3, ["Unconscious"])
    table["challenges.sheets.Jo.adapted"] = "true"
    table.open(Hazard, hazard="High-g exertion")
    table.roll(5, task="High-g exertion")
    assert table.jo.fatigue == 2
