"""What a rolled move is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Tier = Literal["10+", "7–9", "6−"]


@dataclass(frozen=True)
class Result:
    text: str
    picks: int = 0
    """How many of the move's options the player asks or chooses."""
    exposure: int = 0
    harm: int = 0
    for_gm: str = ""
    """What is left open, for the GM to answer."""


@dataclass(frozen=True)
class Move:
    title: str
    when: str
    results: Mapping[Tier, Result]
    options: Sequence[str] = ()
    """The safest come first, since they are taken for a player who does not answer."""
    kind: Literal["questions", "gains", "costs"] = "gains"
    """Questions may be in the player's own words. Costs fall on a helper too."""
