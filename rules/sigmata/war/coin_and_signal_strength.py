"""The COIN Tracker's three pillars, the Signal Strength that they give, and the outlook that it means."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.events import Change

Pillar = Literal["population", "fighters", "international"]
PILLARS: tuple[Pillar, ...] = get_args(Pillar)
MOST_PILLAR = 10
MOST_STRENGTH = 6
HISTORY = 20

Outlook = Literal["extreme emergency", "uncertain outcome", "imminent victory"]
OUTLOOKS: tuple[Outlook, ...] = get_args(Outlook)


def strength_from(rating: int) -> int:
    """A pillar gives nothing up to 3, one point from 4 and two from 8."""
    return rating // 4


def outlook_at(strength: int) -> Outlook:
    if strength <= 1:
        return "extreme emergency"
    return "uncertain outcome" if strength <= 4 else "imminent victory"


class Pillars(NamedTuple):
    population: int
    fighters: int
    international: int


class CoinTracker(BaseModel):
    population: int = 5
    fighters: int = 5
    international: int = 5
    history: list[Pillars] = [Pillars(5, 5, 5)]

    @property
    def pillars(self) -> Pillars:
        return Pillars(self.population, self.fighters, self.international)

    @property
    def weakest_first(self) -> list[Pillar]:
        return sorted(PILLARS, key=lambda pillar: getattr(self, pillar))

    @property
    def strength(self) -> int:
        return sum(map(strength_from, self.pillars))

    @property
    def outlook(self) -> Outlook:
        return outlook_at(self.strength)

    def shift(self, changes: Mapping[Pillar, int], play: Play) -> None:
        strength = self.strength
        for pillar, amount in changes.items():
            before = getattr(self, pillar)
            setattr(self, pillar, max(0, min(MOST_PILLAR, before + amount)))
            play.change(Change("", pillar.title(), before, getattr(self, pillar)))
        play.change(Change("", "Signal Strength", strength, self.strength))
