"""Moving an imported campaign's scenes out of their old channels."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.interactions.context import CommandContext
from bot.ui.text import clip
from db.channel_readers import EVERYONE
from rules.core.channels import channels_in, move_channels
from rules.core.errors import RuleError
from rules.table.game import RULES as TABLE

THREAD_NAME = 100


async def move_here(ctx: CommandContext, states: Mapping[str, Any], readers: Mapping[int, list[int]]) -> list[int]:
    """Move everything to this channel, or to a new thread if it cannot share that. Give the threads."""
    here, old_home = ctx.interaction.channel_id or 0, states[TABLE.key].home
    running: dict[int, dict[str, str]] = {}  # the title of each game's scene in each channel
    for key, state in states.items():
        for each in ctx.bot.games[key].rules.running(state):
            running.setdefault(each.channel or old_home, {})[key] = each.title
    threads: dict[int, int] = {}
    games_here = set(running.pop(old_home, ()))
    for channel, titles in running.items():
        members = readers.get(channel, [EVERYONE])
        is_open = EVERYONE in members or set(members) >= set(states[TABLE.key].people)
        if is_open and games_here.isdisjoint(titles):
            games_here |= set(titles)
        else:
            threads[channel] = await _open_thread(ctx, next(iter(titles.values())), None if is_open else members)
    for state in states.values():
        move_channels(state, dict.fromkeys(channels_in(state), here) | threads)
    return list(threads.values())


async def _open_thread(ctx: CommandContext, title: str, members: Collection[int] | None) -> int:
    """It is private if members are given."""
    channel = ctx.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    needs = f"{title} needs a{' ' if members is None else ' private '}thread of its own"
    if not isinstance(parent, discord.TextChannel):
        raise RuleError(f"{needs}. Import the campaign in a text channel.")
    kind = discord.ChannelType.public_thread if members is None else discord.ChannelType.private_thread
    try:
        thread = await parent.create_thread(name=clip(title, THREAD_NAME), type=kind)
    except discord.Forbidden as error:
        permission = "Create Public Threads" if members is None else "Create Private Threads"
        raise RuleError(f"{needs}. Give me {permission} here, and import it again.") from error
    for person in () if members is None else {*members, ctx.interaction.user.id}:
        with suppress(discord.NotFound, discord.Forbidden):  # they have yet to join this server
            await thread.add_user(discord.Object(person))
    return thread.id
