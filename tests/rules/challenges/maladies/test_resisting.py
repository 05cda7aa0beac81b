"""Poisons and diseases."""

import pytest

from rules.challenges.maladies.resisting import Malady
from rules.challenges.rolls.open_challenges import Close
from rules.challenges.rolls.single_tests_and_clues import QuickTest
from rules.challenges.sheets.harm import Clear
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA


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
