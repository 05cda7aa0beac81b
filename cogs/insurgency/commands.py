"""/insurgency."""

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.slash import slash
from cogs.insurgency.board import board
from rules.insurgency.actions.choosing import LIE_LOW, Order
from rules.insurgency.actions.missions import Report
from rules.insurgency.factions.control import Assign
from rules.insurgency.factions.generation import AddFaction
from rules.insurgency.factions.latent import Emerge, RollLatent
from rules.insurgency.game import RULES
from rules.insurgency.gm_controls import Allow, End, Start
from rules.insurgency.turns.demonstrations import Rally
from rules.insurgency.turns.queue import NextTurn

group = app_commands.Group(name="insurgency", description="Factions contend for a society")

slash(group, "start", Start, "GM: begin an insurgency here")
slash(group, "faction", AddFaction, "GM: add a faction. Whatever you leave out is rolled")
slash(group, "latent", RollLatent, "GM: roll latent factions, in secret")
slash(group, "emerge", Emerge, "GM: bring a latent faction into the open, or split a Sub-Faction from its parent")
slash(group, "assign", Assign, "GM: give a faction to a player, or back to the bot")
slash(group, "allow", Allow, "GM: switch an action, or a kind of action, off or on")
slash(group, "turn", NextTurn, "GM: play the next two days")
slash(group, "act", Order, "Take your faction's action")
slash(group, "pass", Order, "Have your faction lie low", **LIE_LOW)
slash(group, "demonstrate", Rally, "Say whether your faction tests its Popularity at a demonstration")
slash(group, "mission", Report, "GM: enter the result of a mission")
slash(group, "end", End, "GM: end the insurgency now")


@command(group, "show", "See the board and the chart in private. A GM sees latent factions too")
async def show(ctx: CommandContext) -> None:
    await ctx.show_board(board(ctx.view(RULES).latest))
