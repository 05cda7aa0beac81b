"""Ordinary posts in story channels: noting them, and waiting for them."""

from collections.abc import AsyncIterator

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Repeater
from bot.moves import Move
from bot.pipeline import Request
from bot.ui.buttons import Address
from bot.ui.forms import selected
from bot.ui.post import MENU_OPTIONS, Menu, Post
from bot.visit import Visit, just, lineage, role_of
from cogs.table.speech import forget_post, keep_words
from db import history
from db.history import Said
from rules.core.errors import RuleError
from rules.core.names import tidy
from rules.table.prose import Overhear, WaitOn

WAIT_ON = "wait"


class Listener(commands.Cog):
    def __init__(self, bot: Repeater) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.guild or message.author.bot or message.is_system():
            return
        channels, author = lineage(self.bot, message.channel), message.author
        found = await self.bot.campaigns.find(channels)
        if found and role_of((await self.bot.campaigns.get(found)).table, channels) == "story":
            heard = Overhear(name=tidy(author.display_name), text=self._words(message), place=message.channel.id)
            await self.bot.pipeline.act(Request(found, message.id, just(Move(heard)), author.id, message.channel.id))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if self.bot.intents.message_content and not event.message.author.bot:
            async for campaign, said, post in self._noted(event.channel_id, {event.message_id}):
                post.content = self._words(event.message)
                await keep_words(self.bot, campaign, said, post)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._forget(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._forget(event.channel_id, event.message_ids)

    def _words(self, message: discord.Message) -> str:
        """Discord also hands over the text of a post that mentions the bot, which the host did not ask to keep."""
        return message.clean_content if self.bot.intents.message_content else ""

    async def _forget(self, channel: int, messages: set[int]) -> None:
        async for campaign, said, _ in self._noted(channel, messages):
            await forget_post(self.bot, campaign, said)

    async def _noted(self, channel: int, messages: set[int]) -> AsyncIterator[tuple[int, Said, Post]]:
        found = await self.bot.campaigns.find(
            lineage(self.bot, self.bot.get_channel(channel) or discord.Object(channel))
        )
        if not found:
            return
        for message in messages:
            said = await history.posted_as(self.bot.db, found, message)
            if said and (post := Post.model_validate_json(said.post)).speaker:
                yield found, said, post


async def ask_whom(visit: Visit, message: int | None) -> None:
    table = visit.table
    if not (people := [(name, str(person), "") for name, person in table.by_name.items() if person in table.players]):
        raise RuleError("There are no players to wait on. Seat some with /campaign invite.")
    menus = [
        Menu(str(Address(WAIT_ON, visit.campaign.id, f"{message or 0}:{n}")), some, most=len(some))
        for n in range(0, len(people), MENU_OPTIONS)
        if (some := people[n : n + MENU_OPTIONS])
    ]
    await visit.show(Post(text="Whose post is the story waiting for?", menus=menus))


@app_commands.context_menu(name="Waiting on…")
@app_commands.guild_only()
async def waiting_on(interaction: Interaction, message: discord.Message) -> None:
    await ask_whom(await Visit.of(interaction, "gm"), message.id)


async def _chosen(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign, "gm")
    await visit.act(WaitOn(people=selected(interaction), message=int(address.rest.split(":")[0]) or None))


ROUTES = {WAIT_ON: _chosen}
