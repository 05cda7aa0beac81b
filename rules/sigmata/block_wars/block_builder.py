"""Drawing up a Block Wars map by the book's rules, marking it by hand, and putting it away."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import Annotated, Literal

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.decisions import Branch, Option, Steps, ask, choose, confirm
from rules.core.errors import RuleError, refuse_if
from rules.core.files import packaged
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Title, fold, join, pick
from rules.core.table import Table
from rules.sigmata.actions import Context, GmAction
from rules.sigmata.block_wars.nodes_and_blocks import BLOCKS, NEIGHBOURS, SPOTS, City, Resource, list_blocks
from rules.sigmata.block_wars.resistance_moves import node_options, the_city
from rules.sigmata.state import State
from rules.sigmata.war.missions import cannot_move_on, close_plain_mission
from rules.sigmata.war.stakes import set_holder

Mode = Literal["ongoing", "fresh", "map"]
MODES: dict[Mode, str] = {
    "ongoing": "Signal Strength and Loyalty freeze where they are.",
    "fresh": "Signal Strength 3, and every faction at Loyalty 3 with one wave.",
    "map": "Only the map, which a GM marks. The War Room carries on.",
}
FRESH = 3
"""Signal Strength and each faction's Loyalty, when a campaign begins as a Block War."""
BLOCK_COUNTS: dict[Resource, int] = {"capital": 1, "anti-aircraft": 2, "signal tower": 2, "stronghold": 2, "utility": 2}
FOOTHOLDS = [node for node, near in enumerate(NEIGHBOURS) if len(near) == 3]
"""The outer ring, apart from the supply nodes."""
_MODE = Input("ongoing keeps today's Strength and Loyalty; fresh resets them; map has no rules")
_NODES_HINT = "From the top of the diamond, in rows of 1, 2, 3, 4, 3, 2 and 1"
_ROWS_HINT = "From the top, in rows of 1, 2, 3, 2 and 1"
_FOOTHOLD_HINT = f"A name, or one of {', '.join(str(node + 1) for node in FOOTHOLDS)}"

_SPELLINGS: dict[str, Resource] = {resource: resource for resource in BLOCK_COUNTS}
_SPELLINGS |= {"AA": "anti-aircraft", "anti aircraft": "anti-aircraft", "tower": "signal tower"}


class CityPlan(BaseModel):
    name: str
    nodes: list[str]
    blocks: list[str]
    foothold: str


@cache
def cities() -> dict[str, CityPlan]:
    plans = packaged(__package__, "cities.yaml")
    return {plan["name"]: CityPlan(**plan) for plan in plans}


def usual_blocks() -> list[str]:
    return cities()["Los Angeles"].blocks


def cannot_freeze(state: State) -> str | None:
    if state.war.fallouts or state.war.unpaid_collateral:
        return "A Fallout or collateral damage has yet to be charged to the pillars. Settle it first, from /turn."
    return cannot_move_on(state)


class BuildCity(GmAction):
    """With no nodes, the city is a ready-made one."""

    city: Annotated[Title, Input("A ready-made city, or the name of your own", lambda _: cities(), free=True)]
    mode: Annotated[Mode, _MODE] = "ongoing"
    foothold: Annotated[str | None, Input("The node where the Resistance starts", hint=_FOOTHOLD_HINT)] = None
    nodes: Annotated[list[Title], Input("Your own 16 nodes, in order", hint=_NODES_HINT)] = []
    blocks: Annotated[list[str], Input("The 9 blocks, in order", preset=lambda _: usual_blocks(), hint=_ROWS_HINT)] = []

    def apply(self, state: State, play: Play) -> None:
        war, rules = state.war, self.mode != "map"
        if war.city:
            raise RuleError(f"There is already a map, of {war.city.name}. Put it away with /blockwars end.")
        refuse_if(cannot_freeze(state) if rules else None)
        city = self._city(play.id, FRESH if self.mode == "fresh" else war.strength)
        if rules:
            close_plain_mission(state, play)
            war.eyeops = None
        war.city = city
        war.pin_war_room(play)
        if self.mode == "fresh":
            for faction in war.factions.values():
                faction.loyalty, faction.waves = FRESH, 1
        play.headline(f"{'Block Wars' if rules else 'The map'}: {city.name}", "mixed")
        play.note(f"The Resistance holds {city.nodes[city.held[0]]}. {MODES[self.mode]}")

    def _city(self, city_id: int, strength: int) -> City:
        if self.nodes:
            plan = CityPlan(name=self.city, nodes=self.nodes, blocks=usual_blocks(), foothold="2")
        else:
            plan = pick(self.city, cities(), "a ready-made city, and no nodes of your own were given")
        blocks = [pick(typed, _SPELLINGS, "a kind of block") for typed in self.blocks or plan.blocks]
        if len(plan.nodes) != len(SPOTS):
            raise RuleError(f"A map has {len(SPOTS)} nodes, not {len(plan.nodes)}. Separate their names with “;”.")
        if twice := [name for name in plan.nodes if [*map(fold, plan.nodes)].count(fold(name)) > 1]:
            raise RuleError(f"Two nodes are called {twice[0]}.")
        if (found := Counter(blocks)) != BLOCK_COUNTS:
            wrong = (
                f"{found[each]} {each} where it needs {due}" for each, due in BLOCK_COUNTS.items() if found[each] != due
            )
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


class Hold(GmAction):
    node: Annotated[str, Input("Which node", node_options(lambda city: range(len(city.nodes))))]
    held: Annotated[bool | None, Input("True for the Resistance; otherwise it changes hands")] = None

    def apply(self, state: State, play: Play) -> None:
        city = the_city(state)
        node = city.node(self.node)
        set_holder(city, node, play, held=node not in city.held if self.held is None else self.held)


def cannot_put_away(state: State) -> str | None:
    return cannot_move_on(state) if the_city(state).rules else None


class PutAway(GmAction):
    def apply(self, state: State, play: Play) -> None:
        refuse_if(cannot_put_away(state))
        play.headline(f"The map of {the_city(state).name} is put away")
        state.war.city = None


def city_branches(state: State, table: Table) -> Iterator[Option[Branch]]:
    if not (city := state.war.city):
        yield Option(partial(_build, state, table), "Start Block Wars")
        return
    yield Option(form(Hold, Context(state, table), "Mark it", "A node changes hands.", held=None), "Mark the map")
    if not cannot_put_away(state):
        put_away = partial(confirm, f"The map of {city.name} will be gone.", "Put it away", PutAway())
        yield Option(put_away, "End Block Wars")


def _borders(plan: CityPlan, node: int) -> str:
    return f"Beside {list_blocks(each for each, corners in zip(plan.blocks, BLOCKS, strict=True) if node in corners)}"


def _build(state: State, table: Table) -> Steps:
    modes = [mode for mode in MODES if mode == "map" or not cannot_freeze(state)]
    mode = yield from ask("How does it begin?", (Option(each, each.title(), MODES[each]) for each in modes))
    places: dict[str, Branch] = {name: partial(_choose_foothold, plan, mode) for name, plan in cities().items()}
    places["A city of my own"] = form(BuildCity, Context(state, table), "Your city", mode=mode)
    return (yield from choose("Where?", places))


def _choose_foothold(plan: CityPlan, mode: Mode) -> Steps:
    footholds = (Option(plan.nodes[n], plan.nodes[n], _borders(plan, n)) for n in FOOTHOLDS)
    return BuildCity(city=plan.name, mode=mode, foothold=(yield from ask("Where is the foothold?", footholds)))
