"""/campaign delete and handover."""

from contextlib import suppress

import discord

from bot.client import Interaction
from bot.delivery.errors import UNDELIVERED
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.interactions.options import options
from bot.ui.buttons import Address
from bot.ui.controls import Button
from bot.ui.post import Post
from bot.ui.text import bold, escape
from cogs.table.campaign.commands import group, seatable
from rules.core.errors import RuleError
from rules.table.handover import BeginHandover

DELETE = "delete"
ASK_TO_DELETE = "delete?"


@group.command(description="GM: delete the campaign for good. It asks first")
async def delete(interaction: Interaction) -> None:
    await _ask(await CommandContext.anywhere(interaction), "")


def delete_button(campaign: int, label: str = "Delete…") -> Button:
    """It asks first, and works anywhere, a DM included."""
    return Button(label, str(Address(ASK_TO_DELETE, campaign)))


@route(ASK_TO_DELETE, seat="gm")
async def _ask(ctx: CommandContext, _: str) -> None:
    await ctx.show(
        Post(
            title=f"Delete {escape(ctx.table.name)}?",
            text="Its characters, notes and history go, for everyone. `/campaign export` keeps a copy first.",
            tone="bad",
            buttons=[ctx.button("Delete it for good", DELETE)],
        )
    )


@route(DELETE, seat="gm")
async def _confirmed(ctx: CommandContext, _: str) -> None:
    await ctx.show(Post(content="Deleting…"))  # a long campaign takes a moment
    await ctx.bot.pipeline.remove(ctx.campaign.id)
    await ctx.show(Post(content="Deleted."))
    farewell = Post(text=f"{bold(ctx.table.name)} has been deleted by {escape(ctx.table.called(ctx.viewer.id))}.")
    with suppress(*UNDELIVERED):  # there is no longer a campaign to owe it
        await ctx.bot.get_partial_messageable(ctx.table.home).send(**farewell.named(ctx.table).message())


@group.command(description="Admin: hand an abandoned campaign to a new GM. Its GMs have 7 days to object")
@options(player="The new GM, who will see every secret")
async def handover(interaction: Interaction, player: discord.User) -> None:
    if not interaction.permissions.manage_guild:
        raise RuleError("Only someone with Manage Server can do that. A GM can name another with /campaign gm.")
    ctx = await CommandContext.anywhere(interaction, "anyone", any_campaign=True)
    await ctx.act(BeginHandover(person=seatable(player), called=player.display_name))
