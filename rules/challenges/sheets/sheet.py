"""A light character sheet, with its harm and consequences."""

from typing import Literal, get_args

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Change
from rules.core.files import packaged
from rules.core.names import find

Stat = Literal["strength", "dexterity", "speed", "endurance", "intelligence", "perception", "charisma", "determination"]
BondKind = Literal["contact", "enemy", "favor", "membership", "obligation", "patron", "rival"]

STATS: tuple[Stat, ...] = get_args(Stat)
GRAVE_WOUND, BURNING, DEAD = "Grave Wound", "Bleeding (Burning)", "Dead"
CONSEQUENCES: dict[str, dict[str, int]] = packaged("rules.challenges.maladies", "symptoms.yaml")["consequences"]

STAT_RANGE = range(1, 21)
SKILL_RANGE = range(11)
RANGES = {
    "edge": range(21),
    "damage": range(1000),
    "fatigue": range(1000),
    "size": range(-10, 11),
    "move": range(51),
    "experience": range(10_000),
}
MOST_SKILLS = 40
MOST_BONDS = 20
MOST_CONSEQUENCES = 30
MOST_COUNT = 20  # of one consequence


class Consequence(BaseModel):
    name: str
    count: int = 1
    source: str = ""
    """What it came from, if it ends with that, as a symptom does."""

    def __str__(self) -> str:
        counted = f"{self.name} ×{self.count}" if self.count > 1 else self.name
        return f"{counted} ({self.source})" if self.source else counted


class Bond(BaseModel):
    kind: BondKind
    name: str
    cost: int = 0
    used: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} ({self.kind})"


class Sheet(BaseModel):
    name: str
    player: int
    strength: int
    dexterity: int
    speed: int
    endurance: int
    intelligence: int
    perception: int
    charisma: int
    determination: int
    edge: int
    move: int
    size: int = 0
    adapted: bool = False
    """Spared the penalties of high gravity, as a robot might be."""
    damage: int = 0
    fatigue: int = 0
    experience: int = 0
    """Refunded from bonds, and yet to be spent."""
    skills: dict[str, int] = {}
    consequences: list[Consequence] = []
    bonds: list[Bond] = []
    dropped_used: list[str] = []
    """Bonds dropped in this chapter after their free call. Taking one again does not bring the call back."""

    @property
    def health(self) -> int:
        return self.strength + self.endurance

    @property
    def at_health(self) -> bool:
        """Whether harm has reached Health."""
        return self.damage + self.fatigue >= self.health

    def rank(self, skill: str) -> int:
        return self.skills.get(find(skill, self.skills) or "", 0)

    def has(self, consequence: str) -> bool:
        return any(each.name == consequence for each in self.consequences)

    def net_boons(self, stat: str, skill: str) -> dict[str, int]:
        """The boons and banes that consequences give a test."""
        effects = {name: row for name, row in CONSEQUENCES.items() if self.has(name)}
        return {name: net for name, row in effects.items() if (net := row.get(stat, 0) or row.get(skill, 0))}

    def check_alive(self) -> None:
        if self.has(DEAD):
            raise RuleError(f"{self.name} is dead.")

    def check_consequence_room(self) -> None:
        if len(self.consequences) >= MOST_CONSEQUENCES:
            raise RuleError(f"{self.name} has too many consequences. Remove some with /challenge sheet clear.")

    def spend_edge(self, play: Play) -> None:
        if not self.edge:
            raise RuleError(f"{self.name} has no Edge to spend.")
        self.adjust(play, "edge", -1)

    def adjust(self, play: Play, what: str, by: int, cause: str = "") -> None:
        before = getattr(self, what)
        setattr(self, what, after := max(0, min(before + by, RANGES[what][-1])))
        play.change(Change(self.name, "Edge" if what == "edge" else what, before, after, cause))

    def suffer(self, play: Play, what: str, amount: int, cause: str = "", *, source: str = "") -> bool:
        """Take damage or fatigue. True if that gave a Grave Wound."""
        self.adjust(play, what, amount, cause)
        if grave := amount > 0 and self.at_health:
            self.gain(play, GRAVE_WOUND, source=source)
        return grave

    def gain(self, play: Play, name: str, count: int = 1, *, source: str = "") -> None:
        held = next((each for each in self.consequences if (each.name, each.source) == (name, source)), None)
        if not held:
            self.consequences.append(held := Consequence(name=name, count=0, source=source))
        held.count = min(held.count + count, MOST_COUNT)
        play.note(f"{self.name} now has {held}.")

    def lose(self, play: Play, gone: list[Consequence]) -> None:
        self.consequences = [each for each in self.consequences if each not in gone]
        for each in gone:
            play.note(f"{self.name} no longer has {each}.")
