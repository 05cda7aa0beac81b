"""A campaign at a glance."""

from collections import Counter
from collections.abc import Iterator

import discord

from bot.actions.lost_channels import lost_channels
from bot.client import PERMISSIONS, Interaction
from bot.delivery.permissions import DELETED, permission_names
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.posts import voices
from bot.ui.boards import pause_line, waiting_lines
from bot.ui.post import Post, non_empty_sections
from bot.ui.text import escape
from cogs.table.campaign.channel_test import TEST
from cogs.table.campaign.commands import group
from cogs.table.campaign.delete_handover import delete_button
from cogs.table.campaign.export_import import send_export
from cogs.table.campaign.moving import MOVE
from db import outbox
from rules.core.names import count
from rules.core.time import in_words

RESEND = "resend"
EXPORT = "export"


@group.command(description="Who is here, where play happens, and what it is waiting for")
async def status(interaction: Interaction) -> None:
    ctx = await CommandContext.anywhere(interaction, "anyone")
    await ctx.show(await status_post(ctx))


async def status_post(ctx: CommandContext) -> Post:
    table, game = ctx.table, ctx.campaign.main_game
    known = (each for each in ctx.campaign.decisions if each.audience.includes(ctx.viewer))
    pace = [
        f"Deadlines: {in_words(table.deadline) if table.deadline else 'off'}.",
        "" if table.settings.auto_rounds == "off" else f"Automatic rounds: {table.settings.auto_rounds}.",
        pause_line(ctx.campaign),
    ]
    sections = {
        "GMs": escape(", ".join(map(table.called, table.gms))),
        "Players": escape(", ".join(map(table.called, table.players))),
        "Away": escape(", ".join(map(table.called, table.away))),
        "Pace": "\n".join(filter(None, pace)),
        "Toolkits": ", ".join(each.rules.title for each in ctx.campaign.games.values() if each.toolkit),
        "Channels": "\n".join(f"<#{channel}>: {role}" for channel, role in table.channels.items()),
        "Voices": _voices(ctx),
        "Waiting on": waiting_lines(ctx.campaign, known, since=True),
    }
    post = Post(title=escape(table.name), text=game.rules.title if game else "No main game")
    if ctx.viewer.gm:
        lost = await lost_channels(ctx.bot.sender.permissions, ctx.campaign)
        sections["Where I cannot post"] = "\n".join(f"<#{channel}>: {problem}" for channel, problem in lost.items())
        sections["Permissions that I lack"] = "\n".join(_lacking(ctx))
        # Only channels: that a DM failed would give away that it was sent.
        missed = Counter(each.channel_id for each in await outbox.unsent(ctx.bot.db, ctx.campaign.id))
        for channel in list(missed):
            if not channel or await ctx.bot.sender.permissions.problem(table.server, channel) == DELETED:
                del missed[channel]
        sections["Not delivered"] = "\n".join(f"<#{channel}>: {count(n, 'message')}" for channel, n in missed.items())
        post.buttons = [ctx.button("Send them again", RESEND)] if missed else []
        post.buttons += [ctx.button("Test this channel", TEST), ctx.button("Move…", MOVE), ctx.button("Export", EXPORT)]
        post.buttons.append(delete_button(ctx.campaign.id))
    post.sections = non_empty_sections(sections)
    return post


def _voices(ctx: CommandContext) -> str:
    """Whether posts are reposted under characters' names, and what that still needs."""
    table, guild = ctx.table, ctx.interaction.guild
    state = "On." if table.settings.voices else "Off. A GM switches them on with `/campaign settings`."
    if problem := voices.lacking(ctx.bot):
        return f"{state}\n{escape(problem)}"
    stories = (guild and guild.get_channel_or_thread(each) for each, role in table.channels.items() if role == "story")
    found = {each.id: voices.lacking(ctx.bot, each.permissions_for(each.guild.me)) for each in stories if each}
    return "\n".join([state, *(f"<#{channel}>: {problem}" for channel, problem in found.items() if problem)])


def _lacking(ctx: CommandContext) -> Iterator[str]:
    guild = ctx.interaction.guild
    # Only voices need the first, and only an import the second.
    needed = PERMISSIONS & ~discord.Permissions(manage_messages=True, create_private_threads=True)
    for channel_id in ctx.table.channels:
        # A quiet thread is not cached, and takes its permissions from its channel.
        channel = guild and guild.get_channel_or_thread(channel_id)
        if channel and (names := permission_names(needed & ~channel.permissions_for(channel.guild.me))):
            yield f"<#{channel_id}>: {', '.join(names)}"


@route(RESEND, seat="gm")
async def _resend(ctx: CommandContext, _: str) -> None:
    sent = await ctx.bot.sender.retry(ctx.campaign.id)
    ctx.bot.boards.refresh(ctx.campaign.id)
    await ctx.show(Post(content=f"Sending {count(sent, 'message')} again."))


@route(EXPORT, seat="gm")
async def _export(ctx: CommandContext, _: str) -> None:
    await send_export(ctx)
