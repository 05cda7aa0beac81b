"""/unit and /battle."""

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.interactions.slash import slash
from bot.ui.post import Post
from bot.ui.text import bold, escape
from cogs.large_units.boards import board, sheet
from rules.large_units.battles.boarding import Board
from rules.large_units.battles.individuals import Act, Enlist, Leave
from rules.large_units.battles.rounds import End, Join, NextRound, Start, Withdraw
from rules.large_units.battles.turns import Declare
from rules.large_units.game import RULES
from rules.large_units.tricks.buying_menu import Spend
from rules.large_units.units.control import HandOver
from rules.large_units.units.creation import Create, Remove
from rules.large_units.units.injuries import Rest
from rules.large_units.units.vulnerabilities import AddVulnerability, Leverage

units = app_commands.Group(name="unit", description="Companies, boarding parties and rigs")

slash(units, "create", Create, "GM: make a unit. A preset fills in whatever you leave out")
slash(units, "vulnerability", AddVulnerability, "Choose one of your unit's vulnerabilities, in secret")
slash(units, "control", HandOver, "Hand a unit to someone else, in mid-battle too")
slash(units, "rest", Rest, "GM: give a unit all its Injuries back, between battles")
slash(units, "remove", Remove, "GM: disband a unit")


@command(units, "show", "See a unit's sheet in private, or list them all")
@options(unit=Named("Which unit", lambda ctx: ctx.view(RULES).units))
async def show_unit(ctx: CommandContext, unit: str | None = None) -> None:
    view = ctx.view(RULES)
    lines = (f"{bold(u.name)} · {escape(u.side)} · {u.injuries}/{u.most_injuries}" for u in view.units.values())
    listed = Post(title="Units", text="\n".join(lines) or "None yet. A GM makes them with `/unit create`.")
    await ctx.show(sheet(view.unit(unit), ctx.table) if unit else listed)


battles = app_commands.Group(name="battle", description="Battles between large units")

slash(battles, "start", Start, "GM: begin a battle here")
slash(battles, "roll", Declare, "Declare a pool and make your unit's roll for the round")
slash(battles, "spend", Spend, "Divide your unit's hits, and end its turn")
slash(battles, "leverage", Leverage, "Choose how your unit uses a vulnerability, for the rest of the battle")
slash(battles, "board", Board, "GM: put a party aboard a rig, or take it off")
slash(battles, "individual", Enlist, "GM: add one person to the battle, or change how they stand")
slash(battles, "act", Act, "Act as one person against a unit")
slash(battles, "leave", Leave, "Take one person out of the battle")
slash(battles, "round", NextRound, "GM: begin the next round")
slash(battles, "join", Join, "GM: bring another unit into the battle")
slash(battles, "withdraw", Withdraw, "GM: take a unit off the field")
slash(battles, "end", End, "GM: stop the battle now")


@command(battles, "show", "See the battle's board in private")
async def show_battle(ctx: CommandContext) -> None:
    await ctx.show_board(board(ctx.view(RULES)))
