"""A character as the table knows them, and the dossier that only their player and the GMs see."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, Audience, only
from rules.core.names import spell
from rules.the_signal.moves import MoveKey

Harm = Literal["none", "shaken", "hurt", "broken"]
Status = Literal["active", "retired", "dead"]
Wish = Literal["none", "american", "soviet", "discretion"]
Size = Literal["minor", "significant", "major"]
Reach = Literal["minor", "significant"]

MEMO_LENGTH = 1000
Memo = Annotated[str, Field(max_length=MEMO_LENGTH), AfterValidator(str.strip)]
"""Prose that is kept in the state, and so kept short."""


def not_blank(text: str, what: str) -> str:
    if not text:
        raise RuleError(f"Say {what}: it cannot be blank.")
    return text


class Call(BaseModel):
    """A roll that a GM has asked for."""

    id: int
    move: MoveKey
    tags: list[str]
    harm: bool
    channel: int | None


class Character(BaseModel):
    name: str
    player: int
    tags: list[str]
    languages: dict[str, str] = {}
    story: str = ""
    status: Status = "active"
    harm: Harm = "none"
    exposure: int = 0
    helper: str | None = None
    """Who will Assist their next roll."""
    call: Call | None = None
    has_rolled: bool = False
    took_downtime: bool = False
    tags_due: int = 0
    """Until they have this many, they can add a tag at any time."""

    @property
    def is_owed_a_tag(self) -> bool:
        return len(self.tags) < self.tags_due

    @property
    def player_and_gms(self) -> Audience:
        return only(self.player, gms=True)

    def own_tags(self, typed: list[str]) -> list[str]:
        """Their own spellings, each once."""
        return list(dict.fromkeys(spell(tag, self.tags, f"one of {self.name}'s tags") for tag in typed))

    def leave(self, status: Status, text: str, play: Play) -> None:
        """Retire or die."""
        self.status = status
        play.headline(f"{self.name} {'dies' if status == 'dead' else 'leaves the Commission'}", "bad")
        play.quote(text)
        # Private business may close with them, and the form of the reply must not show whether any did.
        play.note("/character create makes another character.", to=RECEIPT)


class Orders(BaseModel):
    id: int
    chapter: int
    text: str
    favours: int
    reported: bool = False
    report: str = ""


class TagChange(BaseModel):
    old: str | None = None
    new: str

    def __str__(self) -> str:
        return f"rewrite “{self.old}” as “{self.new}”" if self.old else f"add the tag “{self.new}”"


class Offer(BaseModel):
    """A chance to notice something off."""

    id: int
    text: str


class Contact(BaseModel):
    reach: Reach


class Dossier(BaseModel):
    standing: int
    favours: int
    contacts: dict[str, Contact] = {}
    unnamed_contacts: int = 0
    wish: Wish = "none"
    motive: str = ""
    applying: bool = False
    loyalty: str | None = None
    orders: Orders | None = None
    offer: Offer | None = None
    revealed: list[int] = []
    """The levels of Exposure whose revelation they have been sent."""
    changes: list[TagChange] = []
    """Waiting for a GM's approval."""
    developed: bool = False
