"""Factions of the GM's own design, from the book's template."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import Annotated, Any

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Box, Branch, Decision, Layout, Option, Steps, ask, choose, confirm, fill
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.files import FileModel
from rules.core.names import NAME_LENGTH, Name, find, fold, unused
from rules.core.table import Table
from rules.sigmata.actions import GmAction
from rules.sigmata.characters.character import AnyCase
from rules.sigmata.intrigue.intrigue_scene import REMARK_LENGTH, Remark
from rules.sigmata.state import State
from rules.sigmata.war.eyeops import describe_counter
from rules.sigmata.war.faction_waves import WAVE_EFFECTS
from rules.sigmata.war.factions import FACTIONS, Faction, ResistanceMove, WaveEffect
from rules.sigmata.war.state import War

MOST_FACTIONS = 8
HOOK_LENGTH = 200

Hooks = Annotated[list[Annotated[str, Field(max_length=HOOK_LENGTH)]], Field(max_length=3)]

_HOOKS = {
    "favors": ["A first favor", "A second favor", "A third favor"],
    "fallout": ["In an extreme emergency", "While the outcome is uncertain", "Their Great Betrayal"],
}


class FactionEntry(FileModel):
    """The book's template. What is left out stays as it was in the faction that this replaces."""

    name: Name
    replaces: str | None = None
    wave: Name | None = None
    effect: Annotated[WaveEffect, AnyCase] | None = None
    move: Annotated[ResistanceMove, AnyCase] | None = None
    ideology: Remark | None = None
    competency: Remark | None = None
    favors: Hooks | None = None
    fallout: Hooks | None = None

    def add_to(self, war: War) -> Faction:
        given = self.model_dump(exclude={"replaces"}, exclude_none=True)
        namesake = next((key for key, each in war.factions.items() if find(self.name, [each.name])), None)
        key = war.faction_key(self.replaces) if self.replaces else namesake
        if namesake not in (None, key):
            raise RuleError(f"There is already a faction called {self.name}.")
        if key:
            if key in FACTIONS and self.move not in (None, key):
                raise RuleError(f"A replacement keeps the EyeOps move of its place, which is {key}.")
            war.factions[key] = war.factions[key].model_copy(update=given)
            return war.factions[key]
        if len(war.factions) >= MOST_FACTIONS:
            raise RuleError(f"A campaign has {MOST_FACTIONS} factions at most.")
        if missing := [field for field in ("wave", "effect", "move") if field not in given]:
            raise RuleError(f"{self.name} replaces no faction, so it needs its own {', '.join(missing)}.")
        slug = "-".join(re.findall(r"\w+", fold(self.name).removeprefix("the "))) or "faction"
        key = unused(slug, [*war.factions, "none"])
        war.factions[key] = Faction(**given)
        return war.factions[key]


class DesignFaction(GmAction):
    entry: FactionEntry

    def apply(self, state: State, play: Play) -> None:
        if not self.entry.replaces and find(self.entry.name, state.war.faction_names):
            raise RuleError(f"There is already a faction called {self.entry.name}.")
        faction = self.entry.add_to(state.war)
        play.headline(f"A faction takes shape: {faction.name}")
        wave = WAVE_EFFECTS[faction.effect].format(faction.loyalty)
        play.note(f"{faction.wave}. {wave} See the rest with /faction.")


def can_disband(state: State, key: str) -> bool:
    return key not in FACTIONS and key not in state.involved_factions


class Disband(GmAction):
    faction: str

    def apply(self, state: State, play: Play) -> None:
        key = state.war.faction_key(self.faction)
        if not can_disband(state, key):
            raise RuleError("Only an added faction can leave, and not while a mission or EyeOps move involves it.")
        play.headline(f"{state.war.factions.pop(key).name} leaves the Resistance", "mixed")
        for handle, secrets in state.secrets.items():
            if secrets.affinity == key:
                secrets.affinity = None
                play.note(f"{handle}'s affinity ends, at no cost.", to=state.characters[handle].player_and_gms)


def faction_extras(state: State, table: Table) -> Iterator[Decision]:
    layout = Layout(listed=False, topic="faction", continues=True)
    yield Decision("factions", "Design factions", table.gms, partial(design_steps, state), audience=GMS, layout=layout)


def design_steps(state: State) -> Steps:
    factions = state.war.factions
    branches: list[Option[Branch]] = [
        Option(partial(_change, state, key), f"Rework {f.name}") for key, f in factions.items()
    ]
    if len(factions) < MOST_FACTIONS:
        branches.append(Option(_add, "Add a faction"))
    return choose("Rework a faction to remix or replace it. An added one raises everyone's UPs.", branches)


def _add() -> Steps:
    moves = (Option(key, f"Like {each.name}", describe_counter(each, None)) for key, each in FACTIONS.items())
    return (yield from _identity(None, move=(yield from ask("Which move does it make in the EyeOps phase?", moves))))


def _change(state: State, key: str) -> Steps:
    faction = state.war.factions[key]
    branches: list[Option[Branch]] = [
        Option(partial(_identity, faction, replaces=key), "Name, creed and wave"),
        Option(partial(_hooks, key, faction, "favors"), "Favors", "missions that raise its Loyalty"),
        Option(partial(_hooks, key, faction, "fallout"), "Fallout", "what it does when it goes its own way"),
    ]
    if can_disband(state, key):
        branches.append(
            Option(partial(confirm, f"{faction.name} will be gone.", "Disband", Disband(faction=key)), "Remove it")
        )
    return choose(f"Which part of {faction.name}? The players can read all of it.", branches)


def _identity(old: Faction | None, **settled: Any) -> Steps:
    effects = (Option(each, each.title(), about.format("[Loyalty]")) for each, about in WAVE_EFFECTS.items())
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
