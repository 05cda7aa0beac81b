"""What all changes to a draft or a running scene share, and setting the alarm, the pressure or the tear gas."""

from typing import Annotated, TypeVar

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.inputs import Input
from rules.sigmata.actions import Context, GmAction, SceneAction
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.drafts import DANGER_LEVEL, Danger, draft_here, tell_next_step
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State

K = TypeVar("K", bound=Scene)


def edited_scene(context: Context) -> Scene:
    """What a GM is arranging: a draft if there is one, so that nothing is revealed by mistake."""
    state = context.state
    if scene_id := context.given.get("scene"):
        return next((each for each in state.drafts if each.id == scene_id), None) or state.running_scene(None, scene_id)
    return draft_here(state, context.channel) or state.running_scene(context.channel)


def editable_fights(context: Context) -> list[Combat]:
    """The one most likely to be meant is last. Being unsaved counts most, then being here, then running."""
    scenes, scene_id = [*context.state.drafts, *context.state.running], context.given.get("scene")
    fights = (scene for scene in scenes if isinstance(scene, Combat) and scene_id in (None, scene.id))
    return sorted(fights, key=lambda scene: (not scene.saved, scene.channel == context.channel))


class SceneEdit(GmAction):
    scene: int | None = None

    def context(self, state: State, play: Play) -> Context:
        return Context(state, play.table, play.actor, play.channel, {"scene": self.scene})

    def of_kind(self, state: State, play: Play, kind: type[K], what: str) -> K:
        scene = edited_scene(self.context(state, play))
        for each in (scene, *(running for running in state.running if running.channel == play.channel)):
            if isinstance(each, kind):
                return each
        raise RuleError(f"{what} are for {kind.__name__.lower()} scenes, and {scene.title} is {scene.kind}.")

    def announce(self, state: State, scene: Scene, text: str, play: Play) -> None:
        """The table hears of a change to a running scene. A change to a draft is secret."""
        if scene.round:
            play.place = scene.channel
            play.note(text)
            return
        play.headline(f"Draft: {scene.title}", to=RECEIPT)
        play.note(text, to=RECEIPT)
        if not self.scene:  # it came by command, so the GM is not looking at the draft's menu
            tell_next_step(scene, play)
            for running in (each for each in state.running if each.channel == play.channel):
                play.note(f"This changed the draft. To change {running.title} instead, use /scene panel.", to=RECEIPT)


class SetLevel(SceneEdit):
    level: Annotated[Danger, DANGER_LEVEL]

    def apply(self, state: State, play: Play) -> None:
        match scene := edited_scene(self.context(state, play)):
            case Evasion():
                scene.alarm, word = self.level, "alarm"
            case Intrigue():
                scene.pressure, word = self.level, "pressure"
            case _:
                raise RuleError("In a fight, danger comes from the threats.")
        self.announce(state, scene, f"The {word} is now {self.level}.", play)


class SetGas(SceneAction):
    present: Annotated[bool, Input("True to release it; otherwise it clears")] = False

    def act(self, state: State, scene: Scene, play: Play) -> None:
        if not isinstance(scene, Combat):
            raise RuleError(f"Tear gas is for combat, and {scene.title} is {scene.kind}.")
        scene.gas = self.present
        play.note("Tear gas hangs in the air." if self.present else "The air is clear of tear gas.")
