"""Combat: neutralize every threat."""

from collections import Counter
from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.sigmata.scene import Cast, Scene, Use

ThreatKind = Literal["infantry"]
HITS_TO_NEUTRALIZE: dict[ThreatKind, int] = {"infantry": 2}


class Threat(BaseModel):
    name: str
    kind: ThreatKind = "infantry"
    danger: NonNegativeInt
    damage: NonNegativeInt = 0
    aim: list[str] = []
    """Known to the GMs alone."""

    @property
    def toughness(self) -> int:
        return HITS_TO_NEUTRALIZE[self.kind]

    @property
    def standing(self) -> bool:
        return self.damage < self.toughness

    def take_hit(self, play: Play) -> None:
        self.damage += 1
        play.change(Change(self.name, "damage", self.damage - 1, self.damage))
        if not self.standing:
            play.note(f"{self.name} is neutralized.")


class Combat(Scene):
    kind: Literal["combat"] = "combat"
    threats: dict[str, Threat] = {}

    @property
    def standing(self) -> list[Threat]:
        return [threat for threat in self.threats.values() if threat.standing]

    def lacks(self) -> str | None:
        return None if self.threats else "a threat, with /scene threat"

    def endanger(self, cast: Cast, play: Play) -> None:
        given: Counter[str] = Counter()
        for threat in self.standing:
            target = min(cast, key=lambda each: (each.handle not in threat.aim, given[each.handle]))
            given[target.handle] += target.add_danger(threat.danger, play, threat.name)

    def uses(self, cast: Cast) -> list[Use]:
        return [
            Use(threat.name, f"{threat.damage} of {threat.toughness} hits taken", threat.take_hit)
            for threat in self.standing
        ]

    def goal_met(self, cast: Cast) -> bool:
        return not self.standing
