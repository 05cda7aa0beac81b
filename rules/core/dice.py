"""Dice that remember what they showed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Source = Callable[[int], int]
"""Given a number of sides, the face that comes up."""


class Die(NamedTuple):
    sides: int
    face: int


@dataclass
class Dice:
    source: Source
    rolled: list[Die] = field(default_factory=list)

    def roll(self, sides: int) -> Die:
        die = Die(sides, self.source(sides))
        self.rolled.append(die)
        return die
