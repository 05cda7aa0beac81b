"""Factions of the GM's own design."""

import re
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.files import FileModel
from rules.core.names import Name, find, fold, unused
from rules.sigmata.acting import SigmataAction
from rules.sigmata.affinity import confidants
from rules.sigmata.campaign import waves
from rules.sigmata.character import AnyCase
from rules.sigmata.intrigue import Remark
from rules.sigmata.state import State
from rules.sigmata.war import FACTIONS, Faction, ResistanceMove, War, WaveEffect

MOST_FACTIONS = 8
HOOK_LENGTH = 200

Hooks = Annotated[list[Annotated[str, Field(max_length=HOOK_LENGTH)]], Field(max_length=3)]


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


class DesignFaction(SigmataAction):
    seat = "gm"

    entry: FactionEntry

    def apply(self, state: State, play: Play) -> None:
        if not self.entry.replaces and find(self.entry.name, (each.name for each in state.war.factions.values())):
            raise RuleError(f"There is already a faction called {self.entry.name}.")
        faction = self.entry.add_to(state.war)
        play.headline(f"A faction takes shape: {faction.name}")
        play.note(f"{faction.wave}. {waves.about(faction.effect, faction.loyalty)} See the rest with /faction.")


def can_disband(state: State, key: str) -> bool:
    war, eyeops = state.war, state.war.eyeops
    involved = [*war.fallouts, state.mission and state.mission.faction]
    if eyeops:
        involved += [*eyeops.checked, *eyeops.offers, eyeops.faction, eyeops.errand and eyeops.errand[0]]
    return key not in FACTIONS and key not in involved


class Disband(SigmataAction):
    seat = "gm"

    faction: str

    def apply(self, state: State, play: Play) -> None:
        key = state.war.faction_key(self.faction)
        if not can_disband(state, key):
            raise RuleError("Only an added faction can leave, and not while a mission or EyeOps move involves it.")
        play.headline(f"{state.war.factions.pop(key).name} leaves the Resistance", "mixed")
        for handle, secrets in state.secrets.items():
            if secrets.affinity == key:
                secrets.affinity = None
                play.note(f"{handle}'s affinity ends, at no cost.", to=confidants(state.characters[handle]))
