"""At 10 danger: rebooting, accepting the outcome, and what becomes of the character."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, Steps, ask, confirm
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import pick_or_only
from rules.core.table import Table
from rules.sigmata.actions import (
    CHARACTER,
    CharacterAction,
    GmAction,
    SigmataAction,
    not_in_a_scene,
    own_decision,
    scene_with,
)
from rules.sigmata.characters.character import DANGER_THRESHOLD, Character
from rules.sigmata.scenes.endings import bench, finish_scene
from rules.sigmata.scenes.rounds import about_to_fall, yet_to_finish
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State


class Reboot(CharacterAction):
    @staticmethod
    def obstacle(state: State, character: Character) -> str | None:
        if not character.is_receiver:
            return f"{character.handle} is a Partisan, and only Receivers reboot."
        if character.reboots >= state.house.reboots:
            return f"{character.handle} has no reboot left in this mission."
        if not character.at_ten_danger:
            danger = character.in_scene.danger
            return f"A reboot is for {DANGER_THRESHOLD} danger or more. {character.handle} is at {danger}."
        return None if character.in_scene.fallen else not_in_a_scene(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        character.reboots += 1
        play.headline(f"{character.handle} reboots", "good")
        character.add_danger(-character.in_scene.danger, play)
        character.in_scene.fallen = False


def awaiting_outcome(state: State, scene: Scene) -> list[Character]:
    """Those for whom the round is held open, until someone saves them or accepts the outcome."""
    if yet_to_finish(state, scene):
        return []
    return [character for character in about_to_fall(state, scene) if not character.in_scene.fallen]


def fallen(state: State) -> list[Character]:
    return [character for character in state.active if character.in_scene.fallen]


def stakes(scene: Scene, character: Character) -> str:
    if _lethal(scene):
        return f"{character.handle} falls, and may be out of the campaign."
    return f"{scene.title} fails, and {character.handle} may be lost."


def _lethal(scene: Scene) -> bool:
    return scene.kind == "combat" or scene.death_squad


def _one_of(characters: list[Character], typed: str | None, what: str) -> Character:
    if not (typed or characters):
        raise RuleError(f"There is nobody {what}.")
    return pick_or_only(typed, {each.handle: each for each in characters}, f"someone {what}", "Name the character")


class AcceptOutcome(SigmataAction):
    character: Annotated[str | None, CHARACTER] = None

    def apply(self, state: State, play: Play) -> None:
        held = [each for scene in state.running for each in awaiting_outcome(state, scene)]
        mine = [each for each in held if play.by_gm or each.player == play.actor]
        whose = "" if play.by_gm else "of yours "
        character = _one_of(mine, self.character, f"{whose}who has ended a round at {DANGER_THRESHOLD} danger or more")
        scene = scene_with(state, character)
        play.use(character.handle, character.player)
        play.place = scene.channel
        play.headline(f"{character.handle} goes down", "bad")
        lost = [character] if _lethal(scene) else about_to_fall(state, scene)
        if not _lethal(scene):
            finish_scene(state, scene, "failed", play)
        for each in lost:
            go_down(state, each, play)


def go_down(state: State, character: Character, play: Play) -> None:
    character.in_scene.fallen = True
    if not character.is_receiver and state.house.partisan_loss == "at-once":
        _lose(state, character, play)
    elif Reboot.obstacle(state, character):
        play.note(f"A GM will say whether {character.handle} is lost.")
    else:
        play.note(f"Unless {character.handle} reboots, a GM will say whether they are lost.")


class RuleOnFate(GmAction):
    lost: Annotated[bool, Input("True if they are out")]
    character: Annotated[str | None, CHARACTER] = None

    def apply(self, state: State, play: Play) -> None:
        character = _one_of(fallen(state), self.character, "whose fate is waiting for a GM")
        play.place = next((s.channel for s in state.scenes if s.id == character.in_scene.scene), None)
        if self.lost:
            _lose(state, character, play)
        else:
            _leave(state, character)
            play.headline(f"{character.handle} survives", "mixed")


def _leave(state: State, character: Character) -> None:
    character.in_scene.fallen = False
    if scene := state.scene_of(character):
        bench(scene, character)


def _lose(state: State, character: Character, play: Play) -> None:
    _leave(state, character)
    character.status = "out"
    play.headline(f"{character.handle} is out of the campaign", "bad")
    play.note("Their player can bring in someone new with /character.")


def reboot_decisions(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        handle, in_scene = character.handle, character.in_scene
        if character.at_ten_danger and not Reboot.obstacle(state, character):
            cost = f"A reboot clears {handle}'s danger. They have {state.house.reboots - character.reboots} left."
            key = f"reboot {in_scene.scene} {handle} {in_scene.fallen}"
            steps = partial(confirm, cost, "Reboot", Reboot(who=handle))
            yield own_decision(character, key, "reboot", steps, layout=Layout(board=in_scene.scene))


def outcome_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene in state.running:
        for character in awaiting_outcome(state, scene):
            handle = character.handle
            yield Decision(
                f"edge {scene.round_key} {handle}",
                f"{handle}: accept the outcome",
                [character.player, *table.gms],
                partial(confirm, stakes(scene, character), "Accept the outcome", AcceptOutcome(character=handle)),
                waits=f"{handle} is at {character.in_scene.danger} danger: save them or accept the outcome",
                layout=Layout(board=scene.id),
            )


def fate_decisions(state: State, table: Table) -> Iterator[Decision]:
    for character in fallen(state):
        yield Decision(
            f"fate {character.in_scene.scene} {character.handle}",
            f"Decide {character.handle}'s fate",
            table.gms,
            partial(_fate, character.handle),
            waits=f"whether {character.handle} is lost",
            layout=Layout(board=character.in_scene.scene),
        )


def _fate(handle: str) -> Steps:
    lost = yield from ask(
        f"What becomes of {handle}?",
        [Option(False, "Survives", "takes no more part"), Option(True, "Lost", "killed, captured or compromised")],
    )
    outcome = "is out of the campaign" if lost else "survives"
    return (yield from confirm(f"{handle} {outcome}.", "Confirm", RuleOnFate(character=handle, lost=lost)))
