"""The wider war: three pillars, the Signal Strength they give, and the factions."""

from typing import Literal

from pydantic import BaseModel

from rules.core.names import find, pick

PILLARS = ("population", "fighters", "international")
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

    @property
    def strength(self) -> int:
        """A pillar gives nothing up to 3, one point from 4 and two from 8."""
        return sum(int(getattr(self, pillar)) // 4 for pillar in PILLARS)

    @property
    def outlook(self) -> Literal["extreme emergency", "uncertain outcome", "imminent victory"]:
        if self.strength <= 1:
            return "extreme emergency"
        return "uncertain outcome" if self.strength <= 4 else "imminent victory"

    def faction_key(self, typed: str) -> str:
        for key, faction in self.factions.items():
            if find(typed, (key, faction.name.removeprefix("The "))):
                return key
        return pick(typed, {faction.name: key for key, faction in self.factions.items()}, "a faction")
