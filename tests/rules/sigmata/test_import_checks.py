"""A stored state that refers to something unknown does not load."""

import json
from functools import reduce
from operator import getitem

import pytest

from rules.sigmata.block_wars.block_builder import BuildCity
from rules.sigmata.game import RULES
from rules.sigmata.scenes.drafts import DraftEvasion
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import GM


@pytest.fixture(scope="module")
def stored():
    table = Sigmata()
    table.do(GM, BuildCity(city="Chicago", mode="map"))
    table.do(GM, DraftEvasion(title="Later", alarm=1, navpoints=["Gate"]))
    return table.fight(soldier("Guard"), Wren="G").state.model_dump_json()


@pytest.mark.parametrize(
    ("path", "value", "problem"),
    [
        (("characters", "Bl3nd3r", "blades", 0), "Snake Eye", "“Snake Eye” is not a blade"),
        (("characters", "Wren", "powers"), {"Flight": 2}, "“Flight” is not a talent"),
        (("characters", "Wren", "like"), {"Lucky": "Luck"}, "“Luck” is not a talent"),
        (("characters", "Bl3nd3r", "ultimate"), "Doom", "is not an Ultimate"),
        (("characters", "Wren", "tactics"), {"storm": 2}, "lacks a tactic"),
        (("characters", "Wren", "tactics", "storm"), 6, "is not a tactic's rating"),
        (("characters", "Wren", "ordnance", 0, "weapon"), "AR", "is not ordnance"),
        (("characters", "Wren", "in_scene", "triggered"), {"Kit": 1}, "relationships"),
        (("characters", "Wren", "handle"), "Robin", "under another handle"),
        (("characters", "Wren", "fatigue"), 11, "is not a level of fatigue"),
        (("war", "fighters"), 11, "is not a pillar's rating"),
        (("war", "history"), [], "no history"),
        (("war", "city", "nodes"), ["Pilsen"], "16 nodes and 9 blocks"),
        (("war", "eyeops"), {"id": 1, "regime": "ci", "picked_mission": ["mob", "favor"]}, "is not a faction"),
        (("house", "loyalty_die"), 1, "two sides or more"),
        (("downtime",), {"id": 1, "talks": [{"members": [], "stokes": {}}]}, "has nobody in it"),
        (("secrets", "Wren", "affinity"), "mob", "is not a faction"),
        (("scenes", 0, "cast", 0), "Kit", "is not a character"),
        (("scenes", 0, "threats", "Guard", "weapons"), ["Bow"], "is not a weapon"),
        (("drafts", 0, "navpoints"), [], "has no navpoints"),
        (("war", "fallouts"), ["mob"], "is not a faction"),
        (("war", "order"), {"id": 1, "item": "Tank", "character": "Wren"}, "price list"),
        (("war", "city", "held"), [16], "is not a node"),
        (("hack", "entries"), {"blades": {"Fang": {"like": "Tooth"}}}, "book's blades"),
        (("downtime",), {"id": 1, "invitations": [{"id": 1, "host": "Wren", "guest": "Kit"}]}, "is not a character"),
    ],
)
def test_it_is_refused_by_name(stored, path, value, problem):
    data = json.loads(stored)
    reduce(getitem, path[:-1], data)[path[-1]] = value
    with pytest.raises(ValueError, match=problem):
        RULES.check_import(RULES.load(RULES.format, json.dumps(data)))
