"""Faction waves: calling on a faction in mid-scene."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rules.core.actions import Play
from rules.core.decisions import Decision, Option
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.table import Table
from rules.sigmata.actions import (
    CharacterAction,
    Context,
    character_form,
    not_in_a_scene,
    own_characters,
    own_decision,
    own_scenes,
    scene_with,
)
from rules.sigmata.characters.character import Character
from rules.sigmata.combat.ordnance import Shot
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.signal.signal_wars import move_signal
from rules.sigmata.state import State
from rules.sigmata.turns import hits
from rules.sigmata.turns.tactic_names import SCENE_KINDS
from rules.sigmata.war.factions import Faction, WaveEffect
from rules.sigmata.war.state import War

Help = Literal["danger", "hits"]

WAVE_EFFECTS: dict[WaveEffect, str] = {
    "combat": "In combat: {0} less danger for all, or {0} hits on anything.",
    "evasion": "In evasion: {0} less danger for all, or {0} hits on the route.",
    "intrigue": "In intrigue: {0} less danger for all, or {0} hits on agendas.",
    "signal": "In any scene: the Signal rises by {0} steps.",
    "fatigue": "In any scene: {0} less fatigue for all.",
}


def wave_strength(war: War, key: str) -> int:
    """The faction's Loyalty, and any boost from another faction's EyeOps move."""
    boost = war.eyeops.boost if war.eyeops and war.eyeops.faction != key else 0
    return war.factions[key].loyalty + boost


def describe_wave(war: War, key: str) -> str:
    return WAVE_EFFECTS[war.factions[key].effect].format(wave_strength(war, key))


def cannot_call(scene: Scene, faction: Faction) -> str | None:
    if not faction.waves:
        return f"There is no wave left from {faction.name}."
    if faction.effect in SCENE_KINDS and faction.effect != scene.kind:
        return f"{faction.wave} can help only in {faction.effect}, and {scene.title} is {scene.kind}."
    if faction.effect == "signal" and (scene.signal == "off" or scene.locked):
        return f"{faction.wave} cannot move the Signal while it is {'locked' if scene.locked else 'off'}."
    return None


def _factions(context: Context) -> Iterator[Option[str]]:
    war = context.state.war
    for scene, _ in own_scenes(context):
        for key, faction in war.factions.items():
            if not cannot_call(scene, faction):
                yield Option(faction.name, faction.name, describe_wave(war, key))


def _effects(context: Context) -> Iterator[Option[Help]]:
    war = context.state.war
    if war.factions[war.faction_key(context.given.get("faction", ""))].effect in SCENE_KINDS:
        yield Option("danger", "Lower danger")
        if not any(each.in_scene.hits for each in own_characters(context)):
            yield Option("hits", "Score hits")


class CallWave(CharacterAction):
    faction: Annotated[str, Input("Which faction", _factions, first=True)]
    effect: Annotated[Help | None, Input("Lower everyone's danger, or score hits", _effects, skip=None)] = None

    def obstacle(self, state: State, character: Character) -> str | None:
        faction = state.war.factions[state.war.faction_key(self.faction)]
        if self.effect == "hits" and character.in_scene.hits:
            return f"{character.handle} has hits to spend first, with /hits."
        return not_in_a_scene(state, character) or cannot_call(scene_with(state, character), faction)

    def act(self, state: State, character: Character, play: Play) -> None:
        key, scene = state.war.faction_key(self.faction), scene_with(state, character)
        faction, strength = state.war.factions[key], wave_strength(state.war, key)
        if (faction.effect in SCENE_KINDS) != bool(self.effect):
            advice = "Leave out “effect”." if self.effect else "Choose with “effect”: danger or hits."
            raise RuleError(f"{describe_wave(state.war, key)} {advice}")
        play.headline(f"{character.handle} calls in {faction.wave}", "good")
        faction.gain_waves(-1, play)
        if self.effect == "hits":
            hits.award(state, scene, character, strength, Shot(heavy=True), play)
        elif faction.effect == "signal":
            assert scene.signal != "off"
            move_signal(state, scene, scene.signal, strength, play)
        else:
            for each in state.cast(scene):
                lower = each.add_danger if self.effect == "danger" else each.add_fatigue
                lower(-strength, play)


def wave_extras(state: State, table: Table) -> Iterator[Decision]:
    for scene, character in state.in_scenes:
        if any(not cannot_call(scene, faction) for faction in state.war.factions.values()):
            steps = character_form(CallWave, state, table, character, "Call them in", _cost)
            yield own_decision(character, f"wave {scene.id} {character.handle}", "call a wave", steps)


def _cost(context: Context) -> str:
    if "faction" not in context.given:
        return "It costs one of the faction's waves, and does not use your turn."
    war = context.state.war
    faction = war.factions[key := war.faction_key(context.given["faction"])]
    return f"{faction.wave}. {describe_wave(war, key)}\nCost: 1 wave of {faction.waves}."
