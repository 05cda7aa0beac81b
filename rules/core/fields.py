"""Named values that a GM can read and correct."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_args

import pydantic

from rules.core.actions import Action, Play
from rules.core.errors import RuleError
from rules.core.events import TABLE, Audience, Change
from rules.core.names import pick, spell

YES_NO: Mapping[str, object] = {"true": True, "false": False}


def one_of(literal: object) -> Mapping[str, object]:
    return {value: value for value in get_args(literal)}


@dataclass(frozen=True)
class Field:
    owner: object
    attribute: str
    values: range | Mapping[str, object] | None
    """What it may be set to; none if it cannot be set."""
    audience: Audience = TABLE
    about: str = ""
    """What a setting does, or why a field cannot be set."""
    then: Callable[[Play], None] | None = None
    """What follows from a correction."""

    @property
    def text(self) -> str:
        value = getattr(self.owner, self.attribute)
        return str(value).lower() if value is None or isinstance(value, bool) else str(value)

    def read(self, name: str, typed: str) -> object:
        match self.values:
            case None:
                raise RuleError(f"{name} cannot be set. {self.about}")
            case range() as numbers:
                digits = typed.strip()
                if not digits.removeprefix("-").isdecimal() or int(digits) not in numbers:
                    raise RuleError(f"{name} is a whole number from {numbers[0]} to {numbers[-1]}.")
                return int(digits)
            case choices:
                return pick(typed, choices, f"a value of {name}")


class Correct(Action[Any]):
    """A GM sets a field. Whoever may see the field is told."""

    seat = "gm"
    logged = True
    mends = True

    of: str
    fields: Callable[[Any, int | None], Mapping[str, Field]] = pydantic.Field(exclude=True)
    name: str
    value: str = pydantic.Field(max_length=100)

    @property
    def document(self) -> str:
        return self.of

    def apply(self, state: Any, play: Play) -> None:
        fields = self.fields(state, play.channel)
        name = spell(self.name, fields, "a field")
        field = fields[name]
        before = field.text
        setattr(field.owner, field.attribute, field.read(name, self.value))
        play.headline("A GM sets a value", to=field.audience)
        play.tell(Change("", name, before, field.text), field.audience)
        if field.then:
            field.then(play)
