"""Catching fire, and putting it out."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.challenges.dangers.accident import Accident
from rules.challenges.inputs import TargetNumber
from rules.challenges.rolls.dice import Result
from rules.challenges.sheets.harm import Clear
from rules.challenges.sheets.sheet import BURNING, DEAD, Sheet
from rules.challenges.state import State
from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.inputs import Input
from rules.core.table import Table

FLAMES_TN = 12


class Flames(Accident):
    kind: Literal["flames"] = "flames"
    heading, stat = "Flames", "speed"

    tn: TargetNumber = FLAMES_TN
    burns: Annotated[int, Field(ge=1, le=10), Input("Burning consequences on a failure")] = 1

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.finish()
        if not result.success:
            sheet.gain(play, BURNING, self.burns)


def burning_decisions(state: State, table: Table) -> Iterator[Decision]:
    for name, sheet in state.sheets.items():
        if sheet.has(BURNING) and not sheet.has(DEAD):
            label, douse = f"{name}: stop, drop and roll", Clear(character=name, consequence=BURNING)
            yield Decision(f"challenges.douse {name}", label, table.runners(sheet.player), douse)
