"""Reading Discord's markdown with markdown-it. Raw HTML, images and links to anything but the web stay text."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from bot.ui.markdown import replace_spoilers
from rules.core.references import as_typed, reference, resolve
from rules.core.time import DAY, HOUR

SUBTEXT = "h6"
"""Discord has three levels of heading, so the sixth is free to stand for its small print."""

Names = Callable[[str, int], str]
"""From a mention's sign ("#", "@" or "@&") and its id to what it reads as."""

# Most posts need only part of the parser's work, or none of it.
HAS_MARKS = re.compile(r"[\\*_~`|\[<\n]|://")
HAS_BLOCKS = re.compile(r"^ *(?:[-*>]|-#|#{1,3}|>>>|\d{1,2}\.) |```", re.MULTILINE)
_TAG = re.compile(
    r"<(?:t:(?P<at>\d{1,11})(?::(?P<style>\w))?|(?P<sign>#|@&|@)!?(?P<id>\d{1,20})|a?(?P<emoji>:\w+:)\d+)>"
)
_CODE_BLOCK = re.compile(r"(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```", re.DOTALL)
_REST_IS_QUOTED = re.compile(r"^>>> (.*)", re.MULTILINE | re.DOTALL)
# Where the two dialects differ, each pair turns Discord's into CommonMark.
_DIFFERENCES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"^((?:> )? *)(?!> |>$)(>|#{4}|\+|~~~|```|[-*#]+ *$)", r"\1\\\2"),  # these begin nothing
        (r"^((?:> )? *(?:\d+(?=\))|\d{3,}(?=\.)))", r"\1\\"),  # nor does a year
        (r"^((?:> )?)-# ", r"\1###### "),
        (r"^(>.*\n)(?!>)", r"\1\n"),  # a quote ends with its line
        (r"^( *(?:[-*]|\d+\.) .*\n)(?! |[-*] |\d+\. )", r"\1\n"),  # and so does a list
    )
]


def date(at: int, style: str = "f") -> str:
    """In UTC, since a file cannot know its reader's zone. `style` is one of Discord's letters."""
    day, hour = _day(at // DAY), f"{at % DAY // HOUR:02}:{at % HOUR // 60:02} UTC"
    return {"d": day, "t": hour}.get(style.lower(), f"{day}, {hour}")


@lru_cache(maxsize=16)
def _day(number: int) -> str:
    """Cached, since every row of a long transcript has a date."""
    moment = datetime.fromtimestamp(number * DAY, UTC)
    return f"{moment.day} {moment:%B %Y}"


def parser(names: Names) -> MarkdownIt:
    def tag(state: StateInline, silent: bool) -> bool:
        if not (found := _TAG.match(state.src, state.pos, state.posMax)):
            return False
        if not silent:
            state.pending += _spelled_out(found, names)
        state.pos = found.end()
        return True

    reader = _WebLinksOnly("zero", {"breaks": True})
    reader.enable(["escape", "emphasis", "strikethrough", "backticks", "newline", "link", "autolink", "linkify"])
    reader.enable(["blockquote", "heading", "list", "fence"])
    reader.inline.ruler.before("autolink", "tag", tag)
    if reader.linkify:
        reader.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
    return reader


class _WebLinksOnly(MarkdownIt):
    def parse(self, src: str, env: EnvType | None = None) -> list[Token]:
        self.options["linkify"] = "://" in src  # looking for addresses is most of the work
        return super().parse(src, env)

    def parseInline(self, src: str, env: EnvType | None = None) -> list[Token]:  # noqa: N802
        self.options["linkify"] = "://" in src
        return super().parseInline(src, env)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("http://", "https://"))

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        """Decoded, it could pass for the place of a spoiler."""
        return link


def _spelled_out(tag: re.Match[str], names: Names) -> str:
    if tag["at"]:
        return date(int(tag["at"]), tag["style"] or "f")
    return tag["emoji"] or names(tag["sign"], int(tag["id"]))


def as_commonmark(markdown: str) -> str:
    """Discord's code blocks can open and close in mid-line."""
    blocks = []
    for n, stretch in enumerate(_CODE_BLOCK.split(markdown)):
        if n % 2:
            blocks.append(f"````\n{stretch}\n````")
            continue
        text = _REST_IS_QUOTED.sub(lambda found: "> " + found[1].replace("\n", "\n> "), stretch)
        for pattern, replacement in _DIFFERENCES:
            text = pattern.sub(replacement, text)
        blocks.append(text)
    return "\n\n".join(blocks)


def with_spoilers(markdown: str, render: Callable[[str], str], cover: Callable[[str], str]) -> str:
    """Each spoiler is rendered by itself, so that no formatting around it can end its cover early."""
    spoilers: list[str] = []

    def set_aside(hidden: str) -> str:
        spoilers.append(cover(hidden))
        return reference(len(spoilers) - 1)

    return resolve(render(replace_spoilers(as_typed(markdown), set_aside)), spoilers.__getitem__)
