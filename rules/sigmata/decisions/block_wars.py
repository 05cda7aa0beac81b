"""The GM's side of Block Wars. The players' moves are votes."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Box, Decision, Option, Steps, ask, choose, confirm, fill
from rules.core.names import LIST_MARK, TITLE_LENGTH, split
from rules.core.table import Table
from rules.sigmata.campaign import city_building as building
from rules.sigmata.campaign.block_wars import Airstrike, Hold, Offensive, not_their_move
from rules.sigmata.campaign.city import BLOCKS, FOOTHOLDS, City, in_words
from rules.sigmata.decisions.menus import Branch, menu
from rules.sigmata.state import State


def regime_decisions(state: State, table: Table) -> Iterator[Decision]:
    if (city := state.war.block_war) and not not_their_move(state, regime=True):
        key = f"regime {city.id} {city.phase}"
        yield Decision(key, "The Regime's move", table.gms, partial(_regime_move, city), waits="the Regime's move")


def _regime_move(city: City) -> Steps:
    branches: list[Branch] = [
        Option(Airstrike(), "Airstrike", f"{city.airstrike} casualties, on top of {city.casualties}")
    ]
    if not city.stormed:
        targets = (Option(Offensive(node=city.nodes[n]), city.nodes[n], city.worth(n)) for n in city.held)
        branches.append(Option(partial(choose, "On which node?", targets), "Full offensive", "a fight for one node"))
    return menu(f"Phase {city.phase + 1}: what does the Regime do?", branches)


def city_branches(state: State) -> Iterator[Branch]:
    if not (city := state.war.city):
        yield Option(partial(_build, state), "Start Block Wars")
        return
    nodes = (
        Option(Hold(node=name), name, "Resistance" if n in city.held else "Regime") for n, name in enumerate(city.nodes)
    )
    yield Option(partial(choose, "Which node changes hands?", nodes), "Mark the map")
    if not building.cannot_put_away(state):
        yield Option(
            partial(confirm, f"The map of {city.name} will be gone.", "Put it away", building.PutAway()),
            "End Block Wars",
        )


def _borders(plan: building.Plan, node: int) -> str:
    return f"Beside {in_words(each for each, corners in zip(plan.blocks, BLOCKS, strict=True) if node in corners)}"


def _build(state: State) -> Steps:
    modes = [mode for mode in building.MODES if mode == "map" or not building.cannot_freeze(state)]
    mode = yield from ask("How does it begin?", (Option(each, each.title(), building.MODES[each]) for each in modes))
    ready_made = [Option[building.Plan | None](plan, name) for name, plan in building.cities().items()]
    if plan := (yield from ask("Where?", [*ready_made, Option(None, "A city of my own")])):
        footholds = (Option(plan.nodes[n], plan.nodes[n], _borders(plan, n)) for n in FOOTHOLDS)
        foothold = yield from ask("Where is the foothold?", footholds)
        return building.BuildCity(city=plan.name, mode=mode, foothold=foothold)
    blocks = "\n".join(building.usual_blocks())
    written = yield from fill(
        "Your city",
        Box("city", "Name", TITLE_LENGTH),
        Box(
            "nodes",
            "16 nodes, one to a line",
            1000,
            hint="From the top of the diamond, in rows of 1, 2, 3, 4, 3, 2 and 1",
        ),
        Box("blocks", "9 blocks, one to a line", 300, value=blocks, hint="Reorder them, in rows of 1, 2, 3, 2 and 1"),
        Box("foothold", "Foothold", TITLE_LENGTH, hint=f"A name, or one of {', '.join(str(n + 1) for n in FOOTHOLDS)}"),
    )
    lists = {key: split(written.pop(key).replace("\n", LIST_MARK)) for key in ("nodes", "blocks")}
    return building.BuildCity(mode=mode, **written, **lists)
