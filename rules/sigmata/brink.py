"""At 10 danger: rebooting, accepting the outcome, and what becomes of the character."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import join, pick
from rules.sigmata.acting import CharacterAction, SigmataAction, not_in_a_scene, scene_with
from rules.sigmata.character import BRINK, Character
from rules.sigmata.endings import bench, finish
from rules.sigmata.rounds import in_peril, yet_to_finish
from rules.sigmata.scene import Scene
from rules.sigmata.state import State


class Reboot(CharacterAction):
    def obstacle(self, state: State, character: Character) -> str | None:
        if not character.is_receiver:
            return f"{character.handle} is a Partisan, and only Receivers reboot."
        if character.reboots >= state.house.reboots:
            return f"{character.handle} has no reboot left in this mission."
        if not character.on_the_brink:
            return f"A reboot is for {BRINK} danger or more. {character.handle} is at {character.part.danger}."
        return None if character.part.fallen else not_in_a_scene(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        character.reboots += 1
        play.headline(f"{character.handle} reboots", "good")
        character.add_danger(-character.part.danger, play)
        character.part.fallen = False


def at_the_edge(state: State, scene: Scene) -> list[Character]:
    """Those for whom the round is held open, until someone saves them or accepts the outcome."""
    if yet_to_finish(state, scene):
        return []
    return [character for character in in_peril(state, scene) if not character.part.fallen]


def fallen(state: State) -> list[Character]:
    return [character for character in state.active if character.part.fallen]


def stakes(scene: Scene, character: Character) -> str:
    if _lethal(scene):
        return f"{character.handle} falls, and may be out of the campaign."
    return f"{scene.title} fails, and {character.handle} may be lost."


def _lethal(scene: Scene) -> bool:
    return scene.kind == "combat" or scene.death_squad


def _one_of(characters: list[Character], typed: str | None, what: str) -> Character:
    if typed:
        return pick(typed, {each.handle: each for each in characters}, f"someone {what}")
    if not characters:
        raise RuleError(f"There is nobody {what}.")
    if len(characters) > 1:
        raise RuleError(f"Name the character: {join((each.handle for each in characters), 'or')}.")
    return characters[0]


class AcceptOutcome(SigmataAction):
    character: str | None = None

    def apply(self, state: State, play: Play) -> None:
        held = [each for scene in state.running for each in at_the_edge(state, scene)]
        mine = [each for each in held if play.by_gm or each.player == play.actor]
        whose = "" if play.by_gm else "of yours "
        character = _one_of(mine, self.character, f"{whose}who has ended a round at {BRINK} danger or more")
        scene = scene_with(state, character)
        play.place = scene.channel
        play.headline(f"{character.handle} goes down", "bad")
        lost = [character] if _lethal(scene) else in_peril(state, scene)
        if not _lethal(scene):
            finish(state, scene, "failed", play)
        for each in lost:
            go_down(state, each, play)


def go_down(state: State, character: Character, play: Play) -> None:
    character.part.fallen = True
    if not character.is_receiver and state.house.partisan_loss == "at-once":
        _lose(state, character, play)
    elif Reboot().obstacle(state, character):
        play.note(f"A GM will say whether {character.handle} is lost.")
    else:
        play.note(f"Unless {character.handle} reboots, a GM will say whether they are lost.")


class RuleOnFate(SigmataAction):
    seat = "gm"

    character: str | None = None
    lost: bool

    def apply(self, state: State, play: Play) -> None:
        character = _one_of(fallen(state), self.character, "whose fate is waiting for a GM")
        play.place = next((s.channel for s in state.scenes if s.id == character.part.scene), None)
        if self.lost:
            _lose(state, character, play)
        else:
            _leave(state, character)
            play.headline(f"{character.handle} survives", "mixed")


def _leave(state: State, character: Character) -> None:
    character.part.fallen = False
    if scene := state.scene_of(character):
        bench(scene, character)


def _lose(state: State, character: Character, play: Play) -> None:
    _leave(state, character)
    character.status = "out"
    play.headline(f"{character.handle} is out of the campaign", "bad")
    play.note("Their player can bring in someone new with /character.")
