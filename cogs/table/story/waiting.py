"""A GM asks players for a post or a roll."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.buttons import Address
from bot.ui.controls import Menu
from bot.ui.forms import selected
from bot.ui.post import Post
from rules.core.errors import RuleError
from rules.core.forms import MENU_OPTIONS
from rules.table.awaited_posts import WaitOn
from rules.table.rounds.called_rolls import CallForRoll
from rules.table.rounds.participants import person_named

WAIT_ON = "wait"


async def wait_for(ctx: CommandContext, roll: str, players: list[str]) -> None:
    if roll:
        await ctx.act(CallForRoll(roll=roll, players=players))
    elif players:
        await ctx.act(WaitOn(people=list(dict.fromkeys(person_named(ctx.table, each) for each in players))))
    else:
        await ask_whom(ctx, None)


async def ask_whom(ctx: CommandContext, message: int | None) -> None:
    if not (people := [(name, str(person), "") for name, person in ctx.table.players_by_name.items()]):
        raise RuleError("There are no players to wait on. Seat some with /campaign invite.")
    menus = [
        Menu(str(Address(WAIT_ON, ctx.campaign.id, f"{message or 0}:{n}")), some, most=len(some))
        for n in range(0, len(people), MENU_OPTIONS)
        if (some := people[n : n + MENU_OPTIONS])
    ]
    await ctx.show(Post(text="Whose post is the story waiting for?", menus=menus))


@app_commands.context_menu(name="Waiting on…")
@app_commands.guild_only()
async def waiting_on(interaction: Interaction, message: discord.Message) -> None:
    await ask_whom(await CommandContext.of(interaction, "gm"), message.id)


@route(WAIT_ON, seat="gm")
async def _chosen(ctx: CommandContext, rest: str) -> None:
    await ctx.act(WaitOn(people=selected(ctx.interaction), message=int(rest.split(":")[0]) or None))
