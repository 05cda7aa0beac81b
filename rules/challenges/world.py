"""What lies around the characters: gravity, and machines to hack."""

from typing import Literal

from pydantic import BaseModel

from rules.challenges.catalogue import QUALITIES, Quality
from rules.challenges.sheet import Sheet

Access = Literal["none", "user", "root"]
Network = Literal["public", "private", "bridge"]

MICRO, LOW, HIGH = 0.1, 0.5, 1.2


def band(gravity: float) -> str:
    return "micro" if gravity < MICRO else "low" if gravity < LOW else "normal" if gravity < HIGH else "high"


def weighed_down(sheet: Sheet, gravity: float) -> bool:
    return band(gravity) == "high" and not sheet.adapted


def pace(sheet: Sheet, gravity: float) -> int:
    """Move, in this gravity."""
    if weighed_down(sheet, gravity):
        return max(0, sheet.move - 1 - int(gravity - 1))
    return {"micro": sheet.move // 2, "low": sheet.move * 2}.get(band(gravity), sheet.move)


class Intrusion(BaseModel):
    """How one hacker stands with one machine."""

    access: Access = "none"
    locked: bool = False
    tries: int = 0
    """Intervals used. Giving up and starting again does not bring them back."""
    chain: list[str] = []
    """From the hacker outwards."""
    traced: int = 0
    """How many steps back along the chain the administrator has come."""
    traces: int = 0
    """Attempts to trace that the administrator has earned."""
    alerted: bool = False
    opposed: bool = False


class Machine(BaseModel):
    name: str
    security: Quality
    network: Network
    admin: int
    intrusions: dict[str, Intrusion] = {}

    @property
    def tn(self) -> int:
        return 10 + 2 * QUALITIES.index(self.security)

    def admits(self, hacker: str) -> bool:
        return (
            hacker in self.intrusions
            and self.intrusions[hacker].access != "none"
            and not self.intrusions[hacker].locked
        )
