"""An evasion scene: the alarm adds danger each round, and each hit moves any one character on a navpoint."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, Self

from pydantic import NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.scenes.scene import Cast, Scene, TargetEffect

MOST_NAVPOINTS = 4
UNSEEN = "the unknown"
EvasionStyle = Literal["foot", "chase", "horror"]
EVASION_STYLES: dict[EvasionStyle, str] = {
    "foot": "Each character makes their own way, and is safe once through.",
    "chase": "All share one vehicle, which is only as far along as the rearmost. Nobody is safe until all are.",
    "horror": "Navpoints, and how many there are, stay hidden until someone gets there.",
}


class Evasion(Scene):
    kind: Literal["evasion"] = "evasion"
    style: EvasionStyle = "foot"
    alarm: NonNegativeInt
    navpoints: list[str]
    reached: NonNegativeInt = 0
    """The furthest that anyone has been."""
    vehicle: NonNegativeInt = 0
    """Where the rearmost is, which in a chase is where everyone is."""

    @property
    def route(self) -> list[str]:
        return ["Start", *self.navpoints]

    @property
    def known_navpoints(self) -> list[str]:
        """In a horror scene, one unknown stands for all that lies ahead, however much that is."""
        if self.style != "horror" or self.reached >= len(self.navpoints):
            return self.navpoints
        return [*self.navpoints[: self.reached], UNSEEN]

    def as_players_see(self) -> Self:
        return self.model_copy(update={"navpoints": self.known_navpoints})

    def arrived(self, character: Character) -> bool:
        return character.in_scene.navpoint >= len(self.navpoints)

    def is_still_in(self, character: Character) -> bool:
        return self.style == "chase" or not self.arrived(character) or character.at_ten_danger

    def add_round_danger(self, cast: Cast, play: Play) -> None:
        for character in cast:
            character.add_danger(self.alarm, play, "alarm")

    def hit_effects(self, cast: Cast, in_scene: SceneState) -> Iterator[TargetEffect]:
        known = self.known_navpoints
        for each in cast:
            if not self.arrived(each):
                next_stop = known[min(each.in_scene.navpoint, len(known) - 1)]
                yield TargetEffect(each.handle, f"on to {next_stop}", partial(self._advance, each))

    def goal_met(self, cast: Cast) -> bool:
        return all(self.arrived(character) for character in cast)

    def report_changes(self, cast: Cast, play: Play) -> None:
        places = [character.in_scene.navpoint for character in cast]
        self.reached = max(self.reached, *places)
        if self.style == "chase":
            play.change(Change("The vehicle", "is at", self.route[self.vehicle], self.route[min(places)]))
            self.vehicle = min(places)

    def _advance(self, character: Character, play: Play) -> None:
        in_scene = character.in_scene
        in_scene.navpoint += 1
        self.reached = max(self.reached, in_scene.navpoint)
        play.tell(Change(character.handle, "navpoint", *self.route[in_scene.navpoint - 1 : in_scene.navpoint + 1]))
