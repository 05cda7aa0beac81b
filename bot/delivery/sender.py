"""Sends what is owed, in order for each destination, until it arrives or Discord refuses it."""

import asyncio
import hashlib
import logging
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Final

import discord
from discord.ext.commands import AutoShardedBot

from bot import notes
from bot.access.direct_messages import BotUsers
from bot.access.members import has_left
from bot.campaigns import Campaigns
from bot.delivery.edits import edit_message, even_if_archived
from bot.delivery.errors import UNDELIVERED, describe, is_final
from bot.delivery.lookup import fetch_channel, partial_message
from bot.delivery.notices import Notices
from bot.delivery.permissions import PostingPermissions
from bot.delivery.queues import Queues
from bot.delivery.reposts import Reposts
from bot.delivery.webhooks import Attached, Webhooks, can_carry, signed
from bot.ui.pages import pages
from bot.ui.post import Post, post_of
from bot.ui.text import bold, clip, escape
from db import outbox
from db.database import Database, Write
from db.errors import StorageError
from db.outbox import OutboxRow
from db.tables import Status

log = logging.getLogger(__name__)

WEEK: Final = 10080  # minutes: the longest that Discord leaves a quiet thread open
EDIT_PAUSE = 2  # seconds


class Sender:
    def __init__(self, client: AutoShardedBot, db: Database, campaigns: Campaigns, notices: Notices) -> None:
        self._client = client
        self._db = db
        self._campaigns = campaigns
        self._notices = notices
        self.permissions = PostingPermissions(client)
        self.webhooks = Webhooks(client, db)
        self.reposts = Reposts(client, db, self)
        self.users = BotUsers(db)
        self.queues = Queues()
        self._queued: set[tuple[int, int, int]] = set()

    def enqueue(self, rows: Iterable[OutboxRow]) -> None:
        for row in rows:
            if row.status == "owed" and row.key not in self._queued:
                self._queued.add(row.key)
                self.queues.add(row.person_id or row.channel_id, partial(self._send, row))

    def is_behind(self, channel: int | None) -> bool:
        return bool(self.queues.backlog(channel))

    async def retry(self, campaign: int) -> int:
        """Send again what a channel refused."""
        async with self._campaigns.lock(campaign):
            parked = [each for each in await outbox.unsent(self._db, campaign) if each.status == "parked"]
            rows = [row._replace(status="owed") for row in parked]
            await self._db.write(outbox.mark(rows, "owed"))
            self.enqueue(rows)
        return len(rows)

    async def delivered(self, row: OutboxRow, post: Post, message: int) -> None:
        await self._record_sent(_finished(row, post, "sent", message))
        if post.thread and row.channel_id:
            await self._open_thread(row.campaign_id, row.channel_id, message, post.thread)

    async def shown_in_reply(self, rows: Sequence[OutboxRow]) -> None:
        """These DMs need not be sent. They stay in `/secrets`."""
        if rows:
            await self._record_sent(outbox.mark(rows, "sent"))

    async def _record_sent(self, write: Write) -> None:
        try:
            await self._db.write(write)
        except StorageError as error:
            log.warning("A message was sent but still counts as owed, and may be repeated. %s", error)

    async def warn_gms(self, campaign: int, text: str) -> None:
        table = (await self._campaigns.get(campaign)).table
        await self._notices.add(table.gms, f"{bold(table.name)}: {text}", once=True)

    async def _send(self, row: OutboxRow) -> None:
        async with self._db.exclusive(f"message {row.key}"):
            # Another process may have sent it, or its campaign may have been deleted since.
            stored = await outbox.find(self._db, *row.key)
            if stored and stored.status == "owed":
                await self.deliver(row)
        self._queued.discard(row.key)

    async def speak(self, row: OutboxRow, post: Post, files: Sequence[Attached] = ()) -> int | None:
        """Post by webhook, with the action's result in the same message if it comes next and fits."""
        send = partial(self.webhooks.speak, row.campaign_id, row.channel_id or 0, post, files)
        rows = await outbox.of_action(self._db, row.campaign_id, row.version)
        following = next((each for each in rows if each.number == row.number + 1), None)
        if following and (following.channel_id, following.status) == (row.channel_id, "owed"):
            result = await self._shown(following)
            if can_carry(post, result) and (message := await send(result)):
                await self.delivered(following, result, message)
                return message
        return await send(None)  # Discord may take the words, though it refused them with the result

    async def _shown(self, row: OutboxRow) -> Post:
        return post_of(row).named((await self._campaigns.get(row.campaign_id)).table)

    async def deliver(self, row: OutboxRow) -> None:
        """Send it now. To keep the order, call this only from its destination's queue."""
        post = await self._shown(row)
        if post.original:
            await self.reposts.deliver(row.campaign_id, row.version)
            return
        if post.edits:
            await self._edit(row, await outbox.find(self._db, row.campaign_id, *post.edits))
            return
        if row.person_id and (status := await self._held_back(row.campaign_id, row.person_id)):
            await self._db.write(_finished(row, post, status))
            return
        try:
            message = await self._post(row, post)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            await self._park(row, post, error)
        else:
            await self.delivered(row, post, message)

    async def _edit(self, edit: OutboxRow, original: OutboxRow | None) -> None:
        """Make a message in Discord say what its row now says. One that was never posted needs nothing."""
        if original and original.status == "owed":  # it is on its way as a reply, or from another process
            await asyncio.sleep(EDIT_PAUSE)
            self.queues.add(edit.person_id or edit.channel_id, partial(self._send, edit))
            return
        if original and original.message_id:
            try:
                await self._show_again(original, original.message_id)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.warning("A message could not be edited: %s", describe(error))
        await self._db.write(outbox.drop(edit))

    async def _show_again(self, row: OutboxRow, message_id: int) -> None:
        post, channel = await self._shown(row), (await self._destination(row)).id
        message = partial_message(self._client, channel, message_id)
        if post.speaker:
            await self.webhooks.edit(message, post, (await message.fetch()).webhook_id)
            return
        above = await outbox.find(self._db, row.campaign_id, row.version, row.number - 1)
        if above and above.message_id == message_id:  # it is the embed of a post
            await even_if_archived(self._client, channel, partial(self.webhooks.edit_result, message, post))
            return
        await notes.show_image(self._db, row.campaign_id, post, post.image)
        await edit_message(self._client, message, pages(post)[0])

    async def _held_back(self, campaign: int, person: int) -> Status | None:
        """What becomes of a DM that must not be sent."""
        table = (await self._campaigns.get(campaign)).table
        if await has_left(self._client, table.server, person):
            return "withheld"
        if not await self.users.includes(person):
            await self._notices.add([person], f"A message about {bold(table.name)} is waiting in `/secrets`.")
            return "refused"
        return None

    async def _post(self, row: OutboxRow, post: Post) -> int:
        if post.speaker and row.channel_id:
            if spoken := await self.speak(row, post):
                return spoken
            post = signed(post)
        await notes.show_image(self._db, row.campaign_id, post, post.image)
        destination, sent = await self._destination(row), []
        for n, page in enumerate(pages(post)):  # more than one only if long names have filled it
            # With the same nonce, Discord drops a repeat whose first answer was lost.
            nonce = hashlib.blake2s(repr((*row.key, n)).encode(), digest_size=12).hexdigest()
            sent.append(await destination.send(**page.message(), files=await page.files(), nonce=nonce))
        return sent[0].id

    async def _destination(self, row: OutboxRow) -> discord.PartialMessageable | discord.DMChannel:
        if row.channel_id:
            return self._client.get_partial_messageable(row.channel_id)
        return await self._client.create_dm(discord.Object(row.person_id or 0))

    async def _park(self, row: OutboxRow, post: Post, error: discord.HTTPException) -> None:
        if row.person_id:
            await self._db.write(_finished(row, post, "refused"))
            name = bold((await self._campaigns.get(row.campaign_id)).table.name)
            advice = "Open your DMs, or use `/pings`." if post.fleeting else "The message is waiting in `/secrets`."
            await self._notices.add([row.person_id], f"I could not DM you about {name}. {advice}")
        else:
            await self._db.write(outbox.mark([row], "parked"))
            await self.warn_gms(
                row.campaign_id,
                f"I could not post in <#{row.channel_id}> ({escape(error.text)})."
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


def _finished(row: OutboxRow, post: Post, status: Status, message: int | None = None) -> Write:
    return outbox.drop(row) if post.fleeting else outbox.mark([row], status, message)
