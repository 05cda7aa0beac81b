"""Charging an Ultimate, unleashing it, and the harm it does to bystanders."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Prose, pick
from rules.sigmata import hits, relationships, scoring
from rules.sigmata.acting import CharacterAction, SigmataAction, not_in_a_scene, scene_with
from rules.sigmata.campaign.stakes import fail_mission
from rules.sigmata.character import MOST_ARROWS, Character, Part
from rules.sigmata.combat.weapons import Shot
from rules.sigmata.fatigue import offline, too_tired
from rules.sigmata.state import State
from rules.sigmata.turns import no_turn
from rules.sigmata.war import Pillar

SKIPPING_COST = 5
HITS_PER_SUCCESS = 2
SHOT = Shot(heavy=True, ultimate=True)


def _no_ultimate(state: State, character: Character) -> str | None:
    if not character.is_receiver:
        return f"{character.handle} is a Partisan, and only Receivers have an Ultimate."
    if (scene := state.scene_of(character)) and scene.kind != "combat":
        return f"Ultimates are for combat, and {scene.title} is {scene.kind}."
    return not_in_a_scene(state, character)


def cannot_charge(state: State, character: Character, *, skipping: bool) -> str | None:
    if obstacle := _no_ultimate(state, character):
        return obstacle
    if character.part.arrows == MOST_ARROWS:
        return f"{character.handle}'s Ultimate is fully charged."
    if skipping:
        return no_turn(state, character) or too_tired(character, SKIPPING_COST, "Skipping a turn to charge")
    if not relationships.triggered(character, scene_with(state, character)):
        return f"None of {character.handle}'s relationships is triggered."
    return None


def cannot_unleash(state: State, character: Character) -> str | None:
    if obstacle := _no_ultimate(state, character) or no_turn(state, character):
        return obstacle
    if character.part.arrows < MOST_ARROWS:
        return f"An Ultimate needs {MOST_ARROWS} arrows, and {character.handle} has {character.part.arrows}."
    return offline(character, scene_with(state, character), str(character.ultimate))


class Charge(CharacterAction):
    relationship: str | None = None
    """The other character, or the kind of relationship. With none, the turn is skipped instead."""

    def obstacle(self, state: State, character: Character) -> str | None:
        return cannot_charge(state, character, skipping=not self.relationship)

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        play.headline(f"{character.handle} charges {character.ultimate}")
        if self.relationship:
            live = relationships.triggered(character, scene)
            named = {str(character.relationships[other].kind): other for other in reversed(live)}
            other = pick(self.relationship, named | {other: other for other in live}, "a triggered relationship")
            character.relationships[other].invoked = True
            character.add_arrow(play, f"their {character.relationships[other].kind}, {other}")
        else:
            character.part.acted = True
            character.add_fatigue(SKIPPING_COST, play)
            character.add_arrow(play, "a skipped turn")
            relationships.notice_danger(state, scene, play)


class Unleash(CharacterAction):
    target: str | None = None
    text: Prose = ""

    def obstacle(self, state: State, character: Character) -> str | None:
        return cannot_unleash(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        use = hits.use_of(state, scene, Part(shot=SHOT), self.target) if self.target else None
        score = scoring.score(character, None, scoring.throw(scoring.POOL, play.dice))
        character.part.acted, character.part.arrows = True, 0
        play.headline(f"{character.handle} unleashes {character.ultimate}: {score.outcome.name}", score.outcome.tone)
        play.quote(self.text)
        play.tell(score)
        hits.score(state, scene, character, HITS_PER_SUCCESS * max(0, score.successes), SHOT, play, use)
        _collateral(state, sum(die.face == scoring.BOTCH for die in score.dice), play)
        relationships.notice_roll(state, scene, character, score, play)
        relationships.notice_danger(state, scene, play)
        play.tell(score.narration(character))


def _collateral(state: State, botches: int, play: Play) -> None:
    if botches == 1:
        play.note("Collateral damage, forgiven: a bystander is hurt, and the cause survives it.")
    elif botches == 2:
        play.note("Collateral damage, irresponsible: several bystanders are hurt, and the Resistance pays for it.")
        if city := state.war.block_war:
            city.add_casualties(state.house.collateral_casualties, play)
        else:
            state.war.blame += 1
    elif botches:
        play.note("Collateral damage, bloodthirsty: nothing can excuse this. The fight is now only for your lives.")
        fail_mission(state, play)


class Blame(SigmataAction):
    """A GM says which pillar an irresponsible Ultimate costs."""

    seat = "gm"

    pillar: Pillar

    def apply(self, state: State, play: Play) -> None:
        if not state.war.blame:
            raise RuleError("No irresponsible Ultimate is waiting to be paid for.")
        state.war.blame -= 1
        play.headline("The Regime makes the most of the carnage", "bad")
        state.war.shift({self.pillar: -1}, play)
