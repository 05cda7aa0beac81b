"""Who is in a scene: bringing characters in, and benching them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Option, choose
from rules.core.errors import refuse_if
from rules.core.inputs import Input
from rules.core.table import Table
from rules.sigmata.actions import CHARACTER
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.scenes.editing import SceneEdit, edited_scene
from rules.sigmata.scenes.endings import bench
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State


def cannot_enter(character: Character) -> str | None:
    return f"First say whether {character.handle} is lost, with /scene fate." if character.in_scene.fallen else None


def enter(scene: Scene, character: Character) -> None:
    scene.cast.append(character.handle)
    if character.in_scene.scene != scene.id:
        character.in_scene = SceneState(scene=scene.id)


def is_cast(scene: Scene, character: Character) -> bool:
    return character.handle in scene.cast if scene.round else character.handle not in scene.benched


def cannot_bench(scene: Scene, character: Character) -> str | None:
    if character.handle in scene.benched:
        return f"{character.handle} is already sitting out {scene.title}."
    if scene.cast == [character.handle]:
        return f"{character.handle} is the last of the cast. To stop the scene, use /scene end."
    return None


def cannot_bring_in(state: State, scene: Scene, character: Character) -> str | None:
    if is_cast(scene, character):
        return f"{character.handle} is already in the cast of {scene.title}. To bench them, add benched:True."
    if not scene.round:
        return None
    if elsewhere := state.scene_of(character):
        return f"{character.handle} is in {elsewhere.title}. Bench them there first."
    return cannot_enter(character)


class SetCast(SceneEdit):
    character: Annotated[str, CHARACTER]
    benched: Annotated[bool, Input("True to bench them")] = False

    def apply(self, state: State, play: Play) -> None:
        scene = edited_scene(self.context(state, play))
        character = state.character_in_play(self.character, play.table)
        refuse_if(cannot_bench(scene, character) if self.benched else cannot_bring_in(state, scene, character))
        handle = character.handle
        if not self.benched:
            scene.benched = [each for each in scene.benched if each != handle]
            if scene.round:
                enter(scene, character)
        elif handle in scene.cast:
            bench(scene, character)
        else:
            scene.benched.append(handle)
        self.announce(state, scene, f"{handle} {'sits out' if self.benched else 'joins'} {scene.title}.", play)


def cast_options(state: State, scene: Scene, table: Table) -> Iterator[Option[SetCast]]:
    for character in state.in_play(table):
        change = partial(SetCast, scene=scene.id, character=character.handle)
        if is_cast(scene, character) and not cannot_bench(scene, character):
            yield Option(change(benched=True), f"Bench {character.handle}")
        if not cannot_bring_in(state, scene, character):
            yield Option(change(), f"Bring in {character.handle}")


def latecomer_decisions(state: State, table: Table) -> Iterator[Decision]:
    """A GM is asked about each character who has arrived since a scene began."""
    for scene in state.running:
        for handle in (each.handle for each in state.would_be_cast(scene, table) if not cannot_enter(each)):
            change = partial(SetCast, scene=scene.id, character=handle)
            answers = {"Bring them in": change(), "They sit it out": change(benched=True)}
            yield Decision(
                f"latecomer {scene.id} {handle}",
                state.label(f"Cast {handle}?", scene),
                table.gms,
                partial(choose, f"Does {handle} join {scene.title}?", answers),
                waits=f"whether {handle} joins {scene.title}",
            )
