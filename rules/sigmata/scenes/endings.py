"""How scenes end."""

from typing import Annotated

from rules.core.actions import Play
from rules.core.events import Ping, Tone
from rules.core.inputs import Input
from rules.sigmata.actions import SceneAction
from rules.sigmata.characters.character import Character
from rules.sigmata.characters.fatigue import recover_after_scene
from rules.sigmata.combat.capturing_ordnance import abandon_after_scene
from rules.sigmata.scenes.scene import Ending, Scene
from rules.sigmata.state import State

SCENES_REMEMBERED = 3

_WORDS: dict[Ending, tuple[str, Tone]] = {
    "won": ("is won", "good"),
    "failed": ("has failed", "bad"),
    "withdrawn": ("ends in withdrawal", "mixed"),
    "stopped": ("ends here", "plain"),
}


def finish_scene(state: State, scene: Scene, outcome: Ending, play: Play) -> None:
    words, tone = _WORDS[outcome]
    play.headline(f"{scene.title} {words}", tone)
    play.tell(Ping(tuple(play.table.gms)))
    scene.outcome, scene.surge_arrows, state.rested = outcome, 0, False
    if scene.signal != "abort":
        scene.signal = "off"
    for character in state.took_part(scene):
        character.in_scene.arrows = 0
        _drop_hits_and_ordnance(character)
        if character.status == "active":
            recover_after_scene(character, play)
    state.scenes.sort(key=lambda each: each is scene)
    for old in [each for each in state.scenes if each.outcome != "open"][:-SCENES_REMEMBERED]:
        state.scenes.remove(old)


def _drop_hits_and_ordnance(character: Character) -> None:
    character.in_scene.hits = character.in_scene.doubled = 0
    abandon_after_scene(character)


def leave(scene: Scene, character: Character) -> None:
    scene.cast.remove(character.handle)
    _drop_hits_and_ordnance(character)
    character.in_scene.fallen = False


def bench(scene: Scene, character: Character) -> None:
    leave(scene, character)
    scene.benched.append(character.handle)


class EndScene(SceneAction):
    outcome: Annotated[Ending, Input("How it ends; stopped, with no result, if not given")] = "stopped"

    def act(self, state: State, scene: Scene, play: Play) -> None:
        finish_scene(state, scene, self.outcome, play)
