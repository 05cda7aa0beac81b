"""Drawing up a Block Wars map, by the book's rules for building one."""

from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Title, fold, join, pick
from rules.sigmata.acting import SigmataAction
from rules.sigmata.campaign.block_wars import the_city
from rules.sigmata.campaign.city import FOOTHOLDS, SPOTS, STOCK, City, Resource
from rules.sigmata.campaign.missions import busy, make_way
from rules.sigmata.state import State

Mode = Literal["ongoing", "fresh", "map"]
MODES: dict[Mode, str] = {
    "ongoing": "Signal Strength and Loyalty freeze where they are.",
    "fresh": "Signal Strength 3, and every faction at Loyalty 3 with one wave.",
    "map": "Only the map, which a GM marks. The War Room carries on.",
}
FRESH = 3

_SPELLINGS: dict[str, Resource] = {resource: resource for resource in STOCK}
_SPELLINGS |= {"AA": "anti-aircraft", "anti aircraft": "anti-aircraft", "tower": "signal tower"}


class Plan(BaseModel):
    name: str
    nodes: list[str]
    blocks: list[str]
    foothold: str


@cache
def cities() -> dict[str, Plan]:
    plans = yaml.safe_load(files(__package__).joinpath("cities.yaml").read_bytes())
    return {plan["name"]: Plan(**plan) for plan in plans}


def usual_blocks() -> list[str]:
    return cities()["Los Angeles"].blocks


def cannot_build(state: State) -> str | None:
    if state.war.city:
        return f"There is already a map, of {state.war.city.name}. Put it away with /blockwars end."
    return None


def cannot_freeze(state: State) -> str | None:
    if state.war.fallouts or state.war.blame:
        return "First settle what the pillars owe. /turn shows it."
    return busy(state)


class BuildCity(SigmataAction):
    """With no nodes, the city is a ready-made one."""

    seat = "gm"

    city: Title
    mode: Mode = "ongoing"
    nodes: list[Title] = []
    blocks: list[str] = []
    foothold: str | None = None

    def apply(self, state: State, play: Play) -> None:
        war, rules = state.war, self.mode != "map"
        if obstacle := cannot_build(state) or (cannot_freeze(state) if rules else None):
            raise RuleError(obstacle)
        city = self._city(play.id, FRESH if self.mode == "fresh" else war.strength)
        if rules:
            make_way(state, play)
            war.eyeops = None
        war.city = city
        war.open_room(play)
        for faction in war.factions.values() if self.mode == "fresh" else ():
            faction.loyalty, faction.waves = FRESH, 1
        play.headline(f"{'Block Wars' if rules else 'The map'}: {city.name}", "mixed")
        play.note(f"The Resistance holds {city.nodes[city.held[0]]}. {MODES[self.mode]}")

    def _city(self, city_id: int, strength: int) -> City:
        if self.nodes:
            plan = Plan(name=self.city, nodes=self.nodes, blocks=usual_blocks(), foothold="2")
        else:
            plan = pick(self.city, cities(), "a ready-made city, and no nodes of your own were given")
        blocks = [pick(typed, _SPELLINGS, "a kind of block") for typed in self.blocks or plan.blocks]
        if len(plan.nodes) != len(SPOTS):
            raise RuleError(f"A map has {len(SPOTS)} nodes, not {len(plan.nodes)}. Part their names with “;”.")
        if twice := [name for name in plan.nodes if [*map(fold, plan.nodes)].count(fold(name)) > 1]:
            raise RuleError(f"Two nodes are called {twice[0]}.")
        if (found := Counter(blocks)) != STOCK:
            wrong = (f"{found[each]} {each} where it needs {due}" for each, due in STOCK.items() if found[each] != due)
            raise RuleError(f"The map has {join(wrong)}.")
        city = City(
            id=city_id,
            name=plan.name,
            nodes=plan.nodes,
            blocks=blocks,
            held=[],
            rules=self.mode != "map",
            strength=strength,
        )
        if (foothold := city.node(self.foothold or plan.foothold)) not in FOOTHOLDS:
            legal = join((city.nodes[node] for node in FOOTHOLDS), "or")
            raise RuleError(f"A foothold is on the outer ring, and is no supply node. Choose {legal}.")
        city.held = [foothold]
        return city


def cannot_put_away(state: State) -> str | None:
    return busy(state) if the_city(state).rules else None


class PutAway(SigmataAction):
    seat = "gm"

    def apply(self, state: State, play: Play) -> None:
        if obstacle := cannot_put_away(state):
            raise RuleError(obstacle)
        play.headline(f"The map of {the_city(state).name} is put away")
        state.war.city = None
