"""What a campaign remembers of the wider war."""

from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.core.names import find, pick
from rules.sigmata.block_wars.nodes_and_blocks import City
from rules.sigmata.war.coin_and_signal_strength import HISTORY, MOST_STRENGTH, CoinTracker
from rules.sigmata.war.factions import FACTIONS, Faction, ResistanceMove

Verdict = Literal["open", "won", "lost"]
Phase = Literal["regime", "resistance"]
FactionMission = Literal["favor", "fallout"]
RegimeMove = Literal["ci", "psyops", "sigops", "troop-surge"]


class EyeOps(BaseModel):
    """The latest EyeOps phase, whose effects last until the next."""

    id: int
    regime: RegimeMove
    barred: ResistanceMove | None = None
    """The Resistance's move in the phase before."""
    resistance: ResistanceMove | None = None
    faction: str | None = None
    faith: NonNegativeInt = 0
    """Under SigOps, the rounds of its one ignition. Otherwise, the Signal Wars checks it has yet to ease."""
    boost: NonNegativeInt = 0
    checked: dict[str, bool] = {}
    """Each loyalty check's faction and result, until a GM has made the offers."""
    offers: dict[str, FactionMission] = {}
    """By faction, until one is picked."""
    picked_mission: tuple[str, FactionMission] | None = None
    """The faction and the Favor or Fallout that the players picked, until it is played."""


class Order(BaseModel):
    """A purchase of ordnance that is being put to the vote."""

    id: int
    item: str
    character: str


class War(CoinTracker):
    factions: dict[str, Faction] = FACTIONS
    schedule: list[Phase] = ["regime", "resistance"]
    """The missions that come before the next EyeOps phase."""
    eyeops: EyeOps | None = None
    fallouts: list[str] = []
    """Factions whose Fallout a GM has yet to charge to the pillars."""
    unpaid_collateral: int = 0
    """Irresponsible Ultimates that a GM has yet to charge to a pillar."""
    points: NonNegativeInt = 0
    order: Order | None = None
    city: City | None = None
    verdict: Verdict = "open"
    channel: int | None = None
    """Where the War Room is pinned, once it is."""

    @property
    def block_war(self) -> City | None:
        """The city, if it is more than a map."""
        return self.city if self.city and self.city.rules else None

    @property
    def strength(self) -> int:
        return self.block_war.strength if self.block_war else super().strength

    @property
    def picked_mission(self) -> tuple[str, FactionMission] | None:
        return self.eyeops.picked_mission if self.eyeops else None

    def under(self, move: RegimeMove) -> bool:
        return self.eyeops is not None and self.eyeops.regime == move

    def gain_points(self, points: int, play: Play, cause: str = "") -> None:
        play.change(Change("", "Ordnance points", self.points, self.points + points, cause))
        self.points += points

    def pin_war_room(self, play: Play) -> None:
        self.channel = self.channel or play.table.home

    def record_history(self, play: Play) -> None:
        if self.pillars != self.history[-1]:
            self.history = [*self.history, self.pillars][-HISTORY:]
            if self.strength in (0, MOST_STRENGTH) and self.verdict == "open":
                fate = "won" if self.strength else "lost"
                play.note(f"Signal Strength is {self.strength}. A GM may declare the war {fate}, with /warroom.")

    @property
    def faction_names(self) -> list[str]:
        return [faction.name for faction in self.factions.values()]

    def faction_key(self, typed: str) -> str:
        """By its key or name, or else by its wave, or the name that its place has in the book."""
        if typed in self.factions:
            return typed
        names = {faction.name: key for key, faction in self.factions.items()}
        if not find(typed, names):
            for key, faction in [*self.factions.items(), *FACTIONS.items()]:
                if find(typed, (key, faction.name, faction.name.removeprefix("The "), faction.wave)):
                    return key
        return pick(typed, names, "a faction")
