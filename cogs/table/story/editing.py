"""Edit post, Delete post and Who wrote this?, for what was posted under a character's name."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.delivery.errors import UNDELIVERED, describe
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.posts.changes import delete_words, message_of, save_edit
from bot.ui.pages import SPEECH
from bot.ui.post import Post, post_of
from bot.ui.text import escape, mention
from db import history
from db.history import HistoryRow
from rules.core.decisions import Box, Form
from rules.core.errors import RuleError
from rules.core.references import as_typed

EDIT = "edit"
STILL_THERE = (
    "It is out of my records, but Discord no longer lets me delete it from the channel."
    " Ask someone with Manage Messages to."
)


async def _find(ctx: CommandContext, message: int, *, gm_may: bool = False) -> tuple[HistoryRow, Post]:
    row = await history.posted_as(ctx.bot.db, ctx.campaign.id, message)
    post = post_of(row) if row else Post()
    if not (row and post.speaker and (row.actor_id == ctx.viewer.id or (gm_may and ctx.viewer.gm))):
        raise RuleError("That works on your own posts under a character's name.")
    return row, post


def _check_author(message: discord.Message) -> None:
    if not message.author.bot:
        raise RuleError("That works on posts under a character's name. Discord's own menu changes an ordinary post.")


@app_commands.context_menu(name="Edit post")
@app_commands.guild_only()
async def edit_post(interaction: Interaction, message: discord.Message) -> None:
    ctx = await CommandContext.of(interaction)
    _check_author(message)
    if message.application_id not in (None, ctx.bot.application_id):
        raise RuleError("Another bot reposted that, so only that bot can edit it.")
    _, post = await _find(ctx, message.id)
    form = Form("Edit your post", [Box("text", post.speaker, SPEECH, value=post.content)])
    await ctx.open_form(form, EDIT, f"{message.id}:{message.webhook_id or 0}")


@route(EDIT)
async def _edited(ctx: CommandContext, rest: str) -> None:
    message, webhook = map(int, rest.split(":"))
    row, post = await _find(ctx, message)
    post.content = as_typed(ctx.answers["text"]).strip()
    if not post.content:
        raise RuleError("A post cannot be empty. Use Delete post for that.")
    try:
        edited = await ctx.bot.sender.webhooks.edit(message_of(ctx.bot, row), post, webhook)
    except UNDELIVERED as error:
        raise RuleError(f"Discord would not change that post: {describe(error)}") from error
    if not edited:
        raise RuleError("The webhook that made that post has been deleted, so it cannot be edited. Post it anew.")
    await save_edit(ctx.bot, ctx.campaign.id, row, post)
    await ctx.show(Post(content="Edited."))


@app_commands.context_menu(name="Delete post")
@app_commands.guild_only()
async def delete_post(interaction: Interaction, message: discord.Message) -> None:
    ctx = await CommandContext.of(interaction, "anyone")  # words stay their writer's, with or without a seat
    _check_author(message)
    chosen, _ = await _find(ctx, message.id, gm_may=True)
    try:
        is_gone = await delete_words(ctx.bot, ctx.campaign.id, chosen.version, message.webhook_id)
    except UNDELIVERED as error:
        raise RuleError(f"Discord would not delete that post: {describe(error)}") from error
    await ctx.show(Post(content="Deleted." if is_gone else STILL_THERE))


@app_commands.context_menu(name="Who wrote this?")
@app_commands.guild_only()
async def who_wrote(interaction: Interaction, message: discord.Message) -> None:
    ctx = await CommandContext.of(interaction, "gm")
    row = await history.posted_as(ctx.bot.db, ctx.campaign.id, message.id)
    if not (row and row.actor_id and post_of(row).speaker):
        raise RuleError("I have no record of that as a post in the story.")
    name = f"{escape(ctx.table.called(row.actor_id))} " if row.actor_id in ctx.table.names else ""
    await ctx.show(Post(content=f"{name}{mention(row.actor_id)} wrote it."))
