"""/turn, and the commands that set the pace of play."""

import discord
from discord import app_commands

from bot.campaigns import Campaign
from bot.client import Interaction
from bot.delivery.reply import Reply
from bot.interactions.context import CommandContext, campaigns_of
from bot.interactions.decisions import behalf_post, open_topic
from bot.interactions.handlers import command, route
from bot.interactions.options import options
from bot.interactions.slash import slash
from bot.interactions.turn import show_turn
from bot.ui.buttons import ACT_FOR, AWAY, away_button
from bot.ui.post import Post
from cogs.table.turns.next_step import welcome
from rules.table.pace import SetAway, SetPings


@app_commands.command(description="See what is waiting for you in every campaign, with buttons to do it")
async def turn(interaction: Interaction) -> None:
    reply, person = Reply.to(interaction), interaction.user.id
    ctx = await CommandContext.find(interaction)
    here = [ctx.campaign] if ctx and person in ctx.table.people else []
    for campaign in here:
        await show_turn(CommandContext(interaction, campaign, None))
    others = [each for each in await campaigns_of(interaction) if not here or each.id != here[0].id]
    waiting = [each for each in others if _waits_for(each, person)]
    for campaign in waiting if here or waiting else others:
        await show_turn(CommandContext(interaction, campaign, None))
    if ctx and not here:
        await reply.private(welcome(ctx))
    elif not here and not others:
        await reply.private(Post(text="You have no seat in any campaign. `/help` tells you how to get one."))


def _waits_for(campaign: Campaign, person: int) -> bool:
    return any(each.waits and person in (*each.who, *each.waits_on(campaign.table)) for each in campaign.prompts)


@command(None, "autopilot", "Say what to play for you when you are late or away")
async def autopilot(ctx: CommandContext) -> None:
    otherwise = "Nothing of yours takes an instruction. When you are late, I pass for you or do what is safest."
    await open_topic(ctx, "autopilot", otherwise)


@command(None, "away", "Let play go on without you, or come back")
@options(back="True when you return", player="GM: whom, if not yourself")
async def away(ctx: CommandContext, back: bool = False, player: discord.User | None = None) -> None:
    if not (back or player) and ctx.viewer.id in ctx.table.away:
        button = away_button(ctx.campaign.id, ctx.viewer.id, away=False)
        await ctx.show(Post(text="You are away already.", buttons=[button]))
    else:
        await ctx.act(SetAway(person=(player or ctx.interaction.user).id, away=not back))


pings = slash(None, "pings", SetPings, "Choose where you are pinged and reminded in this campaign")


@route(AWAY)
async def _away_pressed(ctx: CommandContext, rest: str) -> None:
    person, is_away = map(int, rest.split(":"))
    await ctx.act(SetAway(person=person, away=bool(is_away)))


@route(ACT_FOR, seat="gm")
async def _act_for_pressed(ctx: CommandContext, player: str) -> None:
    await ctx.show(behalf_post(ctx.campaign, ctx.viewer.id, int(player)))
