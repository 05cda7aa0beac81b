"""The numbers that the book leaves open, which a GM can change."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel

from rules.core.fields import one_of
from rules.the_signal.characters.tags import MOST_TAGS, STARTING_TAGS

Awarders = Literal["gm", "anyone"]
Development = Literal["gm-approves", "at-once"]


class HouseRules(BaseModel):
    standing: int = 1
    favours: int = 1
    contacts: int = 1
    token: int = 1
    awards: Awarders = "gm"
    development: Development = "gm-approves"
    tags: int = 4
    loyalties: int = 2


SETTINGS: dict[str, tuple[range | Mapping[str, object], str]] = {
    "standing": (range(10), "The Standing that a new character has."),
    "favours": (range(10), "The Favours that a new character has."),
    "contacts": (range(6), "The Minor contacts that a new character has."),
    "token": (range(1, 4), "What a Trust token adds to a roll."),
    "awards": (one_of(Awarders), "Who may award Trust."),
    "development": (one_of(Development), "Whether a changed or added tag needs a GM's approval."),
    "tags": (range(STARTING_TAGS, MOST_TAGS + 1), "The most tags that a character can come to have."),
    "loyalties": (range(25), "The most Secret Loyalties that the cast may hold."),
}
