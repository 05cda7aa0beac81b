"""Ultimates: processing one with three arrows, unleashing it, and its collateral damage."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Layout, Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, pick
from rules.core.table import Table
from rules.sigmata.actions import (
    OWN_WORDS,
    CharacterAction,
    Context,
    GmAction,
    character_form,
    not_in_a_scene,
    own_decision,
    own_scenes,
    scene_with,
)
from rules.sigmata.characters.character import MOST_ARROWS, Character, SceneState
from rules.sigmata.characters.fatigue import too_tired
from rules.sigmata.characters.subroutines_and_talents import offline
from rules.sigmata.combat.ordnance import Shot
from rules.sigmata.relationships.triggers import trigger_by_danger, trigger_by_score, triggered, triggered_handles
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.turns import hits, scoring
from rules.sigmata.turns.turn import cannot_take_turn
from rules.sigmata.war.coin_and_signal_strength import Pillar
from rules.sigmata.war.stakes import fail_mission, pillar_options

CHARGING_DANGER = 15
SKIPPING_COST = 5
HITS_PER_SUCCESS = 2
SHOT = Shot(heavy=True, ultimate=True)
_RELATIONSHIP = Input("The one to spend; with none, you skip your turn", triggered_handles)
_COST = (
    "Roll 5d10, for 2 hits a success. Each 1 is collateral damage: two cost a pillar, and three fail the mission."
    "\nCost: the turn and all three arrows."
)


def _no_ultimate(state: State, character: Character) -> str | None:
    if not character.is_receiver:
        return f"{character.handle} is a Partisan, and only Receivers have an Ultimate."
    if (scene := state.scene_of(character)) and scene.kind != "combat":
        return f"Ultimates are for combat, and {scene.title} is {scene.kind}."
    return not_in_a_scene(state, character)


def charge_by_danger(state: State, scene: Scene, play: Play) -> None:
    """In combat, a Receiver gains an arrow each time that their danger rises to 15 or more."""
    for character in state.present(scene):
        in_scene = character.in_scene
        if in_scene.peaked == (in_scene.danger >= CHARGING_DANGER):
            continue
        in_scene.peaked = not in_scene.peaked
        if in_scene.peaked and character.is_receiver and scene.kind == "combat":
            character.add_arrow(play, f"{CHARGING_DANGER} danger")


def cannot_charge(state: State, character: Character, *, skipping: bool) -> str | None:
    if obstacle := _no_ultimate(state, character):
        return obstacle
    if character.in_scene.arrows == MOST_ARROWS:
        return f"{character.handle}'s Ultimate is fully charged."
    if skipping:
        return cannot_take_turn(state, character) or too_tired(character, SKIPPING_COST, "Skipping a turn to charge")
    if not triggered(character, scene_with(state, character)):
        return f"None of {character.handle}'s relationships is triggered."
    return None


class Charge(CharacterAction):
    relationship: Annotated[str | None, _RELATIONSHIP] = None
    """The other character, or the kind of relationship."""
    text: Annotated[Prose, OWN_WORDS] = ""

    def obstacle(self, state: State, character: Character) -> str | None:
        return cannot_charge(state, character, skipping=not self.relationship)

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        play.headline(f"{character.handle} charges {character.ultimate}")
        play.quote(self.text)
        if self.relationship:
            live = triggered(character, scene)
            named = {str(character.relationships[other].kind): other for other in reversed(live)}
            other = pick(self.relationship, named | {other: other for other in live}, "a triggered relationship")
            character.relationships[other].invoked = True
            character.add_arrow(play, f"their {character.relationships[other].kind}, {other}")
        else:
            character.in_scene.acted = True
            character.add_fatigue(SKIPPING_COST, play)
            character.add_arrow(play, "a skipped turn")
            trigger_by_danger(state, scene, play)


def _targets(context: Context) -> Iterator[Option[str]]:
    for scene, _ in own_scenes(context):
        yield from hits.target_options(context.state, scene, SceneState(shot=SHOT))


class Unleash(CharacterAction):
    target: Annotated[str | None, Input("Where hits go", _targets)] = None
    text: Annotated[Prose, OWN_WORDS] = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str | None:
        if obstacle := _no_ultimate(state, character) or cannot_take_turn(state, character):
            return obstacle
        if character.in_scene.arrows < MOST_ARROWS:
            return f"An Ultimate needs {MOST_ARROWS} arrows, and {character.handle} has {character.in_scene.arrows}."
        return offline(character, scene_with(state, character), str(character.ultimate))

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        effect = hits.effect_on(state, scene, SceneState(shot=SHOT), self.target) if self.target else None
        score = scoring.score(character, None, scoring.throw(scoring.POOL, play.dice))
        character.in_scene.acted, character.in_scene.arrows = True, 0
        play.headline(f"{character.handle} unleashes {character.ultimate}: {score.outcome.name}", score.outcome.tone)
        play.quote(self.text)
        play.tell(score)
        hits.award(state, scene, character, HITS_PER_SUCCESS * max(0, score.successes), SHOT, play, effect)
        _collateral(state, sum(die.face == scoring.BOTCH for die in score.dice), play)
        trigger_by_score(state, scene, character, score, play)
        trigger_by_danger(state, scene, play)
        play.tell(score.narration(character))


def _collateral(state: State, botches: int, play: Play) -> None:
    if botches == 1:
        play.note("Collateral damage, forgiven: a bystander is hurt, and the cause survives it.")
    elif botches == 2:
        play.note("Collateral damage, irresponsible: several bystanders are hurt, and the Resistance pays for it.")
        if city := state.war.block_war:
            city.add_casualties(state.house.collateral_casualties, play)
        else:
            state.war.unpaid_collateral += 1
    elif botches:
        play.note("Collateral damage, bloodthirsty: nothing can excuse this. The fight is now only for your lives.")
        fail_mission(state, play)


class Blame(GmAction):
    """A GM says which pillar an irresponsible Ultimate costs."""

    pillar: Annotated[Pillar, Input("The pillar that loses 1", pillar_options)]

    def apply(self, state: State, play: Play) -> None:
        if not state.war.unpaid_collateral:
            raise RuleError("No irresponsible Ultimate is waiting to be paid for.")
        state.war.unpaid_collateral -= 1
        play.headline("The Regime makes the most of the carnage", "bad")
        state.war.shift({self.pillar: -1}, play)


def unleash_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene, character in state.in_scenes:
        if character.in_scene.arrows == MOST_ARROWS and not Unleash.obstacle(state, character):
            key = f"unleash {scene.round_key} {character.handle}"
            steps = character_form(Unleash, state, table, character, "Unleash", _COST)
            yield own_decision(character, key, f"unleash {character.ultimate}", steps, layout=Layout(board=scene.id))


def charge_extras(state: State, table: Table) -> Iterator[Decision]:
    for scene, character in state.in_scenes:
        if not (cannot_charge(state, character, skipping=True) and cannot_charge(state, character, skipping=False)):
            key = f"charge {scene.round_key} {character.handle} {character.in_scene.arrows}"
            steps = partial(_charge, state, table, scene, character)
            yield own_decision(character, key, "charge Ultimate", steps, layout=Layout(board=scene.id))


def _charge(state: State, table: Table, scene: Scene, character: Character) -> Steps:
    ways: list[Option[Branch]] = []
    for other in triggered(character, scene):
        cost = f"your {character.relationships[other].kind}, until stoked"
        ways.append(Option(Charge(who=character.handle, relationship=other), f"Spend {other}", cost))
    if not cannot_charge(state, character, skipping=True):
        cost = f"Cost: the turn and {SKIPPING_COST} fatigue."
        skip = character_form(Charge, state, table, character, "Skip a turn to charge", cost, relationship=None)
        ways.append(Option(skip, "Skip my turn", f"and take {SKIPPING_COST} fatigue"))
    arrows = f"{character.in_scene.arrows} of {MOST_ARROWS} arrows"
    return choose(f"{character.handle} has {arrows}. What buys the next?", ways)


def collateral_decisions(state: State, table: Table) -> Iterator[Decision]:
    if state.war.unpaid_collateral:
        yield Decision(
            f"blame {state.war.unpaid_collateral}",
            "Collateral damage",
            table.gms,
            form(Blame, Context(state, table), "Collateral damage", "An irresponsible Ultimate must be paid for."),
            waits="the pillar that pays for an irresponsible Ultimate",
        )
