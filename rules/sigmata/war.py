"""The wider war: three pillars, the Signal Strength they give, and the factions."""

from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.events import Change
from rules.core.names import find, pick

Pillar = Literal["population", "fighters", "international"]
PILLARS: tuple[Pillar, ...] = get_args(Pillar)
MOST_PILLAR = 10
FACTIONS = {"faith": "The Faith", "makers": "The Makers", "old-men": "The Old Men", "party": "The Party"}


class Faction(BaseModel):
    name: str
    loyalty: int = 3
    waves: int = 1


class War(BaseModel):
    population: int = 5
    fighters: int = 5
    international: int = 5
    factions: dict[str, Faction] = {key: Faction(name=name) for key, name in FACTIONS.items()}
    blame: int = 0
    """Irresponsible Ultimates that a GM has yet to charge to a pillar."""

    @property
    def strength(self) -> int:
        """A pillar gives nothing up to 3, one point from 4 and two from 8."""
        return sum(int(getattr(self, pillar)) // 4 for pillar in PILLARS)

    @property
    def outlook(self) -> Literal["extreme emergency", "uncertain outcome", "imminent victory"]:
        if self.strength <= 1:
            return "extreme emergency"
        return "uncertain outcome" if self.strength <= 4 else "imminent victory"

    def shift(self, changes: Mapping[Pillar, int], play: Play) -> None:
        strength = self.strength
        for pillar, amount in changes.items():
            before = getattr(self, pillar)
            setattr(self, pillar, max(0, min(MOST_PILLAR, before + amount)))
            play.change(Change("", pillar.title(), before, getattr(self, pillar)))
        play.change(Change("", "Signal Strength", strength, self.strength))

    def faction_key(self, typed: str) -> str:
        for key, faction in self.factions.items():
            if find(typed, (key, faction.name.removeprefix("The "))):
                return key
        return pick(typed, {faction.name: key for key, faction in self.factions.items()}, "a faction")
