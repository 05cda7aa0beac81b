"""Rolling a pool, what its hits can buy, and what each Trick does."""

import pytest

from rules.core.decisions import walk
from rules.large_units.battles.rounds import Join
from rules.large_units.battles.turns import Declare
from rules.large_units.tricks.buying_menu import Spend
from rules.large_units.units.creation import Create
from tests.rules.large_units.field import PLAIN, Field
from tests.support.tabletop import ANA, GM


def test_eights_and_nines_are_one_hit_and_tens_two():
    table = Field()
    table.do(ANA, Declare(pool="primary"), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    assert table["units.Marines.hits"] == 4
    assert "has rolled" in table.refusal(ANA, Declare(pool="primary"))
    assert "not your unit" in table.refusal(ANA, Declare(unit="Rig", pool="primary"))


@pytest.mark.parametrize(("pool", "evasions"), [("primary", 1), ("secondary", 3), ("desperation", 3)])
def test_half_the_hits_rounded_up_are_bound_to_the_pool(pool, evasions):
    table = Field()
    table.roll(7, pool)
    assert table.most()["Evasive Maneuvers"] == evasions


def test_enhancement_is_only_for_trained_types_on_trained_rolls_that_hit():
    table = Field(enhancement=4)
    table["units.Marines.injuries"] = 8
    table.roll(1)
    assert table.most()["Evasive Maneuvers"] == 2
    assert "2 for reinforce" in table.refusal(ANA, Spend(tricks=["Repair and Bolster"]))
    table.spend()
    table.next()
    table.roll(1, "desperation")
    assert table.most() == {"Inflict Damage": 1, "Fog of War": 1}
    table.spend()
    table.next()
    assert "buys nothing" in table.roll(0)


@pytest.mark.parametrize(
    ("power", "durability", "hits", "damage"),
    [(1, 1, 2, 0), (1, 1, 3, 1), (1, 1, 6, 2), (1, 1, 20, 3), (1, 3, 4, 0), (1, 3, 5, 1), (4, 1, 1, 4), (4, 1, 0, 0)],
)
def test_attacks_pay_defense_and_weigh_power_against_durability(power, durability, hits, damage):
    table = Field({"defense": 3, "durability": durability}, power=power)
    table.roll(hits, auto=True)
    assert table["units.Rig.injuries"] == 9 - damage


def test_without_the_house_rule_equals_cannot_inflict_damage():
    table = Field()
    table["house.units-least-damage"] = 0
    table.roll(4)
    assert "Inflict Damage" not in table.most()


@pytest.mark.parametrize(("intellect", "fog"), [(1, 1), (2, 2), (5, 3)])
def test_caps(intellect, fog):
    table = Field(intellect=intellect, durability=2)
    table["units.Marines.injuries"], table["units.Marines.visuals"] = 5, 3
    table.roll(16, "secondary")
    most = table.most()
    assert (most["Fog of War"], most["Target Visuals"], most["Fresh Intel"]) == (fog, intellect, fog)
    assert (most["Critical"], most["Repair and Bolster"]) == (2, 2)
    assert "at most 2 times" in table.refusal(ANA, Spend(tricks=["critical"] * 3))


@pytest.mark.parametrize(
    ("mine", "theirs", "found", "evasions"), [(1, 1, 3, 3), (2, 1, 4, 4), (1, 2, 2, 2), (1, 3, 1, 2)]
)
def test_intellect_and_speed_are_relative(mine, theirs, found, evasions):
    table = Field({"intellect": theirs, "speed": theirs}, intellect=mine, speed=mine)
    table.roll(6, "secondary")
    assert (table.most()["Identify Vulnerability"], table.most()["Evasive Maneuvers"]) == (found, evasions)


def test_advantage_in_intellect_pays_only_for_identifying():
    table = Field(intellect=3)
    table.roll(1, "secondary")
    assert (table.most()["Identify Vulnerability"], table.most()["Fog of War"]) == (2, 1)


@pytest.mark.parametrize("marines_go_first_next", [True, False])
def test_evasion_meets_each_enemys_next_roll_whatever_the_order(marines_go_first_next):
    table = Field()
    table.do(GM, Create(name="Guards", **PLAIN))
    table.do(GM, Join(unit="Guards"))
    table.roll(4, "secondary", target="Rig")
    table.spend("Evasive Maneuvers ×2")
    table.roll(2, unit="Rig")
    assert "Inflict Damage" not in table.most("Rig")
    table.spend(unit="Rig")
    table.next()
    if marines_go_first_next:
        table.roll(0, target="Rig")
    table.roll(2, unit="Rig", auto=True)
    assert (table["units.Marines.injuries"], table["units.Marines.evasion"]) == (8, 2)
    table.roll(2, unit="Guards", auto=True)
    assert (table["units.Marines.injuries"], table["units.Marines.evasion"]) == (8, 0)


@pytest.mark.parametrize("typed", ["Inflict Damage ×2", "inflict damage x2", "Inflict Damage × 2"])
def test_a_trick_can_be_typed_with_its_count(typed):
    table = Field(power=3)
    table.roll(1)
    table.spend(typed)
    assert table["units.Rig.injuries"] == 7


def test_the_bot_spends_nothing_more_on_a_unit_that_it_takes_out():
    table = Field()
    table["units.Rig.injuries"] = 1
    told = table.roll(8, auto=True)
    assert [trick in told for trick in ("Inflict Damage", "Critical", "Fog of War")] == [True, False, False]


def test_unresolved_fog_is_damage():
    table = Field(intellect=3)
    table.roll(3, "secondary")
    table.spend(*["Fog of War"] * 3)
    table.roll(2, "desperation", "Rig")
    table.spend("Resolve Complication", unit="Rig")
    assert (table["units.Rig.injuries"], table["units.Rig.complication"]) == (7, 0)


def test_target_visuals_last_until_fresh_intel():
    table = Field()
    table.roll(2, "secondary")
    table.spend("Target Visuals")
    table.next()
    table.roll(5, "desperation", "Rig")
    assert table.most("Rig")["Identify Vulnerability"] == 1
    table.spend("Fresh Intel", "Fog of War", unit="Rig")
    assert table["units.Rig.visuals"] == 0


def test_the_select_offers_only_what_is_left():
    table = Field()
    table.roll(4)
    decision = next(each for each in table.campaign.decisions if each.label == "Marines: divide hits")
    step = walk(decision, []).next
    critical = next(each for each in step.options if each.label == "Critical")
    assert critical.detail.startswith("Costs 4 ")
    assert [each.label for each in walk(decision, [step.mark(critical)]).next.options] == ["Finish", "Inflict Damage"]


def test_the_select_says_why_prices_differ_from_the_tables():
    table = Field({"defense": 3}, power=2, speed=3)
    table.roll(4)
    question = walk(table.campaign.decisions_for(ANA)[0], []).next.question
    assert question.splitlines()[1:] == [
        "Difficulty, paid once: Attack 3.",
        "Advantage pays: Attack 2, Evasive Maneuvers 4.",
    ]
