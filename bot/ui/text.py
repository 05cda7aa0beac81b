"""Plain text as Discord's markdown."""

import re
from collections.abc import Iterable

from rules.core.events import Channel, Link, Moment, Part

# Formatting, masked links, mentions and times; then emoji names and bare addresses.
_INLINE = re.compile(r"[\\*_~|`\[\]<@]|:(?=\S)")
# Quotes, headings and lists.
_LINE_START = re.compile(r"^([ \t]*(?:(?=[>#+-])|\d+(?=\.)))", re.MULTILINE)
_FORMATTING = re.compile(r"\\.|\*\*|~~|`")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


def escape(text: str) -> str:
    """Make text show exactly as typed."""
    return _LINE_START.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", text))


def unescape(markdown: str) -> str:
    return _ESCAPE.sub(r"\1", markdown)


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def quote(text: str) -> str:
    return "\n".join(f"> {escape(line)}" for line in text.splitlines())


def mention(person: int) -> str:
    return f"<@{person}>"


def show(parts: Iterable[Part]) -> str:
    return "".join(map(_part, parts))


def _part(part: Part) -> str:
    match part:
        case Channel():
            return f"<#{part.id}>"
        case Moment():
            return moment(part.at)
        case Link():
            return f"[{escape(part.label)}](https://discord.com/channels/{part.server}/{part.channel}/{part.message})"
    return escape(part)


def moment(at: int) -> str:
    return f"<t:{at}:R>"


def clip(label: str, most: int) -> str:
    """For labels only, where Discord leaves no choice."""
    return label if len(label) <= most else label[: most - 1] + "…"


def plain(markdown: str) -> str:
    """Our own markdown as it reads."""
    return _FORMATTING.sub(lambda found: unescape(found[0]) if found[0][0] == "\\" else "", markdown)
