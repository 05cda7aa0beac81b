"""A message as a value: one embed, its pings and its controls."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord
from pydantic import BaseModel, Field

from bot.ui.controls import ROW, Button, Controls, Menu
from bot.ui.downloads import Upload
from bot.ui.text import clip, escape, mention
from db.history import HistoryRow
from db.outbox import OutboxRow
from rules.core.channels import Scene
from rules.core.events import Tone
from rules.core.references import START, resolve
from rules.core.table import Table

_COLOURS: dict[Tone, int] = {
    "plain": 0x3FB8D9,
    "good": 0x3BC47A,
    "mixed": 0xF2B134,
    "bad": 0xE5484D,
    "secret": 0x9B6DFF,
}


class Section(NamedTuple):
    name: str
    text: str


def non_empty_sections(texts: Mapping[str, str]) -> list[Section]:
    return [Section(name, text) for name, text in texts.items() if text]


class Origin(NamedTuple):
    """Where a post was made before its campaign was exported."""

    server: int
    channel_name: str


@dataclass(frozen=True)
class Picture:
    draw: Callable[..., bytes]
    """Makes a PNG. It runs in another thread, and only when the picture is sent."""
    subject: tuple[Any, ...]
    """All that `draw` is handed. A board is sent again when this changes."""
    alt: str
    filename: str = "board.png"


class Post(BaseModel):
    """`title`, `text` and `sections` are markdown, so anything a person typed must be escaped first.

    Its text may refer to people by id. It is stored that way, and `named` gives what is shown.
    """

    title: str = ""
    text: str = ""
    sections: list[Section] = Field(default_factory=list)
    footer: str = ""
    tone: Tone = "plain"
    content: str = ""
    """Markdown that stands outside the embed."""
    pings: list[int] = Field(default_factory=list)
    buttons: list[Button] = Field(default_factory=list)
    per_row: int = Field(default=ROW, ge=1, le=ROW)
    """How many buttons stand side by side."""
    menus: list[Menu] = Field(default_factory=list)
    thread: str = ""
    """The name of a thread to open on it."""
    fleeting: bool = False
    """A ping or an edit, which is not kept once it has been sent."""
    edits: tuple[int, int] | None = None
    """The version and number of an earlier message that has been rewritten. This is only the order to show that."""
    speaker: str = ""
    """Whose words `content` is, if it is a post in the story."""
    portrait: int | None = None
    original: int | None = None
    """The ordinary message that it replaces."""
    reply_to: int | None = None
    """The message in its channel that the original answered."""
    image: int | None = None
    """A kept image to show."""
    for_gms: bool | None = None
    """Whether any GM may know this private message, and so export it. Before 0.3.0 this was not recorded."""
    undone: bool = False
    """It is shown as taken back, with no controls. They are kept, since an undo can be undone."""
    origin: Origin | None = None
    scene: Scene | None = None
    """What was under way where it was posted. Before 0.3.0 this was not recorded."""
    picture: Picture | None = Field(default=None, exclude=True)
    """For boards and private replies. It is not stored."""

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def named(self, table: Table) -> "Post":
        """With people's names as they are today. A name may be longer than its reference, so page it afterwards."""
        labels = "".join(button.label for button in self.buttons)
        words = f"{self.title}{self.text}{self.footer}{self.content}{self.thread}{self.speaker}{labels}"
        if START not in words and not (self.sections or self.menus or self.picture):
            return self  # as most results are

        def markdown(text: str) -> str:
            return resolve(text, lambda person: escape(table.name_of(person)))

        def label(text: str) -> str:
            """A choice between two people of one name numbers them."""
            if START not in text:
                return text
            numbered = {person: name for name, person in table.by_name.items()}
            return resolve(text, lambda person: numbered.get(person) or table.name_of(person))

        shown = {
            "title": markdown(self.title),
            "text": markdown(self.text),
            "sections": [Section(markdown(name), markdown(text)) for name, text in self.sections],
            "footer": table.named(self.footer),
            "content": self.content if self.speaker else markdown(self.content),
            "thread": table.named(self.thread),
            "speaker": table.named(self.speaker),
            "buttons": [button._replace(label=label(button.label)) for button in self.buttons],
            "menus": [
                menu._replace(options=[(label(text), value, label(detail)) for text, value, detail in menu.options])
                for menu in self.menus
            ],
            "picture": self.picture and replace(self.picture, alt=table.named(self.picture.alt)),
        }
        return self.model_copy(update=shown)

    def server(self, table: Table) -> int:
        """The one that it was posted in."""
        return self.origin.server if self.origin else table.server

    @property
    def gist(self) -> str:
        """Its first line, as markdown."""
        return self.title or self.text.partition("\n")[0]

    @property
    def lasting_lines(self) -> list[str]:
        """Its text without blank lines, or the deadline, which means nothing later."""
        return [line for line in self.text.split("\n") if line and not line.startswith("Due <t:")]

    async def files(self) -> list[discord.File]:
        if not self.picture:
            return []
        png = await asyncio.to_thread(self.picture.draw, *self.picture.subject)
        return [Upload(png, self.picture.filename, clip(self.picture.alt, 1024))]

    def message(self) -> dict[str, Any]:
        """The arguments to send or edit with."""
        return {
            "content": " ".join([*map(mention, self.pings), self.content]).strip() or None,
            "embeds": [self._embed()] if self.title or self.text or self.sections else [],
            "view": Controls([], []) if self.undone else Controls(self.menus, self.buttons, self.per_row),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(person) for person in self.pings]
            ),
        }

    def _embed(self) -> discord.Embed:
        embed = discord.Embed(title=self.title or None, description=self.text or None, colour=_COLOURS[self.tone])
        if self.undone:
            embed.title = clip(f"Undone by a GM: {self.title}", 256) if self.title else "Undone by a GM"
            embed.colour = discord.Colour.light_grey()
        if self.picture:
            embed.set_image(url=f"attachment://{self.picture.filename}")
        for section in self.sections:
            embed.add_field(name=section.name, value=section.text, inline=False)
        return embed.set_footer(text=self.footer) if self.footer else embed


def post_of(row: HistoryRow | OutboxRow) -> Post:
    return Post.model_validate_json(row.post)
