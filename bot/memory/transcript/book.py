"""What a transcript is made of, whatever its format."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, Protocol

from bot.memory.briefing import CastMember
from bot.memory.transcript.discord_markdown import date
from bot.ui.post import Post
from bot.ui.text import unescape
from rules.core.events import Tone

APPENDIX = "Table business"


@dataclass
class Chapter:
    title: str
    began: int
    ended: int
    text: bytearray = field(default_factory=bytearray)
    """UTF-8. A string with one emoji in it takes four bytes for every character."""

    @property
    def dates(self) -> str:
        return " to ".join(dict.fromkeys([date(self.began, "d"), date(self.ended, "d")]))


class TitlePage(NamedTuple):
    title: str
    byline: str
    notice: str
    premise: str
    """Markdown."""
    cast: list[CastMember]


class Volume(NamedTuple):
    """One file."""

    front: TitlePage
    chapters: list[Chapter]
    appendix: bytearray
    portraits: dict[str, bytes]


class Passage(NamedTuple):
    """A run of a result's lines. A quoted one is someone's prose, as they typed it."""

    quoted: bool
    lines: list[str]


class Result(NamedTuple):
    """Whatever the bot said, as against a post in the story."""

    heading: str
    """Markdown, as its passages are."""
    passages: list[Passage]
    about: str
    tone: Tone
    undone: bool
    is_read_whole: bool
    """A handout or a private message is more than mechanics, and is not folded."""
    image: bytes | None


class Writer(Protocol):
    ending: str

    def post(self, speaker: str, markdown: str, about: str, *, continues: bool) -> str: ...

    def result(self, result: Result) -> str: ...

    def volume(self, volume: Volume) -> bytes: ...


def heading_and_passages(post: Post) -> tuple[str, list[Passage]]:
    lines = post.lasting_lines
    heading = post.title or (lines.pop(0) if lines and not lines[0].startswith(">") else "")
    lines += [line for name, text in post.sections for line in (f"**{name}**", *text.split("\n"))]
    return heading, list(_passages(lines))


def _passages(lines: list[str]) -> Iterator[Passage]:
    for quoted, run in groupby(lines, key=lambda line: line.startswith(">")):
        yield Passage(quoted, [_as_typed(line) if quoted else line for line in run])


def _as_typed(quoted: str) -> str:
    """The space keeps a backslash at the end of a spoiler's line from escaping the mark that closes it."""
    return unescape(quoted[2:].replace(r"\\||", r"\\ ||"))
