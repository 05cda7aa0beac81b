"""What the three kinds of scene share."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import BaseModel, Field

from rules.core.actions import Play
from rules.core.events import Change
from rules.sigmata.character import Character
from rules.sigmata.tactics import SceneKind

DIAL = 20
HIT_EVERY = 5

Step = Literal["abort", "down", "jammed", "dirty", "up", "surge"]
STEPS: tuple[Step, ...] = get_args(Step)
Ending = Literal["won", "failed", "withdrawn"]
Cast = Sequence[Character]


@dataclass(frozen=True)
class Use:
    """Something that one hit can do."""

    target: str
    detail: str
    spend: Callable[[Play], None]
    against: bool = False
    contested: bool = False
    """Whether it takes a side between competing agendas."""


class Scene(BaseModel):
    kind: SceneKind
    title: str
    channel: int
    id: int = 0
    """Given when the scene starts."""
    cast: list[str] = []
    benched: list[str] = []
    round: int = 0
    dial: int = Field(default=0, ge=0, le=DIAL)
    signal: Step | Literal["off"] = "off"
    surge_arrow: bool = False
    """A surge has an arrow for a Receiver whom the players have yet to choose."""
    death_squad: bool = False
    outcome: Ending | Literal["open"] = "open"

    @property
    def subroutines_online(self) -> bool:
        return self.signal in ("dirty", "up", "surge")

    def turn_dial(self, progress: int, play: Play) -> int:
        """Move the dial, and give the hits that it lands on or passes."""
        before, reach = self.dial, self.dial + progress
        if progress:
            self.dial = (reach - 1) % DIAL + 1
            play.tell(Change("", "dial", before, self.dial))
        return reach // HIT_EVERY - before // HIT_EVERY

    def holds(self, character: Character) -> bool:
        """Whether a member of the cast still takes danger and turns."""
        return True

    def lacks(self) -> str | None:
        """What the GM must add before the scene can start."""
        return None

    def close_round(self, play: Play) -> None:
        """What is settled only once everyone has acted."""

    @abstractmethod
    def endanger(self, cast: Cast, play: Play) -> None:
        """Hand out the round's danger."""

    @abstractmethod
    def uses(self, cast: Cast) -> list[Use]:
        """Everything that a hit could do now."""

    @abstractmethod
    def goal_met(self, cast: Cast) -> bool: ...
