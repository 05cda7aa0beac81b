"""A character in play."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, BeforeValidator, Field, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.core.files import FileModel
from rules.core.names import Title, fold
from rules.sigmata.catalogue import BLADES, Effect, Kind
from rules.sigmata.tactics import SceneKind, Tactic

BRINK = 10
MOST_FATIGUE = 10
MOST_ARROWS = 3

Bond = Literal["comrade", "crush", "curiosity", "grudge", "inspiration", "rival", "ward"]
BONDS: tuple[Bond, ...] = get_args(Bond)
Status = Literal["active", "out"]

AnyCase = BeforeValidator(lambda typed: fold(typed) if isinstance(typed, str) else typed)


class Peripheral(FileModel):
    name: Title
    tactic: Annotated[Tactic, AnyCase]


class Library(FileModel):
    name: Title
    scene: Annotated[SceneKind, AnyCase]


class Relationship(BaseModel):
    kind: Bond
    invoked: bool = False


class Part(BaseModel):
    """A character's part in one scene. Each scene begins with a fresh one."""

    scene: int | None = None
    danger: NonNegativeInt = 0
    navpoint: NonNegativeInt = 0
    arrows: int = Field(default=0, ge=0, le=MOST_ARROWS)
    acted: bool = False
    hits: NonNegativeInt = 0
    """Scored but not yet spent."""
    triggered: dict[str, int] = {}
    """For each relationship, the round in which it last fired."""
    endured: int | None = None
    """The round in which Liquid Cooling or Resiliency was used."""
    fallen: bool = False
    """The outcome of ending a round at 10 was accepted, and a GM has yet to say what it means."""


class Character(BaseModel):
    handle: str
    player: int
    kind: Kind
    name: str = ""
    surface: str = ""
    story: str = ""
    tactics: dict[Tactic, int]
    peripherals: list[Peripheral]
    libraries: list[Library]
    blades: list[str]
    powers: dict[str, int]
    """Subroutines or talents, with their ratings."""
    ultimate: str | None = None
    relationships: dict[str, Relationship] = {}
    status: Status = "active"
    fatigue: int = Field(default=0, ge=0, le=MOST_FATIGUE)
    reboots: NonNegativeInt = 0
    """Used in this mission."""
    part: Part = Part()

    @property
    def is_receiver(self) -> bool:
        return self.kind == "receiver"

    @property
    def on_the_brink(self) -> bool:
        return self.part.danger >= BRINK

    def blade(self, effect: Effect, works_with: str = "") -> str | None:
        """The name of their blade or training with this effect."""
        for name in self.blades:
            blade = BLADES[self.kind][name]
            if blade.effect == effect and blade.works_with == works_with:
                return name
        return None

    def add_danger(self, amount: int, play: Play, cause: str = "") -> int:
        """Raise or lower danger, and give how far it really moved."""
        before = self.part.danger
        self.part.danger = max(0, before + amount)
        play.change(Change(self.handle, "danger", before, self.part.danger, cause))
        return self.part.danger - before

    def add_fatigue(self, amount: int, play: Play, cause: str = "") -> None:
        before = self.fatigue
        self.fatigue = max(0, before + amount)
        play.change(Change(self.handle, "fatigue", before, self.fatigue, cause))

    def add_arrow(self, play: Play, cause: str) -> None:
        before = self.part.arrows
        self.part.arrows = min(MOST_ARROWS, before + 1)
        play.change(Change(self.handle, "Ultimate arrows", before, self.part.arrows, cause))
