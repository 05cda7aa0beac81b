"""Evasion: bring everyone to the last navpoint."""

from functools import partial
from typing import Literal

from pydantic import NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.sigmata.character import Character
from rules.sigmata.scene import Cast, Scene, Use

MOST_NAVPOINTS = 4


class Evasion(Scene):
    kind: Literal["evasion"] = "evasion"
    alarm: NonNegativeInt
    navpoints: list[str]

    def place(self, character: Character) -> str:
        return ["Start", *self.navpoints][character.part.navpoint]

    def arrived(self, character: Character) -> bool:
        return character.part.navpoint >= len(self.navpoints)

    def holds(self, character: Character) -> bool:
        return not self.arrived(character) or character.on_the_brink

    def endanger(self, cast: Cast, play: Play) -> None:
        for character in cast:
            character.add_danger(self.alarm, play, "alarm")

    def uses(self, cast: Cast) -> list[Use]:
        return [
            Use(each.handle, f"on to {self.navpoints[each.part.navpoint]}", partial(self._advance, each))
            for each in cast
            if not self.arrived(each)
        ]

    def goal_met(self, cast: Cast) -> bool:
        return all(self.arrived(character) for character in cast)

    def _advance(self, character: Character, play: Play) -> None:
        before = self.place(character)
        character.part.navpoint += 1
        play.tell(Change(character.handle, "navpoint", before, self.place(character)))
