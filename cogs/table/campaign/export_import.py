"""/campaign export and import."""

from collections.abc import Iterable

import discord

from bot.client import ROUTES, Interaction
from bot.delivery.reply import Reply
from bot.export_import import exporting
from bot.export_import.importing import import_campaign
from bot.export_import.uploads import KEPT_FOR
from bot.interactions.context import CommandContext
from bot.interactions.options import options
from bot.ui.buttons import Address
from bot.ui.controls import Button
from bot.ui.post import Post
from bot.ui.upload_form import upload_form, uploaded
from cogs.table.campaign.commands import begin, group
from rules.core.time import in_words

ADD_PARTS = "add-parts"
ABOUT_THE_FILE = (
    "This holds the GMs' secrets, so keep it from the players. `/campaign import` reads it. Whatever others keep"
    " from you stays behind: private notes, requests for a scene, and channels that you cannot read."
)


async def send_export(ctx: CommandContext) -> None:
    await ctx.reply.download(Post(content=ABOUT_THE_FILE), exporting.export(ctx))


@group.command(description="GM: get the campaign as a file, secrets included, to carry elsewhere")
async def export(interaction: Interaction) -> None:
    await send_export(await CommandContext.anywhere(interaction))


@group.command(name="import", description="Carry on here with a campaign from a file, with you as a GM")
@options(file="From /campaign export. If it came in parts, any one of them")
async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    await _receive(interaction, [file])


async def _receive(interaction: Interaction, files: Iterable[discord.Attachment]) -> None:
    ctx = await begin(interaction)
    for file in files:
        upload = await ctx.bot.uploads.add(ctx.viewer.id, file)
        if not upload.next_missing:
            with upload.folder:
                await import_campaign(ctx, upload)
            return
    text = (
        f"I have {len(upload.names)} of the {upload.total} parts of this export, and need part {upload.next_missing}"
        f" next. Send the rest within {in_words(KEPT_FOR)}, with this button or with `/campaign import`."
    )
    await ctx.show(Post(text=text, buttons=[Button("Add parts", str(Address(ADD_PARTS, 0)), "primary")]))


async def _add_parts(interaction: Interaction, address: Address) -> None:
    if files := uploaded(interaction):
        await _receive(interaction, files)
    else:
        await Reply.to(interaction).open(upload_form("Import a campaign", "The other parts", str(address)))


ROUTES[ADD_PARTS] = _add_parts
