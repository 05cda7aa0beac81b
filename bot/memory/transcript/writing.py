"""Sorting all that one person may read into chapters, and the chapters into files."""

from collections.abc import AsyncIterator
from typing import Literal

from bot.interactions.context import CommandContext
from bot.memory.briefing import briefing_notes, byline, cast
from bot.memory.housekeeping import CORRECTIONS, is_housekeeping
from bot.memory.transcript.as_html import HtmlWriter
from bot.memory.transcript.as_markdown import MarkdownWriter
from bot.memory.transcript.book import Chapter, Result, TitlePage, Volume, Writer, heading_and_passages
from bot.memory.transcript.discord_markdown import date
from bot.memory.transcript.names import DiscordNames
from bot.ui.downloads import MB, Download, File, slug
from bot.ui.post import Post, post_of
from bot.ui.text import message_url
from db import history
from db import notes as saved_notes
from db.history import HistoryRow
from rules.core.channels import Scene
from rules.core.time import DAY
from rules.table.notes import ShareNote
from rules.table.safety import AddLimit, RemoveLimit

Format = Literal["html", "markdown"]

WITH_SECRETS = "This copy holds secrets. Do not share it with the table."
WITHOUT_SECRETS = "This copy has every channel that its reader can see, private ones included, but no DMs."
LARGEST_FILE = 8 * MB  # roughly; a phone struggles to open more
LONGEST_INTERLUDE = 30 * DAY

_BUSINESS_BETWEEN_SCENES = CORRECTIONS | {AddLimit.__name__, RemoveLimit.__name__}


def transcript(ctx: CommandContext, form: Format, *, secrets: bool) -> Download:
    """With `secrets`, it also holds all that this person was told in private."""
    book = _Book(ctx, form, secrets)
    return Download(book.filename(), book.files())


class _Book:
    def __init__(self, ctx: CommandContext, form: Format, secrets: bool) -> None:
        self._ctx, self._table, self._secrets = ctx, ctx.table, secrets
        self._names = DiscordNames(ctx)
        self._writer: Writer = HtmlWriter(self._names.of) if form == "html" else MarkdownWriter(self._names.of)
        self._begin_volume()

    def _begin_volume(self) -> None:
        self._chapters: list[Chapter] = []
        self._scenes: dict[Scene, Chapter] = {}
        self._interludes: dict[int, Chapter] = {}
        """What is being played outside any scene, by channel."""
        self._latest: Chapter | None = None
        self._appendix = bytearray()
        self._portraits: dict[str, int] = {}
        self._size = 0

    def filename(self, part: int | None = None) -> str:
        number = f"-{part:02}" if part else ""
        return f"{slug(self._table.name)}{number}{'-with-secrets' if self._secrets else ''}{self._writer.ending}"

    async def files(self) -> AsyncIterator[File]:
        ctx, part = self._ctx, 1
        async for action in history.everything(ctx.bot.db, ctx.campaign.id):
            rows = await ctx.access.readable(ctx.viewer.id, (r for r in action if self._secrets or not r.person_id))
            if rows and self._size > LARGEST_FILE:
                yield await self._volume(part)
                self._begin_volume()
                part += 1
            await self._add(rows)
        yield await self._volume(part if part > 1 else None)

    async def _volume(self, part: int | None) -> File:
        ctx, table = self._ctx, self._table
        premise, members = (await briefing_notes(ctx)).get("premise"), await cast(ctx)
        title = f"{table.name}, part {part}" if part else table.name
        notice = WITH_SECRETS if self._secrets else WITHOUT_SECRETS
        front = TitlePage(title, byline(ctx), notice, premise.text if premise else "", members)
        faces = self._portraits | {each.name: each.portrait for each in members if each.portrait}
        portraits = {name: image for name, face in faces.items() if (image := await self._image(face))}
        return File(self.filename(part), self._writer.volume(Volume(front, self._chapters, self._appendix, portraits)))

    async def _image(self, image: int) -> bytes | None:
        """None once it has been replaced or deleted."""
        found = await saved_notes.image(self._ctx.bot.db, self._ctx.campaign.id, image)
        return found.content if found else None

    async def _add(self, action: list[HistoryRow]) -> None:
        speaker = ""
        for row in action:
            post = post_of(row).named(self._table)
            if post.fleeting or not (post.speaker or post.gist):
                continue
            await self._names.look_up_channels(row.post)
            entry = (
                self._post(row, post, continues=post.speaker == speaker)
                if post.speaker
                else await self._result(row, post)
            )
            speaker, written = post.speaker, entry.encode()
            self._size += len(written)
            if is_housekeeping(row, post) or (row.action in _BUSINESS_BETWEEN_SCENES and not post.scene):
                self._appendix += written
            else:
                chapter = self._latest = await self._chapter(row, post)
                chapter.text += written
                chapter.ended = row.at

    def _post(self, row: HistoryRow, post: Post, *, continues: bool) -> str:
        if post.portrait:
            self._portraits[post.speaker] = post.portrait
        url = message_url(post.server(self._table), row.channel_id, row.message_id)
        text = post.content or f"[A post in Discord]({url})"
        return self._writer.post(post.speaker, text, date(row.at, "d"), continues=continues)

    async def _result(self, row: HistoryRow, post: Post) -> str:
        about = f"{date(row.at)} · private" if row.person_id else date(row.at)
        whole = bool(row.person_id or post.image) or row.action == ShareNote.__name__
        image = await self._image(post.image) if post.image else None
        return self._writer.result(Result(*heading_and_passages(post), about, post.tone, row.undone, whole, image))

    async def _chapter(self, row: HistoryRow, post: Post) -> Chapter:
        """A scene is told in one piece, even if another ran beside it."""
        if row.person_id and self._latest:
            return self._latest
        channel = self._table.story(row.channel_id)
        if post.scene:
            if post.scene not in self._scenes:
                self._scenes[post.scene] = self._new_chapter(post.scene.title, row.at)
                self._interludes.pop(channel, None)
            elif channel == row.channel_id:
                self._interludes.pop(channel, None)
            return self._scenes[post.scene]
        if self._latest and channel not in self._interludes and not (post.speaker or row.action == ShareNote.__name__):
            return self._latest  # mechanics alone do not make a chapter
        if channel not in self._interludes or row.at > self._interludes[channel].began + LONGEST_INTERLUDE:
            title = await self._names.title(channel, post.origin) if row.channel_id else "In private"
            self._interludes[channel] = self._new_chapter(title, row.at)
        return self._interludes[channel]

    def _new_chapter(self, title: str, at: int) -> Chapter:
        self._chapters.append(chapter := Chapter(title, at, at))
        return chapter
