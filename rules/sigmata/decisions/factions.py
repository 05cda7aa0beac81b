"""The book's faction template, as forms."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import Any

from rules.core.decisions import Box, Option, Steps, ask, confirm, fill
from rules.core.names import NAME_LENGTH
from rules.sigmata.campaign import waves
from rules.sigmata.campaign.eyeops import counter
from rules.sigmata.campaign.factions import HOOK_LENGTH, MOST_FACTIONS, DesignFaction, Disband, can_disband
from rules.sigmata.decisions.menus import Branch, menu
from rules.sigmata.intrigue import REMARK_LENGTH
from rules.sigmata.state import State
from rules.sigmata.war import FACTIONS, Faction

_HOOKS = {
    "favors": ["A first favor", "A second favor", "A third favor"],
    "fallout": ["In an extreme emergency", "While the outcome is uncertain", "Their Great Betrayal"],
}


def design(state: State) -> Steps:
    factions = state.war.factions
    branches: list[Branch] = [Option(partial(_change, state, key), f"Rework {f.name}") for key, f in factions.items()]
    if len(factions) < MOST_FACTIONS:
        branches.append(Option(_add, "Add a faction"))
    return menu("Rework a faction to remix or replace it. An added one raises everyone's UPs.", branches)


def _add() -> Steps:
    moves = (Option(key, f"Like {each.name}", counter(each, None)) for key, each in FACTIONS.items())
    return (yield from _identity(None, move=(yield from ask("Which move does it make in the EyeOps phase?", moves))))


def _change(state: State, key: str) -> Steps:
    faction = state.war.factions[key]
    branches: list[Branch] = [
        Option(partial(_identity, faction, replaces=key), "Name, creed and wave"),
        Option(partial(_hooks, key, faction, "favors"), "Favors", "missions that raise its Loyalty"),
        Option(partial(_hooks, key, faction, "fallout"), "Fallout", "what it does when it goes its own way"),
    ]
    if can_disband(state, key):
        branches.append(
            Option(partial(confirm, f"{faction.name} will be gone.", "Disband", Disband(faction=key)), "Remove it")
        )
    return menu(f"Which part of {faction.name}? The players can read all of it.", branches)


def _identity(old: Faction | None, **settled: Any) -> Steps:
    effects = (Option(each, each.title(), waves.about(each, "[Loyalty]")) for each in waves.EFFECTS)
    effect = yield from ask("What does its wave do?", effects)
    was = old.model_dump() if old else {}
    boxes = [
        Box("name", "Name", NAME_LENGTH),
        Box(
            "ideology", "Ideology and grievance", REMARK_LENGTH, required=False, hint="Who they are, and why they fight"
        ),
        Box("competency", "Competency and liability", REMARK_LENGTH, required=False, hint="What they bring, and cost"),
        Box("wave", "What its wave is called", NAME_LENGTH),
    ]
    written = yield from fill("A faction", *(replace(box, value=was.get(box.key, "")) for box in boxes))
    return DesignFaction(entry={"effect": effect, **settled, **written})


def _hooks(key: str, faction: Faction, part: str) -> Steps:
    rows = enumerate(zip_longest(_HOOKS[part], getattr(faction, part), fillvalue=""))
    boxes = (Box(f"hook{n}", label, HOOK_LENGTH, required=False, value=text) for n, (label, text) in rows)
    written = yield from fill(f"{part.title()}: {faction.name}", *boxes)
    return DesignFaction(entry={"name": faction.name, "replaces": key, part: list(written.values())})
