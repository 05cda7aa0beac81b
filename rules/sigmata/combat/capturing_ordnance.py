"""How ordnance changes hands: captured from the fallen, handed to an ally, or granted by a GM."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Option, Steps, ask, choose
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.inputs import Input
from rules.core.names import join, pick
from rules.core.table import Table
from rules.sigmata.actions import (
    CHARACTER,
    CharacterAction,
    Context,
    GmAction,
    allies_within_reach,
    character_form,
    own_characters,
    own_decision,
)
from rules.sigmata.characters.character import Character
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import NAMES, ORDNANCE, Piece, abbreviation
from rules.sigmata.combat.threats import Threat
from rules.sigmata.state import State

MOST_PIECES = 20
PORTABLE = [weapon for weapon in ORDNANCE if weapon != "HMG"]


def carried(character: Character, typed: str) -> Piece:
    """Of several alike, a loaded one, and a captured one before one that is theirs to keep."""
    weapon = abbreviation(typed)
    if not (pieces := [piece for piece in character.ordnance if piece.weapon == weapon]):
        raise RuleError(f"{character.handle} has no {NAMES[weapon]}.")
    return min(pieces, key=lambda piece: (piece.empty, not piece.captured))


def has_room(character: Character, pieces: int = 1) -> bool:
    return len(character.ordnance) + pieces <= MOST_PIECES


def arm(character: Character, piece: Piece) -> None:
    if not has_room(character):
        raise RuleError(f"{character.handle} already carries {MOST_PIECES} pieces of ordnance, which is the most.")
    character.ordnance.append(piece)


def _weapon_options(keys: Iterable[str]) -> list[Option[str]]:
    return [Option(key, NAMES[key], ORDNANCE[key].about) for key in keys]


class Grant(GmAction):
    character: Annotated[str, CHARACTER]
    weapon: Annotated[str, Input("Which ordnance", _weapon_options(PORTABLE))]

    def apply(self, state: State, play: Play) -> None:
        character = state.character_in_play(self.character, play.table)
        weapon = abbreviation(self.weapon)
        if weapon not in PORTABLE:
            raise RuleError("An HMG is fixed in place, so it can only be captured. Give one to a threat instead.")
        arm(character, Piece(weapon=weapon))
        play.note(f"{character.handle} receives ordnance: {NAMES[weapon]}.")


def capturable(state: State, character: Character) -> dict[str, Threat]:
    """Ordnance on the fallen, by who has it. The winners of a fight can gather it until they move on."""
    scene = next((each for each in state.scenes if each.id == character.in_scene.scene), None)
    if not isinstance(scene, Combat) or character.handle not in scene.cast:
        return {}
    running = scene.outcome == "open"
    if not running and not (scene.outcome == "won" and state.mission and state.mission.id == scene.mission):
        return {}
    fallen = (threat for threat in scene.threats.values() if threat.weapons and not threat.standing)
    return {weapon: threat for threat in fallen for weapon in threat.ordnance if running or weapon in PORTABLE}


def abandon_after_scene(character: Character) -> None:
    """An HMG stays where it was, and single-use ordnance that was fired is gone."""
    character.ordnance = [
        piece
        for piece in character.ordnance
        if piece.weapon in PORTABLE and not (piece.empty and ORDNANCE[piece.weapon].single_use)
    ]


def _capturable_options(context: Context) -> list[Option[str]]:
    return _weapon_options(key for each in own_characters(context) for key in capturable(context.state, each))


class Capture(CharacterAction):
    weapon: Annotated[str | None, Input("Which ordnance, if there is a choice", _capturable_options, skip=None)] = None

    def obstacle(self, state: State, character: Character) -> str | None:
        if capturable(state, character):
            return None
        return f"No neutralized threat has left ordnance for {character.handle}."

    def act(self, state: State, character: Character, play: Play) -> None:
        left = capturable(state, character)
        if not self.weapon and len(left) > 1:
            raise RuleError(f"Name the weapon: {join(left, 'or')}.")
        weapon = abbreviation(self.weapon or next(iter(left)), left, "there to capture")
        left[weapon].weapons.remove(weapon)
        arm(character, Piece(weapon=weapon, captured=True))
        play.headline(f"{character.handle} captures {left[weapon].name}'s {NAMES[weapon]}", "good")
        play.note(f"It lasts until the end of the {'mission' if weapon in PORTABLE else 'scene'}.")


def give_up_captured(character: Character, play: Play) -> None:
    """It goes to the Resistance when the mission ends."""
    for piece in [each for each in character.ordnance if each.captured]:
        character.ordnance.remove(piece)
        play.note(f"{character.handle} gives up the {piece.label}.")


def _takers(context: Context) -> list[str]:
    return [ally.handle for ally in allies_within_reach(context) if has_room(ally)]


def _carried_options(context: Context) -> list[Option[str]]:
    return _weapon_options(piece.weapon for each in own_characters(context) for piece in each.ordnance)


class Give(CharacterAction):
    to: Annotated[str, Input("Who takes it", _takers, name="character")]
    weapon: Annotated[str, Input("Ordnance that you carry", _carried_options)]

    def obstacle(self, state: State, character: Character) -> str | None:
        return None if character.ordnance else f"{character.handle} carries no ordnance."

    def act(self, state: State, character: Character, play: Play) -> None:
        piece = carried(character, self.weapon)
        allies = {each.handle: each for each in state.within_reach(character, play.table)}
        taker = pick(self.to, allies, "an ally within reach")
        character.ordnance.remove(piece)
        arm(taker, piece)
        play.note(f"{character.handle} hands ordnance to {taker.handle}: {piece.label}.")


class SetMask(GmAction):
    character: Annotated[str, CHARACTER]
    worn: Annotated[bool, Input("False to take it away")] = True

    def apply(self, state: State, play: Play) -> None:
        character = state.character_in_play(self.character, play.table)
        character.mask = self.worn
        play.note(f"{character.handle} has {'a' if self.worn else 'no'} gas mask.")


def capture_decisions(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        if (left := capturable(state, character)) and has_room(character):
            about = f"Left by the fallen: {join(NAMES[key] for key in left)}. Taking it does not use your turn."
            steps = character_form(Capture, state, table, character, "Capture", about)
            key = f"capture {character.handle} {character.in_scene.scene}"
            yield own_decision(character, key, "capture ordnance", steps)


def ordnance_extras(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        if character.ordnance and any(map(has_room, state.within_reach(character, table))):
            steps = character_form(Give, state, table, character, "Hand over", _about_giving)
            yield own_decision(character, f"give {character.handle}", "hand over ordnance", steps)
    if state.in_play(table):
        yield Decision("equip", "Equip a character", table.gms, partial(_equip, state, table), audience=GMS)


def _about_giving(context: Context) -> str:
    carrying = join(piece.label for piece in own_characters(context)[0].ordnance)
    return f"You carry: {carrying}. Within reach: {join(_takers(context))}."


def _equip(state: State, table: Table) -> Steps:
    character = yield from ask("Whom?", (Option(each, each.handle, each.arms) for each in state.in_play(table)))
    mask = SetMask(character=character.handle, worn=not character.mask)
    weapons = PORTABLE if has_room(character) else []
    grants = (Option(Grant(character=character.handle, weapon=key), NAMES[key]) for key in weapons)
    options = [*grants, Option(mask, "Gas mask" if mask.worn else "Take the gas mask away")]
    return (yield from choose(f"What does {character.handle} get?", options))
