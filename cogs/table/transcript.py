"""A campaign as one readable file."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files
from string import Template
from typing import Literal

import discord
from markdown_it import MarkdownIt

from bot.ui.downloads import as_file
from bot.ui.post import Post
from bot.ui.text import escape
from bot.visit import Visit
from db import history
from db.history import Said

Format = Literal["html", "markdown"]

WITH_SECRETS = "This copy holds secrets. Do not share it with the table."

_DISCORD_TAG = re.compile(r"\\.|<(t:|#)(\d+)(?::R)?>")
# Markup that a person typed stays text, and nothing is ever fetched.
_markdown = MarkdownIt("zero", {"breaks": True}).enable(
    ["escape", "emphasis", "strikethrough", "backticks", "blockquote", "newline", "link"]
)
_speech = MarkdownIt("zero", {"breaks": True}).enable(["escape", "emphasis", "strikethrough", "blockquote", "newline"])


def _time(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M UTC")


@dataclass(frozen=True)
class Writer:
    server: int
    channels: Mapping[int, str]

    def entries(self, action: list[Said], form: Format) -> str:
        posts = ((said, Post.model_validate_json(said.post)) for said in action)
        write = self._html if form == "html" else self._markdown
        return "".join(write(said, post) for said, post in posts if post.speaker or post.gist)

    def _untagged(self, markdown: str) -> str:
        def spell_out(tag: re.Match[str]) -> str:
            if tag[1] == "t:":
                return _time(int(tag[2]))
            if tag[1]:
                return escape(f"#{self.channels.get(int(tag[2]), 'channel')}")
            return tag[0]

        return _DISCORD_TAG.sub(spell_out, markdown)

    def _body(self, said: Said, post: Post) -> str:
        if post.speaker:
            return (
                f"[A post in Discord](https://discord.com/channels/{self.server}/{said.channel_id}/{said.message_id})"
            )
        return self._untagged(post.text) + "\n(with an image)" * bool(post.image)

    def _about(self, said: Said) -> str:
        place = "private" if said.person_id else f"#{self.channels.get(said.channel_id or 0, 'channel')}"
        return " · ".join([_time(said.at), place, *["undone"] * said.undone])

    def _html(self, said: Said, post: Post) -> str:
        heading = html.escape(post.speaker) or _markdown.renderInline(post.title)
        body = (
            _speech.render(post.content) if post.speaker and post.content else _markdown.render(self._body(said, post))
        )
        kind = "speech" if post.speaker else "secret" if said.person_id else post.tone
        about = html.escape(self._about(said))
        header = f"<header><b>{heading}</b> <small>{about}</small></header>"
        return f'<article class="{kind}{" undone" * said.undone}">{header}{body}</article>\n'

    def _markdown(self, said: Said, post: Post) -> str:
        heading = escape(post.speaker) or post.title
        body = escape(post.content) if post.speaker and post.content else self._body(said, post)
        entry = f"{f'**{heading}** · ' if heading else ''}{escape(self._about(said))}\n\n{body}"
        return re.sub(r"(?<!\n)\n(?!\n)", "  \n", entry).replace("&", r"\&") + "\n\n---\n\n"


async def transcript(visit: Visit, form: Format, *, secrets: bool) -> discord.File:
    """With `secrets`, it also holds all that this person was told in private."""
    table, guild = visit.table, visit.bot.get_guild(visit.table.server)
    writer = Writer(table.server, {each.id: each.name for each in (*guild.channels, *guild.threads)} if guild else {})
    readers = (None, visit.viewer.id if secrets else None)
    parts = [
        writer.entries([each for each in said if each.person_id in readers], form).encode()
        async for said in history.everything(visit.bot.db, visit.campaign.id)
    ]
    label = WITH_SECRETS if secrets else "The table's view."
    if form == "html":
        page = Template(files(__package__).joinpath("transcript.html").read_text(encoding="utf-8"))
        heading = page.substitute(name=html.escape(table.name), label=label)
    else:
        heading = f"# {escape(table.name)}\n\n{label}\n\n---\n\n"
    ending = f"{'-with-secrets' * secrets}.{'html' if form == 'html' else 'md'}"
    return await as_file(table.name, ending, b"".join([heading.encode(), *parts]))
