"""The character file."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules.core.errors import RuleError
from rules.core.files import FileModel
from rules.core.names import Name, Prose, Title, pick
from rules.the_signal.characters.character import Character, Dossier, Memo, Wish
from rules.the_signal.characters.tags import MOST_TAGS, STARTING_TAGS, Tags, check_different, check_starting_tags
from rules.the_signal.loyalties.applications import WISHES

MOST_LANGUAGES = 12


def _languages(typed: object) -> object:
    """A form gives them as one line."""
    if not isinstance(typed, str):
        return typed
    pairs = [entry.partition(":") for entry in re.split(r"[;,\n]", typed) if entry.strip()]
    if not all(level.strip() for _, _, level in pairs):
        raise RuleError("Give each language a level, as in “German: native; English: fluent”.")
    return {language.strip(): level.strip() for language, _, level in pairs}


def _wish(typed: object) -> object:
    known = {wish: wish for wish in WISHES} | {label: wish for wish, label in WISHES.items()}
    return pick(typed, known, "a loyalty you can ask for") if isinstance(typed, str) else typed


Languages = Annotated[dict[Name, Name], Field(max_length=MOST_LANGUAGES), BeforeValidator(_languages)]


class Sheet(FileModel):
    name: Name
    tags: Annotated[Tags, AfterValidator(check_starting_tags)]
    earned: Tags = Field(default=[], max_length=MOST_TAGS - STARTING_TAGS)
    languages: Languages = {}
    story: Prose = ""
    contact: Title | None = None
    loyalty: Annotated[Wish, BeforeValidator(_wish)] = "none"
    motive: Memo = ""

    @model_validator(mode="after")
    def _different_tags(self) -> Self:
        check_different(self.tags + self.earned)
        return self


def as_file(character: Character, dossier: Dossier | None) -> dict[str, object]:
    """The private lines are written only for someone who holds the dossier."""
    lines: dict[str, object] = {
        "name": character.name,
        "tags": character.tags[:STARTING_TAGS],
        "earned": character.tags[STARTING_TAGS:],
        "languages": character.languages,
        "story": character.story,
    }
    if dossier:
        lines |= {"contact": next(iter(dossier.contacts), ""), "loyalty": dossier.wish, "motive": dossier.motive}
    return {key: value for key, value in lines.items() if value}
