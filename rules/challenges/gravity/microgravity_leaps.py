"""Leaping in microgravity."""

from typing import Literal

from rules.challenges.dangers.accident import Accident
from rules.challenges.gravity.bands_and_move import gravity_band
from rules.challenges.rolls.dice import TN, Result, d10
from rules.challenges.sheets.sheet import Sheet
from rules.challenges.state import State
from rules.core.actions import Play
from rules.core.errors import RuleError


class Leap(Accident):
    kind: Literal["leap"] = "leap"
    heading, stat, skill = "Leap", "speed", "Athletics"

    tn: TN = 12

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        if gravity_band(state.gravity) != "micro":
            raise RuleError("Such leaps need less than 0.1 g. A GM sets that with /challenge gravity.")
        return self.heading

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.finish()
        if not result.success:
            bounce = f", then bounces {d10(play, 'Bounce')} m more" if result.critical else ""
            play.note(f"{sheet.name} lands {result.margin} m wide{bounce}.")
            sheet.gain(play, "Prone", 2 if result.critical else 1)
