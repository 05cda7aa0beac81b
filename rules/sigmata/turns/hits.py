"""Scoring hits, and spending them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Layout, Option, Steps, Timing, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.inputs import Input
from rules.core.names import count, pick
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, Context, own_scenes, scene_with
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.combat.ordnance import Shot
from rules.sigmata.scenes.scene import Scene, TargetEffect
from rules.sigmata.state import State


def effects(state: State, scene: Scene, in_scene: SceneState) -> list[TargetEffect]:
    """What a character's hits could do. To look ahead, pass a `SceneState` that holds only the shot."""
    return list(scene.hit_effects(state.cast(scene), in_scene))


def effect_on(state: State, scene: Scene, in_scene: SceneState, target: str, *, against: bool = False) -> TargetEffect:
    """What a hit would do to a typed target, or a refusal if no hit could affect it."""
    refuse_if(scene.out_of_reach(target, in_scene))
    legal = {each.target: each for each in effects(state, scene, in_scene) if each.against == against}
    return pick(target, legal, f"something a hit can {'be taken from' if against else 'go to'} now")


def award(
    state: State,
    scene: Scene,
    character: Character,
    scored: int,
    shot: Shot,
    play: Play,
    first: TargetEffect | None = None,
) -> None:
    """Give a character hits, and spend those that need no choice."""
    if scored:
        play.note(f"{character.handle} scores {count(scored, 'hit')}.")
    character.in_scene.hits += scored
    character.in_scene.shot = shot
    if first:
        spend(state, scene, character, first, None, play)
    spend_unasked(state, scene, character, play)


def spend(state: State, scene: Scene, character: Character, first: TargetEffect, most: int | None, play: Play) -> None:
    """Put hits on one target, for as long as it can take them."""
    in_scene, spent = character.in_scene, 0
    while in_scene.hits and spent != most:
        legal = scene.hit_effects(state.cast(scene), in_scene)
        same = (each for each in legal if (each.target, each.against) == (first.target, first.against))
        if not (effect := next(same, None)):
            return
        if effect.doubles and not in_scene.doubled:
            in_scene.doubled = 1  # the hit becomes two, and one of them is left
        else:
            in_scene.hits -= 1
            if effect.doubles:
                in_scene.doubled -= 1
        spent += 1
        effect.apply(play)


def spend_unasked(state: State, scene: Scene, character: Character, play: Play) -> None:
    """Hits with one legal target go there, and hits with none lapse."""
    in_scene = character.in_scene
    in_scene.doubled = min(in_scene.doubled, in_scene.hits)
    while in_scene.hits:
        legal = effects(state, scene, in_scene)
        if len(legal) > 1 or scene.artillery_would_help(in_scene):
            return
        if legal:
            spend(state, scene, character, legal[0], 1, play)
        else:
            lapse(character, play)


def lapse(character: Character, play: Play) -> None:
    if character.in_scene.hits:
        play.note(f"{character.handle} leaves {count(character.in_scene.hits, 'hit')} unused.")
        character.in_scene.hits = character.in_scene.doubled = 0


class WithHits(CharacterAction):
    def obstacle(self, state: State, character: Character) -> str | None:
        return None if character.in_scene.hits else f"{character.handle} has no hits to spend."


def target_options(state: State, scene: Scene, in_scene: SceneState, *, against: bool = False) -> list[Option[str]]:
    return [each.option for each in effects(state, scene, in_scene) if each.against == against]


def _targets(context: Context) -> Iterator[Option[str]]:
    for scene, character in own_scenes(context):
        yield from target_options(context.state, scene, character.in_scene, against=bool(context.given.get("against")))


class SpendHits(WithHits):
    target: Annotated[str, Input("Where hits go", _targets)]
    count: Annotated[int | None, Field(ge=1), Input("How many; all that fit if not given")] = None
    against: Annotated[bool, Input("Take them from a competing agenda")] = False

    def act(self, state: State, character: Character, play: Play) -> None:
        scene, held = scene_with(state, character), character.in_scene.hits
        effect = effect_on(state, scene, character.in_scene, self.target, against=self.against)
        most = 2 * held - character.in_scene.doubled if effect.doubles else held
        if self.count and self.count > most:
            raise RuleError(f"{character.handle} has only {count(most, 'hit')}.")
        play.headline(f"{character.handle} spends hits")
        spend(state, scene, character, effect, self.count, play)


class ForgoHits(WithHits):
    def act(self, state: State, character: Character, play: Play) -> None:
        lapse(character, play)


class SpendLate(WithHits):
    """Hits go to the first thing that can take them. Between competing agendas, no timer takes a side."""

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        while character.in_scene.hits:
            uncontested = (each for each in effects(state, scene, character.in_scene) if not each.contested)
            if not (effect := next(uncontested, None)):
                break
            spend(state, scene, character, effect, 1, play)
        lapse(character, play)


def hit_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene, character in state.in_scenes:
        if held := character.in_scene.hits:
            handle = character.handle
            yield Decision(
                f"hits {scene.round_key} {handle} {held} {character.in_scene.doubled}",
                f"{handle}: spend {count(held, 'hit')}",
                [character.player],
                partial(_hit_steps, state, scene, character),
                waits=f"{handle} has {count(held, 'hit')} to spend",
                default=partial(SpendLate, who=handle),
                timing=Timing(follows=True),
                layout=Layout(board=scene.id),
            )


def _hit_steps(state: State, scene: Scene, character: Character) -> Steps:
    who, in_scene = character.handle, character.in_scene
    options: list[Option[Branch]] = []
    for each in effects(state, scene, in_scene):
        action = SpendHits(who=who, target=each.target, against=each.against, count=1)
        options.append(Option(action, f"Take one from {each.target}" if each.against else each.target, each.detail))
    which = "it" if in_scene.hits == 1 else "the next one"
    question = f"{who} has {count(in_scene.hits, 'hit')}. Where does {which} go?"
    if scene.artillery_would_help(in_scene):
        question += " Tapping the artillery first would let them hurt anything."
    return choose(question, [*options, Option(ForgoHits(who=who), "Leave them unused")])
