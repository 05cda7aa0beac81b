"""What the three kinds of scene share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field

from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.events import Change
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.scenes.radio_dial import DIAL, HIT_EVERY, hits_for, turned
from rules.sigmata.signal.tracker_steps import Step
from rules.sigmata.turns.tactic_names import SceneKind

Ending = Literal["won", "failed", "withdrawn", "stopped"]
Cast = Sequence[Character]


class TargetEffect(NamedTuple):
    """What one hit, or a tapped reinforcement, can do to one target."""

    target: str
    detail: str
    apply: Callable[[Play], object]
    against: bool = False
    """Whether it takes a hit away from a competing agenda."""
    contested: bool = False
    """Whether it takes a side between competing agendas."""
    doubles: bool = False

    @property
    def option(self) -> Option[str]:
        return Option(self.target, self.target, self.detail)


class Scene(BaseModel):
    kind: SceneKind
    title: str
    channel: int
    id: int = 0
    """A draft has one, and is given another when it starts."""
    mission: int = 0
    saved: bool = False
    """A saved draft starts as a copy, so it can be played again."""
    cast: list[str] = []
    benched: list[str] = []
    round: int = 0
    dial: int = Field(default=0, ge=0, le=DIAL)
    signal: Step | Literal["off"] = "off"
    surge_arrows: int = 0
    """From this round's surges, for Receivers whom the players have yet to choose."""
    locked: int = 0
    """Rounds for which the Faith holds the Signal up in a blackout, this one included."""
    signal_banned: bool = False
    death_squad: bool = False
    outcome: Ending | Literal["open"] = "open"

    @property
    def when(self) -> str:
        return f"round {self.round}"

    @property
    def round_key(self) -> str:
        """For the keys of decisions that last one round."""
        return f"{self.id} {self.round}"

    @property
    def to_next_hit(self) -> int:
        return HIT_EVERY - self.dial % HIT_EVERY

    def turn_dial(self, progress: int, play: Play) -> int:
        """Move the dial, and give the hits scored."""
        before, scored = self.dial, hits_for(self.dial, progress)
        if progress:
            self.dial = turned(before, progress)
            play.tell(Change("", "dial", before, self.dial))
        return scored

    def is_still_in(self, character: Character) -> bool:
        """Whether a member of the cast still takes danger and turns."""
        return True

    def lacks(self) -> str | None:
        """What the GM must add before the scene can start."""
        return None

    def close_round(self, play: Play) -> None:
        """What is settled only once everyone has acted."""

    def report_changes(self, cast: Cast, play: Play) -> None:
        """Announce findings and the vehicle's place, whether a hit or a GM's correction changed them."""

    def out_of_reach(self, target: str, in_scene: SceneState) -> str | None:
        """Why these hits cannot touch a target that others could."""
        return None

    def artillery_would_help(self, in_scene: SceneState) -> bool:
        """Whether tapping the artillery would give these hits more targets. If so, they are not spent unasked."""
        return False

    @abstractmethod
    def as_players_see(self) -> Self: ...

    @abstractmethod
    def add_round_danger(self, cast: Cast, play: Play) -> object:
        """Hand out the round's danger."""

    @abstractmethod
    def hit_effects(self, cast: Cast, in_scene: SceneState) -> Iterable[TargetEffect]:
        """Everything that a hit could do now."""

    @abstractmethod
    def goal_met(self, cast: Cast) -> bool: ...
