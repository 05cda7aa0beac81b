"""What SIGMATA's actions share: finding the character or scene that is meant, common inputs, and their buttons."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Annotated, Any

from rules.core.actions import Action, Play
from rules.core.characters import which_character
from rules.core.decisions import Branch, Decision, Layout, Steps
from rules.core.errors import RuleError
from rules.core.events import only
from rules.core.forms import About, form
from rules.core.inputs import Input, InputContext
from rules.core.names import find
from rules.core.table import Table
from rules.sigmata.characters.character import Character
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State, scene_here_or_only

Context = InputContext[State]


def own_characters(context: Context) -> list[Character]:
    """The character that an action's choices are for, or all of the person's while none is named."""
    mine = context.state.played_by(context.person)
    return [each for each in mine if find(context.given.get("who") or "", [each.handle])] or mine


def own_scenes(context: Context) -> list[tuple[Scene, Character]]:
    return [(scene, each) for each in own_characters(context) if (scene := context.state.scene_of(each))]


def allies_within_reach(context: Context) -> list[Character]:
    return [ally for each in own_characters(context) for ally in context.state.within_reach(each, context.table)]


def handles(context: Context) -> list[str]:
    return [each.handle for each in context.state.in_play(context.table)]


def other_handles(context: Context) -> list[str]:
    mine = own_characters(context)
    return [each.handle for each in context.state.in_play(context.table) if mine != [each]]


def _own_handles(context: Context) -> list[str]:
    return [each.handle for each in context.state.played_by(context.person)]


CHARACTER = Input("Which character", handles)
OWN_WORDS = Input("What you do, in your own words")
NARRATION = Input("What happens, in your own words")


class SigmataAction(Action[State]):
    game = "sigmata"


class GmAction(SigmataAction):
    seat = "gm"


class SceneAction(GmAction):
    """A GM's action on a running scene."""

    scene: int | None = None

    def apply(self, state: State, play: Play) -> None:
        scene = state.running_scene(play.channel, self.scene)
        play.place = scene.channel
        self.act(state, scene, play)

    @abstractmethod
    def act(self, state: State, scene: Scene, play: Play) -> None: ...


class CharacterAction(SigmataAction):
    """What a character does. `who` is needed only if several of the player's characters could."""

    who: Annotated[str | None, Input("Which of your characters", _own_handles, name="as")] = None

    def apply(self, state: State, play: Play) -> None:
        character = self._actor(state, play)
        if scene := state.scene_of(character):
            play.place = scene.channel
        self.act(state, character, play)

    def obstacle(self, state: State, character: Character) -> str | None:
        """Why this character cannot, in words for the player. Buttons are offered where there is none."""
        return None

    @abstractmethod
    def act(self, state: State, character: Character, play: Play) -> None: ...

    def _actor(self, state: State, play: Play) -> Character:
        here = [each.handle for scene, each in state.in_scenes if scene.channel == play.channel]
        handle = which_character(
            {each.handle: each.player for each in state.in_play(play.table)},
            play,
            self.who,
            obstacle=lambda handle: self.obstacle(state, state.characters[handle]),
            is_here=here.__contains__,
        )
        return state.characters[handle]


def character_form(
    action: type[CharacterAction],
    state: State,
    table: Table,
    character: Character,
    title: str,
    about: About = "",
    /,
    **fixed: Any,
) -> Callable[[], Steps]:
    """The default steps of an action, for one character."""
    return form(action, Context(state, table, character.player), title, about, who=character.handle, **fixed)


def own_decision(character: Character, key: str, label: str, steps: Branch, **more: Any) -> Decision:
    """A button for a character's player, with the character's handle on it."""
    return Decision(key, f"{character.handle}: {label}", [character.player], steps, **more)


def topic_decision(character: Character, topic: str, label: str, steps: Branch, *, listed: bool = False) -> Decision:
    """What a command such as /upgrade opens, for the character's player alone."""
    audience, layout = only(character.player, gms=False), Layout(topic=topic, listed=listed)
    return Decision(f"{topic} {character.handle}", label, [character.player], steps, audience=audience, layout=layout)


def not_in_a_scene(state: State, character: Character) -> str | None:
    if state.scene_of(character):
        return None
    if state.running:
        return f"{character.handle} is not in the scene. A GM can add them with /scene cast."
    return "No scene is running. A GM begins one with /scene start."


def scene_with(state: State, character: Character) -> Scene:
    if scene := state.scene_of(character):
        return scene
    raise RuleError(not_in_a_scene(state, character))


def find_actors_scene(state: State, play: Play, scene_id: int | None = None) -> Scene:
    """The scene that a player means, which is found through their characters."""
    mine = [s for s in state.running if any(each.player == play.actor for each in state.cast(s))]
    scene = None if scene_id or play.by_gm else scene_here_or_only(mine, play.channel)
    scene = scene or state.running_scene(play.channel, scene_id)
    if not play.by_gm and scene not in mine:
        raise RuleError(f"You have no character in {scene.title}.")
    play.place = scene.channel
    return scene
