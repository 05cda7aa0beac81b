"""The one error that players see."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)

MOST_PROBLEMS = 30


class RuleError(ValueError):
    """A refusal, in plain text: why, and what to do instead."""

    @classmethod
    def listing(cls, error: ValidationError, heading: str = "That needs putting right:") -> "RuleError":
        """Name every problem that pydantic found, each with its place."""
        lines = []
        for problem in error.errors(include_url=False, include_input=False):
            place = " ".join(
                f"#{part + 1}" if isinstance(part, int) else part[:40] for part in problem["loc"] if part != "[key]"
            )
            reasons = _WORDING.get(problem["type"], problem["msg"].removeprefix("Value error, "))
            lines += [f"• {place}: {reason}" if place else f"• {reason}" for reason in reasons.splitlines()]
        if len(lines) > MOST_PROBLEMS:
            lines[MOST_PROBLEMS:] = [f"…and {len(lines) - MOST_PROBLEMS} more."]
        return cls("\n".join([heading, *lines]))


_WORDING = {
    "missing": "This is missing.",
    "extra_forbidden": "There is no such field. Check its spelling.",
    "model_type": "This should be a set of “field: value” lines.",
    "dict_type": "This should be a set of “field: value” lines.",
    "list_type": "This should be a list, such as [one, two].",
    "float_parsing": "This should be a number.",
    "int_parsing": "This should be a whole number.",
}


def refuse_if(reason: str | None) -> None:
    """For the checks that give a reason or nothing, which also decide whether a button is offered."""
    if reason:
        raise RuleError(reason)


def checked(model: type[M], **typed: Any) -> M:
    """Build a model from what a person typed."""
    try:
        return model(**typed)
    except ValidationError as error:
        raise RuleError.listing(error) from error


@contextmanager
def at_place(place: str) -> Iterator[None]:
    """Say what a refusal is about, such as a place in a file or one of several people."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from error


class ImportCheckError(ValueError):
    """A mistake in an imported state. Its text starts with the place."""
