"""Maladies, hazards and high gravity."""

import pytest

from rules.challenges.harm import Clear, Heal
from rules.challenges.rolling import Close, QuickTest, Roll
from rules.challenges.roster import Create
from rules.challenges.surroundings import SetGravity
from rules.challenges.tasks.ordeals import Hazard, Malady
from rules.challenges.world import band, pace
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN, GM


@pytest.mark.parametrize(
    ("template", "tn", "damage"),
    [
        ("Mild Disease", 12, 0),
        ("Moderate Disease", 12, 2),
        ("Severe Disease", 14, 7),
        ("Deadly Disease", 16, 9),
        ("Mild Poison", 12, 2),
        ("Moderate Poison", 14, 7),
        ("Severe Poison", 16, 9),
        ("Deadly Poison", 18, 11),
    ],
)
def test_malady_templates(template, tn, damage):
    table = Crew()
    assert f"TN {tn}" in table.open(Malady, template=template)
    table.roll(2)
    assert table.jo.damage == damage


def test_symptoms_hinder_until_recovery():
    table = Crew()
    table.open(
        Malady, template="Mild Disease", title="Flu", symptoms=["coughing", "Convulsion"], vectors=["Inhalation"]
    )
    table.roll(1)
    table.roll(1)
    assert table.has() == ["Hindered (Flu)", "Coughing (Flu)"]
    assert "1 bane (Coughing)" in table.do(ANA, QuickTest(skill="Stealth", tn=10), [5, 5])
    assert "Only a GM" in table.refusal(ANA, Close())
    table.roll(10)
    table.roll(9)
    assert (table.has(), table.state.tasks) == ([], [])


def test_a_transient_malady_passes_but_its_grave_wound_keeps_the_symptoms():
    table = Crew()
    table.open(Malady, template="Mild Poison", title="Venom", symptoms=["Headache"], extra=1, transient=True)
    for _ in range(3):
        table.roll(1)
    assert (table.jo.damage, table.state.tasks, table.has()) == (12, [], ["Headache (Venom)", "Grave Wound (Venom)"])
    table.do(ANA, Clear(consequence="grave wound"))
    assert table.has() == []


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


@pytest.mark.parametrize(
    ("g", "name", "move"),
    [(0.09, "micro", 2), (0.1, "low", 10), (0.5, "normal", 5), (1.2, "high", 4), (2, "high", 3), (3.9, "high", 2)],
)
def test_gravity_bands(g, name, move):
    assert (band(g), pace(Crew().jo, g)) == (name, move)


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
