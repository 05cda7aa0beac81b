"""What is stored of a machine, and of how each hacker stands with it."""

from typing import Literal

from pydantic import BaseModel

Quality = Literal["basic", "pro", "deluxe", "ultimate"]
Access = Literal["none", "user", "root"]
Network = Literal["public", "private", "bridge"]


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

    def admits(self, hacker: str) -> bool:
        intrusion = self.intrusions.get(hacker, Intrusion())
        return intrusion.access != "none" and not intrusion.locked
