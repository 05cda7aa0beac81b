"""Whose voice an ordinary post is in, and whether the bot can repost it."""

import re
from contextlib import suppress

import discord

from bot.delivery.permissions import permission_names
from bot.posts.speakers import Person, own_names, speaker, speaker_names
from rules.core.errors import RuleError
from rules.core.names import NAME_LENGTH, find, join

NEEDED = discord.Permissions(manage_messages=True, manage_webhooks=True, read_message_history=True)
NO_INTENT = "I cannot read posts. The bot's host must set MESSAGE_CONTENT, and switch on the Message Content Intent."

_NAMED = re.compile(
    rf"\s*(?P<bold>\*\*)?(?P<name>[^\n]{{1,{NAME_LENGTH + 2}}}?)(?(bold)(?:\*\*[:：]|[:：]\*\*)|[:：])"
    r"(?![)(]\s|[DPp/3]\s|[)(DPp/3]$|\w+:)\s*"  # the colon of “Wren :) hello” or “Wren :heart:” is an emoji's
)


def lacking(client: discord.Client, held: discord.Permissions = NEEDED) -> str:
    """What keeps the bot from reposting in a channel where it holds these permissions, if anything."""
    if not client.intents.message_content:
        return NO_INTENT
    names = permission_names(NEEDED & ~held)
    return f"I need {join(names)}." if names else ""


def without_name(text: str, name: str) -> str:
    named = _NAMED.match(text)
    return text[named.end() :] if named and find(named["name"], [name]) else text


async def voice_of(writer: Person, channel: int, text: str) -> str:
    """The name before its colon, or else the writer's voice in that channel. Empty if they speak as themselves."""
    if writer.viewer.id not in writer.campaign.table.people:
        return ""
    if named := _NAMED.match(text):
        names = await (speaker_names(writer) if writer.viewer.gm else own_names(writer))
        if name := find(named["name"], names):
            return name
    if voice := writer.campaign.table.voice(writer.viewer.id, channel):
        with suppress(RuleError):  # the character may have retired since, or changed hands
            return await speaker(writer, voice)
    return ""
