"""A tactic's progress, and what Aggression, Guile, Judgement and Valor each do with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.core.actions import Play
from rules.core.events import Event
from rules.sigmata.characters import blades_and_trainings as blades
from rules.sigmata.characters.character import Character
from rules.sigmata.combat.ordnance import ORDNANCE, SWEEPER_AGGRESSION
from rules.sigmata.relationships.triggers import trigger_by_help
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.turns.scoring import Term, total
from rules.sigmata.turns.tactic_names import APPROACH, Tactic

AGGRESSION = 3
Relief = Literal["danger", "fatigue"]


@dataclass(frozen=True)
class Progress(Event):
    terms: Sequence[Term]

    @property
    def amount(self) -> int:
        return max(0, total(self.terms))


def aggression_bonus(tactic: Tactic, weapon: str | None) -> int:
    """The progress that Aggression adds, which is also the danger."""
    if APPROACH[tactic] != "aggression":
        return 0
    return SWEEPER_AGGRESSION if weapon == "SS" else AGGRESSION


def progress(
    character: Character, tactic: Tactic, successes: int, power: str | None, weapon: str | None = None
) -> Progress:
    terms = [Term(successes, "success" if abs(successes) == 1 else "successes")]
    if blade := blades.blade_that_doubles(character, tactic, successes):
        terms.append(Term(successes, blade))
    if bonus := aggression_bonus(tactic, weapon):
        terms.append(Term(bonus, "Aggression"))
    if power:
        terms.append(Term(character.powers[power], power))
    return Progress(terms)


def use_aggression_or_guile(
    character: Character, tactic: Tactic, weapon: str | None, progress: int, play: Play
) -> None:
    """The progress turns the dial. This is what it does to the character's own danger."""
    character.add_danger(aggression_bonus(tactic, weapon), play, "Aggression")
    blades.use_blade_that_lowers_danger(character, tactic, progress, play)


def use_judgement(character: Character, tactic: Tactic, relief: Relief | None, progress: int, play: Play) -> None:
    """It lowers the character's own danger or fatigue."""
    blade = blades.blade_that_lowers_both(character, tactic)
    if blade or relief != "fatigue":
        character.add_danger(-progress, play, blade or "")
    if blade or relief == "fatigue":
        character.add_fatigue(-progress, play, blade or "")


def use_valor(scene: Scene, character: Character, helped: list[Character], progress: int, play: Play) -> None:
    for ally in helped:
        relief = -ally.add_danger(-progress, play)
        trigger_by_help(scene, character, ally, relief, play)


def allies(state: State, scene: Scene, character: Character) -> list[Character]:
    """Those whom Valor can help, the most endangered first."""
    others = (each for each in state.present(scene) if each is not character)
    return sorted(others, key=lambda each: -each.in_scene.danger)


def most_allies_helped(character: Character, tactic: Tactic, weapon: str | None) -> int:
    helped = blades.allies_helped_with_blade(character, tactic)
    return helped + 1 if weapon and ORDNANCE[weapon].machine_gun else helped
