"""Handing on the messages in story channels, and their edits and deletions, in the order that they happened."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.campaigns import Campaign
from bot.client import Repeater
from bot.interactions.context import channel_and_parents, role_of
from bot.posts.changes import Changes
from bot.posts.new_posts import record_post

# Not `is_system`, which lets through the notice that begins a thread opened on a message.
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class Listener(commands.Cog):
    def __init__(self, bot: Repeater) -> None:
        self.bot = bot
        self._changes = Changes(bot)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.guild or message.type not in _WRITTEN or not self._is_a_persons(message):
            return
        async with self._in_order(message.channel.id):
            if not (campaign := await self._story_in(message.channel)):
                return
            self._changes.other_bots.note(message)
            if message.webhook_id:
                self.bot.sender.queues.add(message.channel.id, partial(self._changes.reposted_by_another, message))
            else:
                await record_post(self.bot, campaign, message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        # A link's preview also arrives as an update, but with no time of editing.
        if self.bot.intents.message_content and message.edited_at and self._is_a_persons(message):
            await self._follow(event.channel_id, lambda campaign: self._changes.edited(campaign, message))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    def _is_a_persons(self, message: discord.Message) -> bool:
        """Typed by one, or perhaps reposted for one by another bot."""
        if not message.webhook_id:
            return not message.author.bot
        is_ours = self.bot.application_id in (message.application_id, message.webhook_id)
        return not (is_ours or message.interaction_metadata or self.bot.sender.webhooks.is_ours(message.webhook_id))

    def _in_order(self, channel: int) -> asyncio.Lock:
        """An edit or a deletion can arrive before its post has been saved, and must wait for that."""
        return self._locks.setdefault(channel, asyncio.Lock())

    async def _story_in(self, channel: Any) -> Campaign | None:
        channels = channel_and_parents(self.bot, channel)
        if not (found := await self.bot.campaigns.find_for_post(channels)):
            return None
        campaign = await self.bot.campaigns.get(found)
        return campaign if role_of(campaign.table, channels) == "story" else None

    async def _deleted(self, channel: int, messages: set[int]) -> None:
        self.bot.sender.reposts.deleted.update(dict.fromkeys(messages))

        async def forget(campaign: int) -> None:
            for message in messages:
                await self._changes.deleted(campaign, channel, message)

        await self._follow(channel, forget)

    async def _follow(self, channel: int, change: Callable[[int], Awaitable[None]]) -> None:
        async with self._in_order(channel):
            channels = channel_and_parents(self.bot, self.bot.get_channel(channel) or discord.Object(channel))
            if campaign := await self.bot.campaigns.find_for_post(channels):
                self.bot.sender.queues.add(channel, partial(change, campaign))
