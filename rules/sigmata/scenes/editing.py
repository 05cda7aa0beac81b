"""What all changes to a draft or a running scene share, and setting the alarm or pressure."""

from typing import Annotated, TypeVar

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.sigmata.actions import Context, GmAction
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.threats import Threat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.drafts import DANGER_LEVEL, Danger, advise, draft_here
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State

K = TypeVar("K", bound=Scene)


def scene_being_edited(state: State, channel: int | None, scene_id: int | None = None) -> Scene:
    """What a GM is arranging: a draft if there is one, so that nothing is revealed by mistake."""
    if scene_id:
        return next((each for each in state.drafts if each.id == scene_id), None) or state.running_scene(None, scene_id)
    return draft_here(state, channel) or state.running_scene(channel)


def edited_scene(context: Context) -> Scene:
    return scene_being_edited(context.state, context.channel, context.given.get("scene"))


def threats_in_reach(state: State, channel: int | None, only: int | None = None) -> dict[str, tuple[Combat, Threat]]:
    """The threats that a GM can name. If two share a name, this channel's comes first, and then a running scene's."""
    scenes = sorted([*state.drafts, *state.running], key=lambda scene: (not scene.saved, scene.channel == channel))
    fights = (scene for scene in scenes if isinstance(scene, Combat) and only in (None, scene.id))
    return {threat.name: (scene, threat) for scene in fights for threat in scene.standing}


class SceneEdit(GmAction):
    scene: int | None = None

    def of_kind(self, state: State, play: Play, kind: type[K], what: str) -> K:
        scene = scene_being_edited(state, play.channel, self.scene)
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
            advise(scene, play)
            for running in (each for each in state.running if each.channel == play.channel):
                play.note(f"This changed the draft. To change {running.title} instead, use /scene panel.", to=RECEIPT)


class SetLevel(SceneEdit):
    level: Annotated[Danger, DANGER_LEVEL]

    def apply(self, state: State, play: Play) -> None:
        match scene := scene_being_edited(state, play.channel, self.scene):
            case Evasion():
                scene.alarm, word = self.level, "alarm"
            case Intrigue():
                scene.pressure, word = self.level, "pressure"
            case _:
                raise RuleError("In a fight, danger comes from the threats.")
        self.announce(state, scene, f"The {word} is now {self.level}.", play)
