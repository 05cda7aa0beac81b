"""A character in play."""

from typing import Literal

from pydantic import BaseModel, BeforeValidator, Field, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Audience, Change, only
from rules.core.names import fold
from rules.sigmata.combat.ordnance import Piece, Shot
from rules.sigmata.turns.tactic_names import SceneKind, Tactic

DANGER_THRESHOLD = 10
MOST_ARROWS = 3

Kind = Literal["receiver", "partisan"]
Bond = Literal["comrade", "crush", "curiosity", "grudge", "inspiration", "rival", "ward"]
Status = Literal["active", "out"]

AnyCase = BeforeValidator(lambda typed: fold(typed) if isinstance(typed, str) else typed)


class Peripheral(BaseModel):
    name: str
    tactic: Tactic


class Library(BaseModel):
    name: str
    scene: SceneKind


class Relationship(BaseModel):
    kind: Bond
    invoked: bool = False


class SceneState(BaseModel):
    """What holds for a character in one scene only. Each scene begins with a fresh one."""

    scene: int | None = None
    danger: NonNegativeInt = 0
    navpoint: NonNegativeInt = 0
    arrows: int = Field(default=0, ge=0, le=MOST_ARROWS)
    acted: bool = False
    hits: NonNegativeInt = 0
    """Scored but not yet spent."""
    doubled: NonNegativeInt = 0
    """How many of those came of doubling, and so are only for infantry in the open."""
    shot: Shot = Shot()
    """What last scored hits this round."""
    artillery: bool = False
    lasered: bool = False
    peaked: bool = False
    """Danger is at 15 or more, and has earned its arrow."""
    triggered: dict[str, int] = {}
    """For each relationship, the round in which it last fired."""
    endured: int | None = None
    """The round in which Liquid Cooling or Resiliency was used."""
    fallen: bool = False
    """The outcome of ending a round at 10 was accepted, and a GM has yet to say what it means."""

    def new_round(self) -> None:
        self.acted = self.artillery = self.lasered = False
        self.shot = Shot()


class Character(BaseModel):
    handle: str
    player: int
    kind: Kind
    name: str = ""
    surface: str = ""
    story: str = ""
    backstory: list[str] = []
    tactics: dict[Tactic, int]
    raised: list[Tactic] = []
    """Each point of a tactic that UPs bought."""
    peripherals: list[Peripheral]
    libraries: list[Library]
    blades: list[str]
    powers: dict[str, int]
    """Subroutines or talents, with their ratings."""
    like: dict[str, str] = {}
    """Maps each blade or power named by a hack to the one in the book whose rules it uses."""
    ultimate: str | None = None
    ordnance: list[Piece] = []
    mask: bool = False
    relationships: dict[str, Relationship] = {}
    status: Status = "active"
    fatigue: NonNegativeInt = 0
    reboots: NonNegativeInt = 0
    """Used in this mission."""
    in_scene: SceneState = SceneState()

    @property
    def is_receiver(self) -> bool:
        return self.kind == "receiver"

    @property
    def at_ten_danger(self) -> bool:
        return self.in_scene.danger >= DANGER_THRESHOLD

    @property
    def arms(self) -> str:
        """The ordnance that they could use, in short."""
        return ", ".join(piece.weapon for piece in self.ordnance if not piece.empty) or "none"

    @property
    def gear(self) -> list[Peripheral | Library]:
        return [*self.peripherals, *self.libraries]

    @property
    def player_and_gms(self) -> Audience:
        return only(self.player, gms=True)

    def book_name(self, ability: str) -> str:
        """What the book calls one of their blades or powers, which a hack may have renamed."""
        return self.like.get(ability, ability)

    def add_danger(self, amount: int, play: Play, cause: str = "") -> int:
        """Raise or lower danger, and give how far it really moved."""
        before = self.in_scene.danger
        self.in_scene.danger = max(0, before + amount)
        play.change(Change(self.handle, "danger", before, self.in_scene.danger, cause))
        return self.in_scene.danger - before

    def add_fatigue(self, amount: int, play: Play, cause: str = "") -> None:
        before = self.fatigue
        self.fatigue = max(0, before + amount)
        play.change(Change(self.handle, "fatigue", before, self.fatigue, cause))

    def add_arrow(self, play: Play, cause: str) -> None:
        before = self.in_scene.arrows
        self.in_scene.arrows = min(MOST_ARROWS, before + 1)
        play.change(Change(self.handle, "Ultimate arrows", before, self.in_scene.arrows, cause))
