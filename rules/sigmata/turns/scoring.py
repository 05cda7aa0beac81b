"""From dice to successes: the pool, botches, libraries and peripherals, and who narrates each outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.core.dice import Dice, Die
from rules.core.events import Event, Narration, Tone
from rules.sigmata.characters.character import Character
from rules.sigmata.turns.tactic_names import SCENE, Tactic

POOL = 5
SUCCESS = 6
BOTCH = 1


class Outcome(NamedTuple):
    name: str
    narrator: Literal["gm", "shared", "player"]
    tone: Tone


OUTCOMES = {
    -2: Outcome("dramatic failure", "gm", "bad"),
    -1: Outcome("solid failure", "gm", "bad"),
    0: Outcome("marginal failure", "shared", "mixed"),
    1: Outcome("marginal success", "shared", "mixed"),
    2: Outcome("solid success", "player", "good"),
    3: Outcome("dramatic success", "player", "good"),
}


def outcome(successes: int) -> Outcome:
    return OUTCOMES[max(-2, min(3, successes))]


class Term(NamedTuple):
    """One step of a sum."""

    amount: int
    source: str


def total(terms: Sequence[Term]) -> int:
    return sum(term.amount for term in terms)


@dataclass(frozen=True)
class Score(Event):
    dice: Sequence[Die]
    terms: Sequence[Term]
    used_library: bool = False

    @property
    def successes(self) -> int:
        return total(self.terms)

    @property
    def outcome(self) -> Outcome:
        return outcome(self.successes)

    def narration(self, character: Character) -> Narration:
        narrator = self.outcome.narrator
        return Narration(None if narrator == "gm" else character.player, narrator != "player", character.handle)


def throw(rating: int, dice: Dice) -> list[Die]:
    return [dice.roll(10 if n < rating else 6) for n in range(POOL)]


def score(character: Character, tactic: Tactic | None, dice: Sequence[Die]) -> Score:
    """An Ultimate has no tactic, and so no gear."""
    faces = [die.face for die in dice]
    terms = [Term(sum(face >= SUCCESS for face in faces), "rolled")]
    library = next((each for each in character.libraries if tactic and each.scene == SCENE[tactic]), None)
    if library and 10 in faces:
        terms.append(Term(faces.count(10), library.name))
    if botches := faces.count(BOTCH):
        terms.append(Term(-botches, "botched"))
        if peripheral := next((each for each in character.peripherals if each.tactic == tactic), None):
            terms.append(Term(2, peripheral.name))  # one botch fewer and one success more
    return Score(dice, terms, used_library=bool(library) and 10 in faces)
