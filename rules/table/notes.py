"""Notes and the GM's cast. There may be many, so they are stored beside the state and not in it."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from rules.core.actions import Play
from rules.core.decisions import mark
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, Audience, Image, Viewer, only
from rules.core.names import Name, Prose, Title
from rules.core.table import Table
from rules.table.seats import TableAction

MOST_NOTES_EACH = 100
MOST_SPEAKERS_EACH = 100
NPC_TEXT = 2000

BriefingPart = Literal["premise", "recap"]
BRIEFING: dict[BriefingPart, str] = {"premise": "The premise", "recap": "The story so far"}


class Note(BaseModel):
    id: int
    author: int
    title: Title
    text: Prose
    image: int | None = None
    audience: Audience
    briefing: BriefingPart | None = None
    """Which part of a newcomer's briefing it is. Its author is the GM who wrote it last."""

    def is_known_to(self, viewer: Viewer) -> bool:
        return viewer.id == self.author or self.audience.includes(viewer)

    def can_be_changed_by(self, viewer: Viewer) -> bool:
        return (viewer.id == self.author and not self.briefing) or (viewer.gm and self.is_known_to(viewer))


class Speaker(BaseModel):
    """An NPC, or the portrait of a player's character."""

    id: int
    name: Name
    player: int | None = None
    notes: Annotated[Prose, Field(max_length=NPC_TEXT)] = ""
    public: Annotated[Prose, Field(max_length=NPC_TEXT)] = ""
    """With this, players can read it and see the NPC's name and portrait. Without, they know nothing of them."""
    portrait: int | None = None

    @property
    def is_public_npc(self) -> bool:
        return self.player is None and bool(self.public)


class ShareNote(TableAction):
    """Shows a note to those who are new to it."""

    note: Note = Field(exclude=True)
    to: Audience

    def apply(self, table: Table, play: Play) -> None:
        table.check_seated(*self.to.players)
        if not (self.note.text or self.note.image):
            raise RuleError("A note needs some text or an image.")
        play.headline(self.note.title, to=self.to)
        play.quote(self.note.text, self.to)
        if self.note.image:
            play.tell(Image(self.note.image), self.to)
        play.note(signature(table.called(self.note.author)), to=self.to)


def signature(author: str) -> str:
    """Erasure knows a person's notes by this, in old messages too."""
    return f"A note from {author}. /note read finds it again."


class LostText(NamedTuple):
    what: str
    text: str
    by: int | None


def lost_text(what: str, old: str, new: str, seen: str = "", *, by: int | None = None) -> list[LostText]:
    """What a change would lose unasked. `seen` has the marks of the texts that a form was filled with."""
    return [] if old in new or mark(old) in seen.split(":") else [LostText(what, old, by)]


class SaveNotes(TableAction):
    """A change to notes or speakers, which concerns only whoever made it."""

    receipt: str = Field(exclude=True)
    lost: list[LostText] = Field(default=[], exclude=True)

    def apply(self, table: Table, play: Play) -> None:
        play.note(self.receipt, to=RECEIPT)
        for what, text, by in self.lost:
            play.note(f"{what} said this before. It stays in your /secrets.", to=only(play.actor, gms=False))
            play.quote(text, only(play.actor, gms=False), by=by)
