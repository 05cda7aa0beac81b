"""Falls and collisions, and what Size and gravity do to them."""

from typing import Annotated, Literal

from pydantic import Field

from rules.challenges.dangers.accident import Accident
from rules.challenges.gravity.bands_and_move import gravity_band
from rules.challenges.inputs import other_characters
from rules.challenges.rolls.dice import TN, Result
from rules.challenges.sheets.sheet import RANGES, Sheet
from rules.challenges.state import State
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.inputs import Input, within
from rules.core.names import check_known

TERMINAL_DAMAGE = 30
BULKY = 2  # the Size, above or below 0, from which it scales the damage
FARTHEST = 10_000


def by_size(damage: int, size: int) -> int:
    return damage * size if size >= BULKY else damage // -size if size <= -BULKY else damage


def fall_factor(state: State) -> float:
    """What gravity multiplies a fall's distance by. Only halving in low gravity is the book's."""
    house = {"micro": 0, "high": state.gravity} if state.house.falls_by_gravity else {}
    return ({"low": 0.5} | house).get(gravity_band(state.gravity), 1)


class Impact(Accident):
    stat, skill = "speed", "Athletics"

    tn: TN = 10
    damage: dict[str, int] = {}
    """To each character, before their test."""

    @property
    def involved(self) -> list[str | None]:
        return list(self.damage)

    def progress(self) -> str:
        return " ".join(f"{name} faces {self.damage[name]} damage, less a success's Margin." for name in self.rollers)

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        if not (damage := max(0, self.damage[sheet.name] - result.gain)):
            play.note(f"{sheet.name} is unhurt.")
        sheet.suffer(play, "damage", damage)
        self.rollers.remove(sheet.name)
        self.awaited = True

    def check_stored(self, state: State) -> None:
        check_known(self.rollers, self.damage, "someone who faces damage")

    def on_death(self, name: str) -> None:
        if name in self.rollers:
            self.rollers.remove(name)

    def close_label(self) -> str:
        return "" if self.rolls else super().close_label()


class Fall(Impact):
    kind: Literal["fall"] = "fall"
    heading = "Fall"

    meters: Annotated[int, Field(ge=1, le=FARTHEST), Input("How many meters")]
    factor: Annotated[
        float | None, Field(ge=0, le=100), Input("A multiplier for the distance. It replaces gravity's")
    ] = None
    airless: Annotated[bool, Input("No air, so no terminal velocity")] = False

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        factor = fall_factor(state) if self.factor is None else self.factor
        if self.factor is None and not factor:
            raise RuleError("Nobody falls in microgravity. For an impact use a collision, or give a factor.")
        damage = int(round(self.meters * factor, 6)) // 2
        self.damage = {sheet.name: by_size(damage if self.airless else min(damage, TERMINAL_DAMAGE), sheet.size)}
        return self.heading


class Collision(Impact):
    kind: Literal["collision"] = "collision"
    heading = "Collision"

    speed: Annotated[int, Field(ge=1, le=FARTHEST), Input("Speed, in meters a round")]
    oncoming: Annotated[int, Field(ge=0, le=FARTHEST), Input("The other's speed, if head-on")] = 0
    other: Annotated[str | None, Input("Who else is hit, if they have a sheet", other_characters)] = None
    size: Annotated[int, within(RANGES["size"]), Input("The other's Size, if it has no sheet")] = 0

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        bodies = [sheet, state.sheet(self.other)] if self.other else [sheet]
        if self.other and bodies[1] is sheet:
            raise RuleError(f"{sheet.name} needs something else to collide with.")
        if not (play.by_gm or bodies[-1].player == play.actor):
            raise RuleError(f"Only a GM can put another player's character, such as {bodies[-1].name}, in a collision.")
        bodies[-1].check_alive()
        sizes = [sheet.size, bodies[1].size if self.other else self.size]
        scaled, damage = min(sizes) >= BULKY or max(sizes) <= -BULKY, (self.speed + self.oncoming) // 2
        self.damage = {each.name: by_size(damage, each.size) if scaled else damage for each in bodies}
        self.rollers = list(self.damage)
        self.size = self.size if scaled else 0
        return self.heading

    def progress(self) -> str:
        theirs = by_size((self.speed + self.oncoming) // 2, self.size)
        return super().progress() + ("" if self.other else f" What they hit takes {theirs}.")
