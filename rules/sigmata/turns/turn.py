"""A character's turn: rolling a tactic, or invoking a relationship in place of the dice."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Literal

from rules.core.actions import Play
from rules.core.errors import RuleError, refuse_if
from rules.core.inputs import Input
from rules.core.names import Prose, count, join, pick, spell
from rules.sigmata.actions import OWN_WORDS, CharacterAction, not_in_a_scene, scene_with
from rules.sigmata.characters.blades_and_trainings import blade_of
from rules.sigmata.characters.character import Bond, Character, SceneState
from rules.sigmata.characters.subroutines_and_talents import POWER_WORD, power_cost, power_obstacle
from rules.sigmata.combat.capturing_ordnance import cannot_fire, carried, fire
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import Piece, Shot
from rules.sigmata.relationships.triggers import (
    CRUSH_RELIEF,
    TRIGGERS,
    trigger,
    trigger_by_danger,
    trigger_by_roll,
    triggered,
    triggered_handles,
)
from rules.sigmata.scenes.scene import Scene, Use
from rules.sigmata.state import State
from rules.sigmata.turns import hits, scoring
from rules.sigmata.turns.scoring import Score, Term
from rules.sigmata.turns.tactic_names import APPROACH, OFFENSIVE, SCENE, Tactic, of_scene
from rules.sigmata.turns.turn_inputs import (
    ALLY,
    MORE_ALLIES,
    POWER,
    RELIEF,
    TACTIC,
    TARGET,
    WEAPON,
    allies,
    allies_helped,
    shot_of,
)

Relief = Literal["danger", "fatigue"]


def cannot_take_turn(state: State, character: Character) -> str | None:
    """Why a character has no turn to take now."""
    if not (scene := state.scene_of(character)):
        return not_in_a_scene(state, character)
    if not scene.holds(character):
        return f"{character.handle} is safely through, and out of the scene."
    if character.in_scene.acted:
        return f"{character.handle} has already acted in round {scene.round}."
    if character.in_scene.hits:
        return f"{character.handle} has {count(character.in_scene.hits, 'hit')} to spend first, with /hits."
    return None


@dataclass(frozen=True)
class Plan:
    """A turn with its names looked up and its legality checked, ready for the dice."""

    power: str | None
    piece: Piece | None
    shot: Shot
    use: Use | None
    helped: list[Character]


class Turn(CharacterAction):
    tactic: Annotated[Tactic, TACTIC]
    power: Annotated[str | None, POWER] = None
    target: Annotated[str | None, TARGET] = None
    ally: Annotated[str | None, ALLY] = None
    also: Annotated[list[str], MORE_ALLIES] = []
    ordnance: Annotated[str | None, WEAPON] = None
    reduce: Annotated[Relief | None, RELIEF] = None
    text: Annotated[Prose, OWN_WORDS] = ""

    def obstacle(self, state: State, character: Character) -> str | None:
        if obstacle := cannot_take_turn(state, character):
            return obstacle
        kind = scene_with(state, character).kind
        if SCENE[self.tactic] != kind:
            fitting = join((tactic.title() for tactic in of_scene(kind).values()), "or")
            return f"{self.tactic.title()} is for {SCENE[self.tactic]}. In {kind}, use {fitting}."
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        plan = self._plan(state, scene, character)
        score = self._score(state, scene, character, play)
        progress = scoring.progress(character, self.tactic, score.successes, plan.power, plan.shot.weapon)
        character.in_scene.acted = True
        play.quote(self.text)
        play.tell(score)
        play.tell(progress)
        if plan.power:
            character.add_fatigue(power_cost(character, scene, self.tactic, plan.power), play, plan.power)
        if plan.piece and isinstance(scene, Combat):
            fire(scene, character, plan.piece, plan.use.target if plan.use else None, play)
        match APPROACH[self.tactic]:
            case "aggression" | "guile":
                self._advance(state, scene, character, plan, progress.amount, play)
            case "judgement":
                self._recover(character, progress.amount, play)
            case "valor":
                _protect(scene, character, plan.helped, progress.amount, play)
        self._trigger(state, scene, character, score, play)
        trigger_by_danger(state, scene, play)
        play.tell(score.narration(character))

    @abstractmethod
    def _score(self, state: State, scene: Scene, character: Character, play: Play) -> Score: ...

    @abstractmethod
    def _trigger(self, state: State, scene: Scene, character: Character, score: Score, play: Play) -> None: ...

    def _plan(self, state: State, scene: Scene, character: Character) -> Plan:
        approach = APPROACH[self.tactic]
        for option, given, fits in (
            ("target", self.target, approach in OFFENSIVE),
            ("reduce", self.reduce, approach == "judgement"),
            ("ally", self.ally or self.also, approach == "valor"),
        ):
            if given and not fits:
                raise RuleError(f"{self.tactic.title()} has no use for “{option}”. Leave it out.")
        power = None
        if self.power:
            power = spell(self.power, character.powers, f"a {POWER_WORD[character.kind]} of {character.handle}'s")
            refuse_if(power_obstacle(character, scene, self.tactic, power))
        piece = carried(character, self.ordnance) if self.ordnance else None
        if piece and (obstacle := cannot_fire(scene, piece, self.tactic)):
            raise RuleError(obstacle)
        shot = shot_of(character, self.tactic, power, piece.weapon if piece else None)
        helped = self._helped(state, scene, character, shot.weapon) if approach == "valor" else []
        return Plan(power, piece, shot, self._use(state, scene, shot), helped)

    def _use(self, state: State, scene: Scene, shot: Shot) -> Use | None:
        if self.target:
            return hits.use_of(state, scene, SceneState(shot=shot), self.target)
        # A laser works on its target even when it scores no hit, so a lone one needs no naming.
        legal = hits.uses(state, scene, SceneState(shot=shot)) if shot.weapon == "CL" else []
        return legal[0] if len(legal) == 1 else None

    def _helped(self, state: State, scene: Scene, character: Character, weapon: str | None) -> list[Character]:
        others = {each.handle: each for each in allies(state, scene, character)}
        most = allies_helped(character, self.tactic, weapon)
        named = [pick(typed, others, "an ally in this scene") for typed in (self.ally, *self.also) if typed]
        if not others:
            raise RuleError(f"{character.handle} has no ally left in this scene to help.")
        if len(named) > most:
            reach = "one ally. Leave out “also”" if most == 1 else f"{most} allies at most"
            raise RuleError(f"{character.handle}'s {self.tactic.title()} helps {reach}.")
        if not named and len(others) > most:
            raise RuleError(f"Name an ally: {join(others, 'or')}.")
        # If it can help more allies than were named, add those in the most danger.
        return list(({each.handle: each for each in named} | others).values())[:most]

    def _advance(self, state: State, scene: Scene, character: Character, plan: Plan, progress: int, play: Play) -> None:
        character.add_danger(scoring.aggression_bonus(self.tactic, plan.shot.weapon), play, "Aggression")
        if blade := blade_of(character, "progress-lowers-danger", self.tactic):
            character.add_danger(-progress, play, blade)
        hits.award(state, scene, character, scene.turn_dial(progress, play), plan.shot, play, plan.use)

    def _recover(self, character: Character, progress: int, play: Play) -> None:
        blade = blade_of(character, "recover", self.tactic)
        if blade or self.reduce != "fatigue":
            character.add_danger(-progress, play, blade or "")
        if blade or self.reduce == "fatigue":
            character.add_fatigue(-progress, play, blade or "")


def _protect(scene: Scene, character: Character, helped: list[Character], progress: int, play: Play) -> None:
    for ally in helped:
        if -ally.add_danger(-progress, play) >= CRUSH_RELIEF:
            trigger("crush", character, [ally], scene, play)


class Roll(Turn):
    def _score(self, state: State, scene: Scene, character: Character, play: Play) -> Score:
        score = scoring.score(character, self.tactic, scoring.throw(character.tactics[self.tactic], play.dice))
        play.headline(f"{character.handle} rolls {self.tactic.title()}: {score.outcome.name}", score.outcome.tone)
        return score

    def _trigger(self, state: State, scene: Scene, character: Character, score: Score, play: Play) -> None:
        trigger_by_roll(state, scene, character, score, play)


class Invoke(Turn):
    bond: Bond
    other: Annotated[str | None, Input("With whom, if several", triggered_handles, name="character")] = None

    def obstacle(self, state: State, character: Character) -> str | None:
        if obstacle := super().obstacle(state, character):
            return obstacle
        if self._ready(character, scene_with(state, character)):
            return None
        bonds = [bond for bond in character.relationships.values() if bond.kind == self.bond]
        if not bonds:
            return f"{character.handle} has no {self.bond}."
        if all(bond.invoked for bond in bonds):
            return f"{character.handle} has invoked their {self.bond}, and must stoke it in downtime first."
        return f"{character.handle}'s {self.bond} is not triggered. That happens when {TRIGGERS[self.bond]}."

    def _ready(self, character: Character, scene: Scene) -> list[str]:
        live = triggered(character, scene)
        return [other for other in live if character.relationships[other].kind == self.bond]

    def _score(self, state: State, scene: Scene, character: Character, play: Play) -> Score:
        ready = self._ready(character, scene)
        other = spell(self.other, ready, f"a triggered {self.bond}") if self.other else ready[0]
        character.relationships[other].invoked = True
        score = Score([], [Term(scoring.INVOKED_SUCCESSES, f"for their {self.bond}, {other}")])
        play.headline(
            f"{character.handle} invokes their {self.bond} to {self.tactic.title()}: {score.outcome.name}",
            score.outcome.tone,
        )
        return score

    def _trigger(self, state: State, scene: Scene, character: Character, score: Score, play: Play) -> None:
        trigger("curiosity", character, state.present(scene), scene, play)
