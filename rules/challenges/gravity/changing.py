"""A GM changes the gravity."""

from typing import Annotated

from pydantic import Field, field_validator

from rules.challenges.gravity.bands_and_move import GRAVITY, gravity_band
from rules.challenges.state import GmAction, State
from rules.core.actions import Play
from rules.core.inputs import Input


class SetGravity(GmAction):
    g: Annotated[float, Field(ge=0, le=100), Input("Gravity in g, as in 0.38")]

    @field_validator("g", mode="before")
    @classmethod
    def _without_its_unit(cls, typed: object) -> object:
        return typed.lower().strip().removesuffix("g").strip() if isinstance(typed, str) else typed

    def apply(self, state: State, play: Play) -> None:
        state.gravity = self.g
        play.headline(f"Gravity is {self.g:g} g: {gravity_band(self.g)}")
        play.note(GRAVITY[gravity_band(self.g)])
