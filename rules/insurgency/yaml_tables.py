"""Reads the YAML tables of actions and traits."""

from typing import Literal, get_args

from pydantic import BaseModel

from rules.core.files import packaged

Kind = Literal["government", "nonviolent", "guerrilla", "terrorist"]
Effects = list[list[str]]


class Operation(BaseModel, extra="forbid"):
    kinds: list[Kind]
    test: str
    modifier: str
    success: Effects
    failure: Effects
    against: Literal["government", "insurgents"] | None = None
    needs: str = ""
    bonus: int = 1
    """What a positive modifier is multiplied by."""
    leadership: bool = False
    demagogues: bool = False
    """Whether it can be aimed at any Demagogue."""
    streak: int = 0
    """What each earlier success in a row adds to its results."""


class Trait(BaseModel, extra="forbid"):
    about: str = ""
    effects: Effects = []
    contradicts: str = ""
    insurgent: bool = False
    """Whether a government cannot start with it."""


OPERATIONS = {
    name: Operation(**row)
    for file in (*get_args(Kind), "purge")
    for name, row in packaged(__package__, f"actions/{file}.yaml").items()
}
TRAITS = {name: Trait(**row) for name, row in packaged(__package__, "factions/trait_stat_changes.yaml").items()}
