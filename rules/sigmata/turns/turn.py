"""A character's turn: a tactic with its power, ordnance and targets, all checked before any dice are rolled."""

from abc import abstractmethod
from typing import Annotated

from rules.core.actions import Play
from rules.core.errors import RuleError, refuse_if
from rules.core.inputs import inputs_of
from rules.core.names import Prose, count, join, pick, spell
from rules.sigmata.actions import OWN_WORDS, CharacterAction, not_in_a_scene, scene_with
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.characters.subroutines_and_talents import POWER_WORD, power_cost, power_obstacle
from rules.sigmata.combat.capturing_ordnance import carried
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import Piece, Shot
from rules.sigmata.relationships.triggers import trigger_by_danger, trigger_by_score
from rules.sigmata.scenes.scene import Scene, TargetEffect
from rules.sigmata.state import State
from rules.sigmata.turns import hits, scoring, tactics, turn_inputs
from rules.sigmata.turns.scoring import Score
from rules.sigmata.turns.tactic_names import APPROACH, SCENE, Tactic, of_scene


def cannot_take_turn(state: State, character: Character) -> str | None:
    """Why a character has no turn to take now."""
    if not (scene := state.scene_of(character)):
        return not_in_a_scene(state, character)
    if not scene.is_still_in(character):
        return f"{character.handle} is safely through, and out of the scene."
    if character.in_scene.acted:
        return f"{character.handle} has already acted in round {scene.round}."
    if character.in_scene.hits:
        return f"{character.handle} has {count(character.in_scene.hits, 'hit')} to spend first, with /hits."
    return None


class Turn(CharacterAction):
    """A roll, or a relationship invoked in its place."""

    tactic: Annotated[Tactic, turn_inputs.TACTIC]
    power: Annotated[str | None, turn_inputs.POWER] = None
    target: Annotated[str | None, turn_inputs.TARGET] = None
    ally: Annotated[str | None, turn_inputs.ALLY] = None
    also: Annotated[list[str], turn_inputs.MORE_ALLIES] = []
    ordnance: Annotated[str | None, turn_inputs.WEAPON] = None
    reduce: Annotated[tactics.Relief | None, turn_inputs.RELIEF] = None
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
        scene, approach = scene_with(state, character), APPROACH[self.tactic]
        power, piece = self._power(scene, character), self._piece(scene, character)
        self._check_options_apply()
        shot = turn_inputs.shot_of(character, self.tactic, power, piece.weapon if piece else None)
        helped = self._helped(state, scene, character, shot.weapon) if approach == "valor" else []
        first_hit = self._first_hit(state, scene, shot)

        score = self.score(scene, character, play)
        progress = tactics.progress(character, self.tactic, score.successes, power, shot.weapon)
        character.in_scene.acted = True
        play.quote(self.text)
        play.tell(score)
        play.tell(progress)
        if power:
            character.add_fatigue(power_cost(character, scene, self.tactic, power), play, power)
        if piece and isinstance(scene, Combat):
            scene.fire(piece, character.handle, first_hit.target if first_hit else None, play)
        match approach:
            case "aggression" | "guile":
                tactics.use_aggression_or_guile(character, self.tactic, shot.weapon, progress.amount, play)
                hits.award(state, scene, character, scene.turn_dial(progress.amount, play), shot, play, first_hit)
            case "judgement":
                tactics.use_judgement(character, self.tactic, self.reduce, progress.amount, play)
            case "valor":
                tactics.use_valor(scene, character, helped, progress.amount, play)
        trigger_by_score(state, scene, character, score, play)
        trigger_by_danger(state, scene, play)
        play.tell(score.narration(character))

    @abstractmethod
    def score(self, scene: Scene, character: Character, play: Play) -> Score: ...

    def _check_options_apply(self) -> None:
        given = vars(self)
        for each in inputs_of(type(self)):
            if given[each.key] and not each.applies(given):
                raise RuleError(f"{self.tactic.title()} has no use for “{each.name}”. Leave it out.")

    def _power(self, scene: Scene, character: Character) -> str | None:
        if not self.power:
            return None
        power = spell(self.power, character.powers, f"a {POWER_WORD[character.kind]} of {character.handle}'s")
        refuse_if(power_obstacle(character, scene, self.tactic, power))
        return power

    def _piece(self, scene: Scene, character: Character) -> Piece | None:
        if not self.ordnance:
            return None
        piece = carried(character, self.ordnance)
        refuse_if(turn_inputs.cannot_fire(scene, piece, self.tactic))
        return piece

    def _first_hit(self, state: State, scene: Scene, shot: Shot) -> TargetEffect | None:
        if self.target:
            return hits.effect_on(state, scene, SceneState(shot=shot), self.target)
        # A laser works on its target even when it scores no hit, so a lone one needs no naming.
        legal = hits.effects(state, scene, SceneState(shot=shot)) if shot.weapon == "CL" else []
        return legal[0] if len(legal) == 1 else None

    def _helped(self, state: State, scene: Scene, character: Character, weapon: str | None) -> list[Character]:
        others = {each.handle: each for each in tactics.allies(state, scene, character)}
        most = tactics.most_allies_helped(character, self.tactic, weapon)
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


class Roll(Turn):
    def score(self, scene: Scene, character: Character, play: Play) -> Score:
        score = scoring.score(character, self.tactic, scoring.throw(character.tactics[self.tactic], play.dice))
        play.headline(f"{character.handle} rolls {self.tactic.title()}: {score.outcome.name}", score.outcome.tone)
        return score
