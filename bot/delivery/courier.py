"""Sends what is owed, in order for each destination, until it arrives or Discord refuses it."""

import hashlib
import logging
from collections.abc import Iterable
from functools import partial
from typing import Final

import discord

from bot.campaigns import Campaigns
from bot.delivery.lanes import Lanes, is_final
from bot.delivery.notices import Notices
from bot.delivery.reply import UNDELIVERED, describe
from bot.delivery.voices import Voices, fetch_channel, signed
from bot.ui.post import Post
from bot.ui.text import bold, clip, escape
from db import keepsakes, outbox
from db.database import Database
from db.errors import StorageError
from db.outbox import Letter

log = logging.getLogger(__name__)

WEEK: Final = 10080  # minutes: the longest that Discord leaves a quiet thread open


class Courier:
    def __init__(self, client: discord.Client, db: Database, campaigns: Campaigns, notices: Notices) -> None:
        self._client = client
        self._db = db
        self._campaigns = campaigns
        self._notices = notices
        self.voices = Voices(client, db)
        self.lanes = Lanes()
        self._carrying: set[tuple[int, int, int]] = set()

    def carry(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            if letter.status == "owed" and letter[:3] not in self._carrying:
                self._carrying.add(letter[:3])
                self.lanes.add(letter.person_id or letter.channel_id, partial(self._send, letter))

    def is_behind(self, channel: int | None) -> bool:
        return bool(self.lanes.backlog(channel))

    async def retry(self, campaign: int) -> int:
        """Send again what a channel refused."""
        async with self._campaigns.lock(campaign):
            parked = [each for each in await outbox.unsent(self._db, campaign) if each.status == "parked"]
            letters = [letter._replace(status="owed") for letter in parked]
            await self._db.write(outbox.mark(letters, "owed"))
            self.carry(letters)
        return len(letters)

    async def delivered(self, letter: Letter, post: Post, message: int) -> None:
        try:
            await self._db.write(outbox.drop(letter) if post.fleeting else outbox.mark([letter], "sent", message))
        except StorageError as error:
            log.warning("A message was sent but still counts as owed, and may be repeated. %s", error)
        if post.thread and letter.channel_id:
            await self._open_thread(letter.campaign_id, letter.channel_id, message, post.thread)

    async def warn_gms(self, campaign: int, text: str) -> None:
        table = (await self._campaigns.get(campaign)).table
        await self._notices.leave(table.gms, f"{bold(table.name)}: {text}", once=True)

    async def _send(self, letter: Letter) -> None:
        async with self._db.exclusive(f"letter {letter[:3]}"):
            # Another process may have sent it, or its campaign may have been deleted since.
            if await outbox.is_owed(self._db, letter):
                await self._deliver(letter)
        self._carrying.discard(letter[:3])

    async def _deliver(self, letter: Letter) -> None:
        post = Post.model_validate_json(letter.post)
        try:
            message = await self._post(letter, post)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            await self._park(letter, post, error)
        else:
            await self.delivered(letter, post, message)

    async def _post(self, letter: Letter, post: Post) -> int:
        if post.speaker and letter.channel_id:
            if spoken := await self.voices.speak(letter.campaign_id, letter.channel_id, post):
                return spoken
            post = signed(post)
        if post.image and (image := await keepsakes.image(self._db, letter.campaign_id, post.image)):
            post.show_image(image.content)
        # With the same nonce, Discord drops a repeat whose first answer was lost.
        nonce = hashlib.blake2s(repr(letter[:3]).encode(), digest_size=12).hexdigest()
        destination = await self._destination(letter)
        return (await destination.send(**post.message(), files=await post.files(), nonce=nonce)).id

    async def _destination(self, letter: Letter) -> discord.abc.Messageable:
        if letter.channel_id:
            return self._client.get_partial_messageable(letter.channel_id)
        return await self._client.create_dm(discord.Object(letter.person_id or 0))

    async def _park(self, letter: Letter, post: Post, error: discord.HTTPException) -> None:
        if letter.person_id:
            await self._db.write(outbox.drop(letter) if post.fleeting else outbox.mark([letter], "refused"))
            name = bold((await self._campaigns.get(letter.campaign_id)).table.name)
            advice = "Open your DMs, or use `/pings`." if post.fleeting else "The message is waiting in `/secrets`."
            await self._notices.leave([letter.person_id], f"I could not DM you about {name}. {advice}")
        else:
            await self._db.write(outbox.mark([letter], "parked"))
            await self.warn_gms(
                letter.campaign_id,
                f"I could not post in <#{letter.channel_id}> ({escape(error.text)})."
                " Once that is mended, `/campaign status` can send what was missed.",
            )

    async def _open_thread(self, campaign: int, channel: int, message: int, name: str) -> None:
        try:
            # Threads do not nest, so in one the conversation stays where it is.
            if isinstance(parent := await fetch_channel(self._client, channel), discord.TextChannel):
                await parent.get_partial_message(message).create_thread(
                    name=clip(name, 100), auto_archive_duration=WEEK
                )
        except UNDELIVERED as error:
            await self.warn_gms(
                campaign,
                f"I could not open a thread in <#{channel}> ({escape(describe(error))}), so the conversation"
                " stays in the channel. I need the Create Public Threads permission.",
            )
