"""Ranged attacks under water."""

from typing import Annotated

from pydantic import Field

from rules.challenges.state import Calculation
from rules.core.inputs import Input
from rules.core.names import count

DAMAGE_LOST_PER_METER = 5


class UnderwaterAttack(Calculation):
    damage: Annotated[int, Field(ge=0), Input("Its damage in the open")]
    meters: Annotated[int, Field(ge=0), Input("Meters of water")]

    def answer(self) -> str:
        left = max(0, self.damage - DAMAGE_LOST_PER_METER * self.meters)
        return f"After {count(self.meters, 'meter')} of water, {left} damage is left."
