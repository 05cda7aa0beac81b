"""/campaign move: taking the campaign, its results or a scene to another channel."""

from contextlib import suppress
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.actions.applying import PlannedAction
from bot.actions.lost_channels import channels_in_use
from bot.campaigns import Campaign
from bot.client import Interaction
from bot.delivery.lookup import fetch_channel
from bot.interactions.context import CommandContext, channel_and_parents, role_of
from bot.interactions.handlers import route
from bot.interactions.options import Named, options
from bot.ui.boards import board_pages
from bot.ui.post import Post
from bot.ui.text import bold, escape
from cogs.table.campaign.commands import HOLDS_CHANNELS, claim, group, require_rights
from db import outbox
from rules.core.channels import channels_in
from rules.core.errors import RuleError
from rules.core.names import pick, unused
from rules.table.channels import Move

MOVE = "move"
CAMPAIGN = "Campaign"
MOST_OFFERED = 25


class Movable(NamedTuple):
    title: str
    channel: int
    scene: int | None = None
    """Given if it shares its channel, and so moves alone."""

    @property
    def key(self) -> str:
        return f"{self.channel}:{self.scene or ''}"


def _movables(ctx: CommandContext, campaign: Campaign) -> dict[str, Movable]:
    """By what to type for each."""
    table = campaign.table
    movables = {CAMPAIGN: Movable(table.name, table.home)}
    if table.mechanics:
        movables["Mechanics"] = Movable("The mechanics channel", table.mechanics)
    scenes = [(scene, scene.channel or table.home) for scene in campaign.running]
    taken = [table.home, table.mechanics, *(channel for _, channel in scenes)]
    for scene, channel in scenes:
        movables[unused(scene.title, movables)] = Movable(
            scene.title, channel, scene.id if taken.count(channel) > 1 else None
        )
    known = {*table.channels, *(c for game in campaign.games.values() for c in channels_in(campaign.state(game.rules)))}
    lost = sorted(filter(ctx.bot.sender.permissions.had_problem, known))
    for channel in dict.fromkeys(
        [*channels_in_use(campaign), *(page.channel for page in board_pages(campaign)), *lost]
    ):
        if channel not in taken:
            name = getattr(ctx.bot.get_channel(channel), "name", "a closed channel")
            movables[unused(f"Play in {name}", movables)] = Movable("Play", channel)
    return movables


@group.command(description="GM: move the campaign or a scene to another channel. It works anywhere in the server")
@options(
    what=Named(
        "The campaign, its mechanics or a scene", lambda ctx: _movables(ctx, ctx.campaign) if ctx.viewer.gm else []
    ),
    to="Where it goes; here if not given",
)
async def move(
    interaction: Interaction,
    what: str | None = None,
    to: app_commands.AppCommandChannel | app_commands.AppCommandThread | None = None,
) -> None:
    ctx = await CommandContext.anywhere(interaction)
    if not (what or to):
        await _offer(ctx)
        return
    movable = pick(what or CAMPAIGN, _movables(ctx, ctx.campaign), "something that can be moved")
    await _move(ctx, movable.key, to or interaction.channel, to.permissions if to else interaction.permissions)


async def _offer(ctx: CommandContext) -> None:
    lines, buttons = [], []
    for name, movable in _movables(ctx, ctx.campaign).items():
        problem = await ctx.bot.sender.permissions.problem(ctx.table.server, movable.channel)
        lines.append(f"{bold(name)}: <#{movable.channel}> {escape(problem or '')}".strip())
        if movable.channel != ctx.interaction.channel_id:
            buttons.append(ctx.button(f"Move {name} here", MOVE, movable.key, "primary" if problem else "secondary"))
    await ctx.show(
        Post(
            title=f"Where {escape(ctx.table.name)} is played",
            text="\n".join(lines),
            buttons=buttons[:MOST_OFFERED],
            footer="To move something elsewhere, use /campaign move there, or give it a channel.",
        )
    )


async def _move(ctx: CommandContext, key: str, target: Any, permissions: discord.Permissions) -> None:
    bot = ctx.bot
    if target.type in HOLDS_CHANNELS:
        raise RuleError("Play needs one place to go. Choose a text channel or a thread.")
    holders = channel_and_parents(bot, target)
    if await bot.campaigns.find(holders) != ctx.campaign.id:
        await claim(ctx.interaction, target, permissions)
    await require_rights(ctx.interaction, target.id)

    async def choose(campaign: Campaign) -> PlannedAction:
        if not (movable := next((each for each in _movables(ctx, campaign).values() if each.key == key), None)):
            raise RuleError("That has moved or ended since. /campaign move shows where things are now.")
        threads = [each for each in channels_in_use(campaign) if await _parent(ctx, each) == movable.channel]
        move = Move(
            title=movable.title,
            source=movable.channel,
            target=target.id,
            target_role=role_of(campaign.table, holders),
            scene=movable.scene,
            threads=threads,
        )
        # What a thread or side channel missed may have been for its members alone, so it does not follow.
        if movable.scene or movable.channel not in (campaign.table.home, campaign.table.mechanics):
            return PlannedAction(move)
        return PlannedAction(move, writes=[outbox.readdress(campaign.id, movable.channel, target.id)])

    await ctx.decide(choose)


async def _parent(ctx: CommandContext, channel: int) -> int | None:
    with suppress(discord.Forbidden, discord.NotFound):
        return getattr(await fetch_channel(ctx.bot, channel), "parent_id", None)
    return None


@route(MOVE, seat="gm")
async def _pressed(ctx: CommandContext, rest: str) -> None:
    if rest:
        await _move(ctx, rest, ctx.interaction.channel, ctx.interaction.permissions)
    else:
        await _offer(ctx)
