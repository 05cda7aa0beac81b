"""Posting under a character's name and portrait, through a webhook."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple

import discord
from cachetools import LRUCache
from PIL import Image, ImageDraw

from bot.delivery.errors import suppress_refusal
from bot.delivery.lookup import fetch_channel
from bot.ui.downloads import Upload
from bot.ui.pages import SPEECH, pages
from bot.ui.post import Post
from bot.ui.text import bold, message_url
from db import history
from db import notes as saved_notes
from db.database import Database

UNKNOWN_WEBHOOK = 10015
LONGEST_MESSAGE = 2000
MOST_FILES = 10
_FORBIDDEN_IN_NAMES = ("discord", "clyde")


class Attached(NamedTuple):
    content: bytes
    filename: str
    description: str | None


def signed(post: Post) -> Post:
    """The same words as an ordinary message, for when no webhook will carry them."""
    return Post(content=f"{bold(post.speaker)}\n{post.content}")


def can_carry(post: Post, result: Post) -> bool:
    """Whether a result can be the embed of a post. Its pings go after the words."""
    room = SPEECH - len(post.content) if post.reply_to else LONGEST_MESSAGE - len(post.content)
    is_one_embed = not (result.speaker or result.image) and len(pages(result)) == 1
    return is_one_embed and len(_pings(result)) <= room


def _pings(result: Post) -> str:
    return f"\n-# {line}" if (line := result.message()["content"]) else ""


def _content(post: Post, webhook: discord.Webhook, channel: int) -> str:
    """A webhook cannot reply, so a link stands in for that."""
    link = f"-# ↪ {message_url(webhook.guild_id, channel, post.reply_to)}\n" if post.reply_to else ""
    return link + post.content


@cache
def default_avatar() -> bytes:
    """A speech bubble, for a speaker who has no portrait."""
    image = Image.new("RGB", (256, 256), "#3fb8d9")
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((56, 68, 200, 168), radius=28, fill="white")
    pen.polygon([(88, 164), (88, 204), (132, 164)], fill="white")
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


class Webhooks:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db
        self._webhooks: LRUCache[int, discord.Webhook] = LRUCache(2000)

    def is_ours(self, webhook_id: int) -> bool:
        return any(each.id == webhook_id for each in self._webhooks.values())

    async def speak(
        self, campaign: int, channel: int, post: Post, files: Sequence[Attached], result: Post | None
    ) -> int | None:
        """The message's id, or none if it must go as an ordinary message."""
        if any(word in post.speaker.lower() for word in _FORBIDDEN_IN_NAMES):
            return None
        with suppress_refusal():
            with self._unless_deleted():
                return await self._send(campaign, channel, post, result, files)
            return await self._send(campaign, channel, post, result, files)  # which makes a new webhook
        return None

    async def edit(self, message: discord.PartialMessage, post: Post, webhook_id: int | None) -> bool:
        """False if the webhook that posted it has been deleted, after which nobody can edit it."""
        if not webhook_id:
            await message.edit(**signed(post).message())
            return True
        webhook, where = await self.webhook(message.channel.id)
        changes = {"content": _content(post, webhook, message.channel.id), **where}
        if not post.content:  # its words are taken out, and its result stays
            changes["attachments"] = []
        if webhook.id == webhook_id:
            with self._unless_deleted():
                await webhook.edit_message(message.id, **changes, allowed_mentions=discord.AllowedMentions.none())
                return True
        return False

    async def edit_result(self, message: discord.PartialMessage, result: Post) -> None:
        """Change the result that a post carries, and leave its words as they are."""
        changes = {key: value for key, value in result.message().items() if key != "content"}
        posted = await message.fetch()
        webhook, where = await self.webhook(message.channel.id)
        if webhook.id == posted.webhook_id:
            with self._unless_deleted():
                await webhook.edit_message(message.id, **changes, **where)

    async def delete(self, message: discord.PartialMessage, webhook_id: int | None) -> None:
        """Without the webhook that posted it, this takes Manage Messages."""
        if webhook_id:
            with suppress(discord.NotFound):  # one part of a long post may have gone as an ordinary message
                webhook, where = await self.webhook(message.channel.id)
                if webhook.id == webhook_id:
                    with self._unless_deleted():
                        await webhook.delete_message(message.id, **where)
                        return
        with suppress(discord.NotFound):  # it is gone already
            await message.delete()

    @contextmanager
    def _unless_deleted(self) -> Iterator[None]:
        """If Discord says that the webhook has been deleted, forget it and carry on after the block."""
        try:
            yield
        except discord.NotFound as error:
            if error.code != UNKNOWN_WEBHOOK:
                raise
            self._webhooks.clear()

    async def _is_hosted(self, campaign: int, portrait: saved_notes.Image) -> bool:
        """Its address dies with the channel of the post that showed it. An archived thread counts as gone."""
        shown = portrait.message_id and await history.posted_as(self._db, campaign, portrait.message_id)
        return bool(shown and shown.channel_id and self._client.get_channel(shown.channel_id))

    async def _send(
        self, campaign: int, channel: int, post: Post, result: Post | None, files: Sequence[Attached]
    ) -> int:
        webhook, extras = await self.webhook(channel)
        portrait = await saved_notes.image(self._db, campaign, post.portrait) if post.portrait else None
        shown = []
        # An avatar has to be an address, so a portrait is first shown as a picture, which gives it one.
        if portrait and await self._is_hosted(campaign, portrait):
            extras["avatar_url"] = portrait.url
        elif portrait and len(files) < MOST_FILES:
            shown.append(Upload(portrait.content, "portrait.webp", post.speaker))
        if not webhook.avatar and self._client.user:  # one that an earlier release made
            extras.setdefault("avatar_url", self._client.user.display_avatar.url)
        result = result or Post()
        # Only the result's people are pinged: the post's own mentions are text, or have pinged already.
        extras |= result.message() | {"content": _content(post, webhook, channel) + _pings(result)}
        sent: discord.WebhookMessage = await webhook.send(
            username=post.speaker, files=[*shown, *(Upload(*file) for file in files)], wait=True, **extras
        )
        if post.portrait and shown:
            url = sent.attachments[0].url.partition("?")[0]  # Discord renews an address that has no signature
            await self._db.write(saved_notes.host_image(campaign, post.portrait, url, sent.id))
        return sent.id

    async def webhook(self, channel_id: int, *, afresh: bool = False) -> tuple[discord.Webhook, dict[str, Any]]:
        """A thread, or a forum's post, uses its parent's."""
        channel: Any = await fetch_channel(self._client, channel_id)
        where = {"thread": channel} if isinstance(channel, discord.Thread) else {}
        holder: Any = await fetch_channel(self._client, channel.parent_id) if where else channel
        if afresh or holder.id not in self._webhooks:
            ours = (each for each in await holder.webhooks() if each.token and each.user == self._client.user)
            found = next(ours, None)
            self._webhooks[holder.id] = found or await holder.create_webhook(name="Repeater", avatar=default_avatar())
        return self._webhooks[holder.id], where
