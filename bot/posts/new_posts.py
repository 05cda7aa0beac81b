"""Taking an ordinary post into the story."""

from typing import Any

import discord

from bot.actions.applying import Chooser
from bot.actions.pipeline import Request
from bot.campaigns import Campaign
from bot.client import Repeater
from bot.posts.brackets import publish
from bot.posts.speakers import Writer
from bot.posts.voices import lacking, voice_of, without_name
from rules.core.brackets.syntax import has_brackets, is_out_of_character
from rules.core.names import tidy
from rules.core.references import as_typed
from rules.table.posts import Overhear


def words_of(bot: Repeater, message: discord.Message) -> str:
    """Discord also hands over the text of a post that mentions the bot, which the host did not ask to keep."""
    return as_typed(message.clean_content) if bot.intents.message_content else ""


async def record_post(bot: Repeater, campaign: Campaign, message: discord.Message) -> None:
    author, channel, table = message.author, message.channel.id, campaign.table
    text = words_of(bot, message)
    writer = Writer(bot, campaign, table.viewer(author.id))
    speaker = await voice_of(writer, channel, text) if bot.intents.message_content else ""
    if is_out_of_character(without_name(text, speaker)):
        return
    repost = False
    if speaker and table.settings.voices:
        text = without_name(text, speaker)
        if repost := bool(text or message.attachments) and await _can_repost(bot, campaign, message):
            text = without_name(as_typed(message.content), speaker)  # so that its mentions are still links
    replied_to = message.reference if repost and message.type is discord.MessageType.reply else None
    post = Overhear(
        name=tidy(author.display_name),
        speaker=speaker,
        text=text,
        place=channel,
        repost=repost,
        reply_to=replied_to and replied_to.message_id,
    )

    async def act(choose: Chooser) -> None:
        await bot.pipeline.act(Request(campaign.id, message.id, choose, author.id, channel, called=author.display_name))

    if has_brackets(text) and author.id in table.people:
        bot.sender.users.remember(author.id)  # brackets are a use of the bot, which may have to answer by DM
    await publish(bot, post, author.id, channel, act)


async def _can_repost(bot: Repeater, campaign: Campaign, message: discord.Message) -> bool:
    channel: Any = message.channel
    problem = await bot.sender.permissions.problem(campaign.table.server, channel.id)
    if problem := problem or lacking(bot, channel.permissions_for(channel.guild.me)):
        await bot.sender.warn_gms(campaign.id, f"A post in <#{channel.id}> stayed under its writer's name. {problem}")
    return not problem
