"""Tags, and how many a character has. What they add to a roll is in `rolls/modifiers.py`."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from rules.core.errors import RuleError
from rules.core.names import LIST_MARK, Title, fold, split

STARTING_TAGS = 2
MOST_TAGS = 6
"""The highest that a GM can set the house rule."""


def _one_tag(tag: str) -> str:
    if LIST_MARK in tag:
        raise RuleError(f"A tag cannot contain “{LIST_MARK}”, which separates tags in a list.")
    return tag


Tag = Annotated[Title, AfterValidator(_one_tag)]
Tags = Annotated[list[Tag], BeforeValidator(lambda typed: split(typed) if isinstance(typed, str) else typed)]


def check_starting_tags(tags: list[str]) -> list[str]:
    if len(tags) != STARTING_TAGS:
        raise RuleError(f"A character starts with {STARTING_TAGS} tags, not {len(tags)}.")
    return tags


def check_different(tags: list[str]) -> None:
    if len(set(map(fold, tags))) < len(tags):
        raise RuleError("Each tag must be different.")
