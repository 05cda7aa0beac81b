"""Ordnance in the characters' hands: what each kind hurts, when it can fire, and when it runs out."""

from collections.abc import Collection, Container
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import BaseModel

from rules.core.actions import Play
from rules.core.names import find, join, spell
from rules.sigmata.turns.tactic_names import Tactic

Position = Literal["open", "cover", "aloft", "ground", "air"]
"""Infantry in the open, in a strongpoint or in a chopper; a ground vehicle or Jammer; air support."""
ANYTHING: tuple[Position, ...] = get_args(Position)

SWEEPER_AGGRESSION = 5


@dataclass(frozen=True)
class Weapon:
    name: str
    about: str
    against_you: str
    """What it does in a threat's hands."""
    hurts: tuple[Position, ...] = ("open",)
    doubles: bool = False
    """Each hit on infantry in the open becomes two."""
    blasts: bool = False
    """A hit inside a strongpoint lands on everyone there."""
    single_use: bool = False
    runs_dry: int = 0
    """A d6 of this or less was the last shot."""
    machine_gun: bool = False
    """It fires once a round, and can Suppress for one more ally."""

    @property
    def supply(self) -> str:
        if self.runs_dry:
            return f"A d6 of {self.runs_dry} or less empties it."
        return "One use." if self.single_use else ""


ORDNANCE = {
    "CL": Weapon(
        "Chemical Laser",
        "Hurts anything, and limits a Jammer to its regular attack next round.",
        "its target can use no subroutine or Ultimate that round.",
        ANYTHING, runs_dry=3,
    ),
    "G": Weapon(
        "Grenade",
        "Hurts anything that is not flying. Doubles hits in the open, and hits a whole strongpoint.",
        "it attacks two characters, once.",
        ("open", "cover", "ground"), doubles=True, blasts=True, single_use=True,
    ),
    "HMG": Weapon(
        "Heavy Machine Gun",
        "An LMG that hurts anything and hits a whole strongpoint. It stays in its scene.",
        "it attacks two characters, for 2 more danger.",
        ANYTHING, doubles=True, blasts=True, runs_dry=2, machine_gun=True,
    ),
    "LMG": Weapon(
        "Light Machine Gun",
        "Doubles hits in the open, or lets Suppress help one more ally. One fires each round.",
        "it attacks two characters.",
        doubles=True, runs_dry=2, machine_gun=True,
    ),
    "RPG": Weapon(
        "Rocket Propelled Grenade",
        "Hurts anything. Doubles hits in the open, and hits a whole strongpoint.",
        "it attacks two characters, once.",
        ANYTHING, doubles=True, blasts=True, single_use=True,
    ),
    "SR": Weapon(
        "Sniper Rifle",
        "With Flank, hurts infantry in cover.",
        "from cover, it doubles its danger to anyone at 8 or more.",
        ("open", "cover", "aloft"),
    ),
    "SS": Weapon(
        "Street Sweeper",
        "Storm gives 5 progress and 5 danger in place of 3.",
        "in the open, it attacks another character each time it leaves one at 10 or more.",
    ),
    "TG": Weapon(
        "Tear Gas",
        "One hit empties a strongpoint on the ground. The gas lingers.",
        "the gas adds 1 danger each round to every Partisan with no mask.",
        single_use=True,
    ),
}  # fmt: skip
SMALL_ARMS = {
    "AR": "Assault Rifle",
    "HG": "Handgun",
    "HR": "Hunting Rifle",
    "MW": "Melee Weapon",
    "SG": "Shotgun",
    "SMG": "Submachine Gun",
}
NAMES = {key: weapon.name for key, weapon in ORDNANCE.items()} | SMALL_ARMS


def able_to_hurt(position: Position) -> str:
    return join((key for key, weapon in ORDNANCE.items() if position in weapon.hurts), "or")


def abbreviation(typed: str, among: Collection[str] = ORDNANCE, what: str = "a kind of ordnance") -> str:
    """A weapon, typed by its abbreviation or in full."""
    in_full = (key for key in among if find(typed, [NAMES[key]]))
    return next(in_full, None) or spell(typed, among, what)


class Piece(BaseModel):
    """One piece of ordnance in a character's hands."""

    weapon: str
    captured: bool = False
    empty: bool = False

    @property
    def label(self) -> str:
        notes = [note for note, applies in (("captured", self.captured), ("empty", self.empty)) if applies]
        return NAMES[self.weapon] + (f" ({', '.join(notes)})" if notes else "")

    def cannot_fire(self, tactic: Tactic, fired_this_round: Container[str]) -> str | None:
        weapon = ORDNANCE[self.weapon]
        tactics = ["storm", "flank", "suppress"] if weapon.machine_gun else ["storm", "flank"]
        if tactic not in tactics:
            return f"A {weapon.name} is used with {join(map(str.title, tactics), 'or')}."
        if self.empty:
            return f"That {weapon.name} is used up."
        if self.weapon in fired_this_round:
            return f"Only one {weapon.name} can fire in a round, and one has."
        return None

    def use_ammunition(self, play: Play) -> None:
        weapon = ORDNANCE[self.weapon]
        if weapon.runs_dry:
            face = play.dice.roll(6).face
            self.empty = face <= weapon.runs_dry
            result = "it is empty" if self.empty else "it holds"
            play.note(f"{weapon.name}: the ammunition d6 shows {face}, so {result}.")
        else:
            self.empty = weapon.single_use
            play.note(f"{weapon.name}{': used up' if self.empty else ' in hand'}.")


class Shot(BaseModel, frozen=True):
    """What scored some hits, which decides what they can hurt."""

    tactic: Tactic | None = None
    weapon: str | None = None
    heavy: bool = False
    """A subroutine, artillery, an Ultimate or a wave."""
    ultimate: bool = False

    @property
    def ordnance(self) -> Weapon | None:
        return ORDNANCE[self.weapon] if self.weapon else None

    def ordnance_hurts(self, position: Position) -> bool:
        if self.weapon == "SR" and self.tactic != "flank":
            return False
        return self.ordnance is not None and position in self.ordnance.hurts
