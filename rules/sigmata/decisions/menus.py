"""Parts that many questions share."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from rules.core.actions import Action
from rules.core.decisions import Ask, Option, Steps
from rules.core.names import unused

T = TypeVar("T")

Branch = Option[Callable[[], Steps] | Action[Any]]


def menu(question: str, branches: Iterable[Branch]) -> Steps:
    """A question whose answers lead to steps of their own. It always asks, so that opening it commits nothing."""
    chosen: Callable[[], Steps] | Action[Any] = yield Ask(question, list(branches))
    return chosen if isinstance(chosen, Action) else (yield from chosen())


def distinct(*options: Option[T]) -> list[Option[T]]:
    """For our own options among names that people chose. An answer is known by its label, so repeats are numbered."""
    found: dict[str, Option[T]] = {}
    for option in options:
        label = unused(option.label, found)
        found[label] = replace(option, label=label)
    return list(found.values())


def numbers(least: int, most: int) -> list[Option[int]]:
    return [Option(n, str(n)) for n in range(least, most + 1)]
