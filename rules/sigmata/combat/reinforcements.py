"""Reinforcements: what each one does, tapping them, and adding them to a fight."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, NamedTuple

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import pick_or_only, unused
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, Context, character_form, not_in_a_scene, own_decision, own_scenes
from rules.sigmata.characters.character import DANGER_THRESHOLD, Character
from rules.sigmata.combat.combat_scene import Combat, Reinforcement, Support
from rules.sigmata.combat.ordnance import NAMES, Piece
from rules.sigmata.scenes.editing import SceneEdit
from rules.sigmata.scenes.scene import TargetEffect
from rules.sigmata.state import State
from rules.sigmata.turns import hits

MOST_REINFORCEMENTS = 12

FIRETEAM_HELP = 2
LEADER_RELIEF = 3
MY_ROLL = "My roll"


def _sniper(state: State, scene: Combat, character: Character) -> Iterator[TargetEffect]:
    return (TargetEffect(each.name, "1 hit", each.take_hit) for each in scene.standing if each.kind == "infantry")


def _fireteam(state: State, scene: Combat, character: Character) -> Iterator[TargetEffect]:
    def add_progress(play: Play) -> None:
        hits.award(state, scene, character, scene.turn_dial(FIRETEAM_HELP, play), character.in_scene.shot, play)

    if character.in_scene.shot.tactic:
        yield TargetEffect(unused(MY_ROLL, scene.cast), f"+{FIRETEAM_HELP} progress", add_progress)
    for each in state.cast(scene):
        if danger := each.in_scene.danger:
            detail = f"danger {danger}, less {FIRETEAM_HELP}"
            yield TargetEffect(each.handle, detail, partial(each.add_danger, -FIRETEAM_HELP))


def _artillery(state: State, scene: Combat, character: Character) -> Iterator[TargetEffect]:
    in_scene = character.in_scene

    def call(play: Play) -> None:
        in_scene.artillery = True
        in_scene.shot = in_scene.shot.model_copy(update={"heavy": True})
        play.note(f"This round, {character.handle}'s Storm or Flank can hurt anything.")

    in_time = not in_scene.acted or (in_scene.hits and in_scene.shot.tactic and not in_scene.shot.heavy)
    if in_time and not in_scene.artillery:
        yield TargetEffect(MY_ROLL, "hits like a subroutine", call)


def _medic(state: State, scene: Combat, character: Character) -> Iterator[TargetEffect]:
    if character.at_ten_danger and not character.is_receiver:
        yield TargetEffect(character.handle, "danger to 0", partial(character.add_danger, -character.in_scene.danger))


def _leader(state: State, scene: Combat, character: Character) -> Iterator[TargetEffect]:
    for each in state.cast(scene):
        if each.fatigue:
            detail = f"fatigue {each.fatigue}, less {LEADER_RELIEF}"
            yield TargetEffect(each.handle, detail, partial(each.add_fatigue, -LEADER_RELIEF))


def _resupply(state: State, scene: Combat, character: Character) -> Iterator[TargetEffect]:
    def reload(piece: Piece, play: Play) -> None:
        piece.empty = False
        play.note(f"{character.handle}'s {NAMES[piece.weapon]} is ready again.")

    empty = {piece.weapon: piece for piece in character.ordnance if piece.empty}
    return (TargetEffect(weapon, NAMES[weapon], partial(reload, piece)) for weapon, piece in empty.items())


class Unit(NamedTuple):
    name: str
    about: str
    effects: Callable[[State, Combat, Character], Iterator[TargetEffect]]
    once: bool = False


UNITS: dict[Support, Unit] = {
    "sniper": Unit("Sniper", "One hit on any infantry.", _sniper),
    "fireteam": Unit("Fireteam", "2 more progress after your Storm or Flank, or 2 less danger for anyone.", _fireteam),
    "artillery": Unit("Artillery", "Your Storm or Flank can hurt anything, until its hits are spent.", _artillery),
    "medic": Unit(
        "Combat Medic", f"Once: a Partisan at {DANGER_THRESHOLD} danger or more clears their own.", _medic, once=True
    ),
    "leader": Unit("Heroic Leader", "3 less fatigue for anyone.", _leader),
    "resupply": Unit("Resupply", "Once: restores a piece of your own ordnance that is used up.", _resupply, once=True),
}


def on_call(state: State, scene: Combat, character: Character) -> dict[Support, list[TargetEffect]]:
    """What each untapped reinforcement could do for this character."""
    kinds = dict.fromkeys(each.kind for each in scene.reinforcements if not each.tapped)
    return {kind: effects for kind in kinds if (effects := list(UNITS[kind].effects(state, scene, character)))}


def _ready(context: Context) -> Iterator[tuple[Support, list[TargetEffect]]]:
    for scene, character in own_scenes(context):
        if isinstance(scene, Combat):
            yield from on_call(context.state, scene, character).items()


def _units(context: Context) -> list[Option[Support]]:
    return [Option(kind, UNITS[kind].name, UNITS[kind].about) for kind, _ in _ready(context)]


def _targets(context: Context) -> Iterator[Option[str]]:
    for kind, effects in _ready(context):
        if context.given.get("kind") in (None, kind):
            yield from (each.option for each in effects)


class Tap(CharacterAction):
    kind: Annotated[Support, Input("Which one", _units, name="reinforcement", first=True)]
    target: Annotated[str | None, Input("Whom it hits or helps", _targets, skip=None)] = None

    def obstacle(self, state: State, character: Character) -> str | None:
        scene, unit = state.scene_of(character), UNITS[self.kind]
        if not isinstance(scene, Combat) or all(each.kind != self.kind for each in scene.reinforcements):
            return not_in_a_scene(state, character) or f"This scene has no {unit.name} to tap."
        if not scene.ready(self.kind):
            return f"The {unit.name} has been tapped this round."
        if not list(unit.effects(state, scene, character)):
            return f"The {unit.name} can do nothing for {character.handle} now. {unit.about}"
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        scene, unit = state.scene_of(character), UNITS[self.kind]
        assert isinstance(scene, Combat)
        effects = {effect.target: effect for effect in unit.effects(state, scene, character)}
        effect = pick_or_only(self.target, effects, f"something the {unit.name} can do now", "Name the target")
        reinforcement = scene.ready(self.kind)
        assert reinforcement
        reinforcement.tapped = True
        if unit.once:
            scene.reinforcements.remove(reinforcement)
        play.headline(f"{character.handle} taps the {unit.name}", "good")
        effect.apply(play)


def tap_extras(state: State, table: Table) -> Iterator[Decision]:
    for scene, character in state.in_scenes:
        if isinstance(scene, Combat) and on_call(state, scene, character):
            key = f"tap {scene.round_key} {character.handle}"
            steps = character_form(Tap, state, table, character, "Tap", _about_tapping)
            yield own_decision(character, key, "tap a reinforcement", steps, layout=Layout(board=scene.id))


def _about_tapping(context: Context) -> str:
    unit = UNITS[context.given["kind"]] if "kind" in context.given else None
    return f"{unit.name}: {unit.about} It does not use your turn." if unit else "It does not use your turn."


def reinforce(scene: Combat, kind: Support) -> None:
    if len(scene.reinforcements) >= MOST_REINFORCEMENTS:
        raise RuleError(f"A scene holds {MOST_REINFORCEMENTS} reinforcements at most.")
    scene.reinforcements.append(Reinforcement(kind=kind))


class Reinforce(SceneEdit):
    kind: Annotated[Support, Input("Which one")]
    leaves: Annotated[bool, Input("True to send it away")] = False

    def apply(self, state: State, play: Play) -> None:
        scene, unit = self.of_kind(state, play, Combat, "Reinforcements"), UNITS[self.kind]
        if not self.leaves:
            reinforce(scene, self.kind)
            self.announce(state, scene, f"Reinforcement: {unit.name}. {unit.about}", play)
        elif present := next((each for each in scene.reinforcements if each.kind == self.kind), None):
            scene.reinforcements.remove(present)
            self.announce(state, scene, f"The {unit.name} leaves.", play)
        else:
            raise RuleError(f"{scene.title} has no {unit.name}.")


def reinforcement_options(scene: Combat) -> Iterator[Option[Reinforce]]:
    for kind, unit in UNITS.items():
        if len(scene.reinforcements) < MOST_REINFORCEMENTS:
            yield Option(Reinforce(scene=scene.id, kind=kind), unit.name, unit.about)
        if any(each.kind == kind for each in scene.reinforcements):
            yield Option(Reinforce(scene=scene.id, kind=kind, leaves=True), f"Send off the {unit.name}")
