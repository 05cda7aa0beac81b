"""Keeping the story's record, and the bot's copies, in step with posts that are edited, deleted or reposted."""

from contextlib import suppress

import discord

from bot.actions.applying import PlannedAction, just
from bot.actions.pipeline import Request
from bot.client import Repeater
from bot.delivery.lookup import partial_message
from bot.delivery.reposts import Copy
from bot.posts.new_posts import words_of
from bot.posts.other_bots import OtherBots, is_known_reposter, own_words
from bot.posts.voices import without_name
from bot.time import new_id
from bot.ui.pages import SPEECH
from bot.ui.post import Post, post_of
from db import history, outbox
from db import notes as saved_notes
from db.history import HistoryRow
from rules.core.names import tidy
from rules.core.references import as_typed
from rules.table.posts import Speak


async def save_edit(bot: Repeater, campaign: int, row: HistoryRow, post: Post) -> None:
    await bot.db.write(history.rewrite(campaign, [(row, post.stored())]))


async def forget_post(bot: Repeater, campaign: int, row: HistoryRow) -> None:
    await bot.db.write(
        history.rewrite(campaign, [(row, Post().stored())]), saved_notes.unhost_image(campaign, row.message_id or 0)
    )


def message_of(bot: Repeater, row: HistoryRow) -> discord.PartialMessage:
    return partial_message(bot, row.channel_id or 0, row.message_id or 0)


async def delete_words(bot: Repeater, campaign: int, version: int, webhook: int | None) -> bool:
    """Take a post out of the record and the channel, but leave any result. False if it is still in the channel."""
    rows, is_gone = await history.of_action(bot.db, campaign, version), True
    for part, post in _parts(rows):
        message = message_of(bot, part)
        try:
            if webhook and sum(row.message_id == part.message_id for row in rows) > 1:
                is_gone &= await bot.sender.webhooks.edit(message, Post(speaker=post.speaker), webhook)
            else:
                await bot.sender.webhooks.delete(message, webhook)
        except discord.Forbidden:
            is_gone = False
        await forget_post(bot, campaign, part)
    return is_gone


def _parts(rows: list[HistoryRow]) -> list[tuple[HistoryRow, Post]]:
    posts = ((row, post_of(row)) for row in rows if row.message_id)
    return [(row, post) for row, post in posts if post.speaker]


def _says_the_same(theirs: discord.Message, ours: Copy) -> bool:
    return own_words(theirs.content, ours.text) in (ours.text, without_name(ours.text, ours.speaker))


class Changes:
    """Each of these runs after whatever was owed to the channel, so that no repost is half made."""

    def __init__(self, bot: Repeater) -> None:
        self._bot = bot
        self.other_bots = OtherBots()

    async def edited(self, campaign: int, message: discord.Message) -> None:
        """Its brackets are never read again."""
        if copy := self._bot.sender.reposts.copies.get(message.id):
            await self._edit_copy(campaign, copy, message)
        elif stored := await self._stored_post(campaign, message.id):
            row, post = stored
            text = words_of(self._bot, message)
            post.content = own_words(text, post.content) if message.webhook_id else without_name(text, post.speaker)
            await save_edit(self._bot, campaign, row, post)

    async def deleted(self, campaign: int, channel: int, message: int) -> None:
        if copy := self._bot.sender.reposts.copies.get(message):
            if copy.was_withdrawn and not self.other_bots.take_copies(channel, message, copy.text):
                await delete_words(self._bot, campaign, copy.version, copy.webhook)
        elif stored := await self._stored_post(campaign, message):
            row, post = stored
            if copies := self.other_bots.take_copies(channel, message, post.content):
                await self._follow(campaign, row, post, copies)
            else:
                await forget_post(self._bot, campaign, row)

    async def reposted_by_another(self, message: discord.Message) -> None:
        """If both bots have reposted it, ours stays: it has the roll, and PluralKit may yet take its own back.

        Theirs is deleted only if it has the very same words, and can be a copy of no post that we have left alone.
        """
        sources = [self._bot.sender.reposts.copies.get(each) for each in self.other_bots.sources_of(message)]
        if (
            is_known_reposter(message)
            and all(sources)
            and any(_says_the_same(message, ours) for ours in sources if ours)
        ):
            with suppress(discord.NotFound, discord.Forbidden):
                await message.delete()

    async def _stored_post(self, campaign: int, message: int) -> tuple[HistoryRow, Post] | None:
        row = await history.posted_as(self._bot.db, campaign, message)
        return next(iter(_parts([row])), None) if row else None

    async def _follow(self, campaign: int, row: HistoryRow, post: Post, copies: list[discord.Message]) -> None:
        """It stays the same post by the same writer, at the copy's address and under its name."""
        if len(copies) == 1:
            post.speaker = tidy(copies[0].author.name) or post.speaker
            post.content = own_words(words_of(self._bot, copies[0]), post.content)
        moved = outbox.OutboxRow(campaign, row.version, row.number, row.channel_id, None, copies[0].id, "sent", "")
        await self._bot.db.write(
            history.rewrite(campaign, [(row, post.stored())]), outbox.mark([moved], "sent", copies[0].id)
        )

    async def _edit_copy(self, campaign: int, copy: Copy, message: discord.Message) -> None:
        """The edit was made between the copy and the removal of the original."""
        bot = self._bot
        if not (parts := _parts(await history.of_action(bot.db, campaign, copy.version))):
            return
        row, post = parts[0]
        post.content = without_name(as_typed(message.content), post.speaker)
        fits = len(parts) == 1 and len(post.content) <= SPEECH
        if fits and await bot.sender.webhooks.edit(message_of(bot, row), post, copy.webhook):
            await save_edit(bot, campaign, row, post)
        else:
            anew = just(PlannedAction(Speak(speaker=post.speaker, text=post.content)))
            await bot.pipeline.act(Request(campaign, new_id(), anew, message.author.id, copy.channel))
