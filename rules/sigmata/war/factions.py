"""The four factions that back the Resistance, each with its Loyalty and its waves in hand."""

from typing import Literal

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.events import Change

MOST_LOYALTY = 5
MOST_WAVES = 20

ResistanceMove = Literal["faith", "makers", "old-men", "party"]
WaveEffect = Literal["combat", "evasion", "intrigue", "signal", "fatigue"]


class Faction(BaseModel):
    name: str
    wave: str
    effect: WaveEffect
    move: ResistanceMove
    """Which of the book's moves it makes in the EyeOps phase."""
    loyalty: int = 3
    waves: int = 1
    ideology: str = ""
    competency: str = ""
    favors: list[str] = []
    fallout: list[str] = []
    """One for each outlook."""

    def gain_waves(self, waves: int, play: Play) -> None:
        before, self.waves = self.waves, min(MOST_WAVES, self.waves + waves)
        play.change(Change(self.name, "waves", before, self.waves))


FACTIONS = {
    "faith": Faction(name="The Faith", wave="Tribulators", effect="signal", move="faith"),
    "makers": Faction(name="The Makers", wave="Dark Money", effect="intrigue", move="makers"),
    "old-men": Faction(name="The Old Men", wave="Minutemen", effect="combat", move="old-men"),
    "party": Faction(name="The Party", wave="Vanguards", effect="evasion", move="party"),
}
