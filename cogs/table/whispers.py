"""/whisper, and text sent to the bot's DM."""

from contextlib import suppress

import discord

from bot.access.members import playable
from bot.client import Repeater
from bot.delivery.errors import UNDELIVERED
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import options
from bot.ui.buttons import Address
from bot.ui.controls import Button
from bot.ui.pages import pages
from bot.ui.post import Post
from rules.core.actions import require
from rules.core.decisions import Box, Form
from rules.core.errors import RuleError
from rules.table.whispers import Whisper

FORM, FROM_DM = "whisper", "whisper-dm"


@command(None, "whisper", "Write to the GMs in private. With no text, a form opens")
@options(text="What to say", player="GM: write to this player instead")
async def whisper(ctx: CommandContext, text: str | None = None, player: discord.User | None = None) -> None:
    if player:
        require("gm", ctx.table, ctx.viewer.id)
    if text:
        await ctx.act(Whisper(text=text, to=player and player.id))
        return
    form = Form(f"Whisper to {player.display_name if player else 'the GMs'}", [Box("text", "What to say")])
    await ctx.open_form(form, FORM, player.id if player else 0)


@route(FORM)
async def _submitted(ctx: CommandContext, to: str) -> None:
    await ctx.act(Whisper(to=int(to) or None, **ctx.answers))


def listen(bot: Repeater) -> None:
    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        if message.guild or message.author.bot:
            return
        if not (mine := await playable(bot, bot.campaigns, message.author.id, None)):
            return
        offer = Post(content="I can pass on only text. To show the GMs an image, use `/note add`.")
        if message.content:
            offer.content = "Shall I whisper that to the GMs?"
            if message.attachments:
                offer.content += " Only the text will go."
            offer.buttons = [
                Button(f"Whisper in {each.table.name}", str(Address(FROM_DM, each.id, str(message.id))), "primary")
                for each in mine
            ]
        with suppress(*UNDELIVERED):  # it is only an offer, and their words are still there
            for page in pages(offer):
                await message.channel.send(**page.message())


@route(FROM_DM)
async def _offer_taken(ctx: CommandContext, dm: str) -> None:
    try:
        message = await ctx.bot.get_partial_messageable(ctx.interaction.channel_id or 0).fetch_message(int(dm))
    except discord.NotFound as error:
        raise RuleError("That message has been deleted. Write it again, or use /whisper.") from error
    await ctx.act(Whisper(text=message.content, origin=message.id))
