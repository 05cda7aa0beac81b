"""Falls and collisions."""

import pytest

from rules.challenges.dangers.falls_and_collisions import Collision, Fall
from rules.challenges.dangers.stasis import Stasis
from rules.challenges.gravity.changing import SetGravity
from rules.challenges.rolls.open_challenges import Roll
from rules.challenges.sheets.harm import Harm
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, BEN, GM


@pytest.mark.parametrize(
    ("g", "size", "options", "die", "damage"),
    [
        (1, 0, {"meters": 13}, 1, 6),
        (1, 0, {"meters": 13}, 8, 2),
        (1, 0, {"meters": 2}, 10, 0),
        (1, 0, {"meters": 500}, 1, 30),
        (1, 0, {"meters": 500, "airless": True}, 1, 250),
        (0.3, 0, {"meters": 20}, 1, 5),
        (0, 0, {"meters": 20, "factor": 0.2}, 1, 2),
        (1, 0, {"meters": 10, "factor": 1.4}, 1, 7),
        (1, 1, {"meters": 14}, 1, 7),
        (1, 3, {"meters": 14}, 1, 21),
        (1, -2, {"meters": 14}, 1, 3),
    ],
)
def test_falls(g, size, options, die, damage):
    table = Crew()
    table.do(GM, SetGravity(g=g))
    table["challenges.sheets.Jo.size"] = size
    table.open(Fall, **options)
    table.roll(die)
    assert table.jo.damage == damage


@pytest.mark.parametrize(("kit", "damage"), [(0, [7, 7]), (3, [14, 21])])
def test_collisions_scale_only_when_both_are_large(kit, damage):
    table = Crew()
    table["challenges.sheets.Jo.size"], table["challenges.sheets.Kit.size"] = 2, kit
    table.open(Collision, speed=10, oncoming=5, other="Kit")
    table.roll(1)
    table.do(BEN, Roll(), [1])
    assert [each.damage for each in table.state.sheets.values()] == damage


@pytest.mark.parametrize(("house_rule", "damage"), [("true", 20), ("false", 10)])
def test_high_gravity_multiplies_a_fall(house_rule, damage):
    table = Crew()
    table.do(GM, SetGravity(g=2))
    table["house.challenges-falls"] = house_rule
    assert f"faces {damage} damage" in table.open(Fall, meters=20)


def test_nobody_falls_in_microgravity():
    table = Crew()
    table.do(GM, SetGravity(g=0))
    assert "Nobody falls" in table.refusal(GM, Fall(character="Jo", meters=20))


def test_only_a_gm_crashes_one_players_character_into_anothers():
    assert "Only a GM" in Crew().refusal(ANA, Collision(speed=100, other="Kit"))


def test_a_death_spares_nobody_else_a_collision_and_the_dead_do_not_burn():
    table = Crew()
    table.open(Collision, speed=10, other="Kit")
    for consequence in ("Bleeding (Burning)", "Dead"):
        table.do(GM, Harm(character="Kit", consequence=consequence))
    assert (table.state.tasks[0].rollers, table.labels(BEN)) == (["Jo"], ["Tests and bonds"])
    assert "is dead" in table.refusal(GM, Stasis(character="Jo", passenger="Kit"))
