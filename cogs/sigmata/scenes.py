"""The /scene commands that show something, or that read or write a file."""

import discord

from bot.interactions.context import CommandContext
from bot.interactions.decisions import open_topic
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.ui import downloads
from bot.ui.post import Post
from cogs.sigmata import commands
from cogs.sigmata.board_text import board_text
from rules.core import files
from rules.sigmata.game import RULES
from rules.sigmata.scenes.drafts import DRAFT, pick_draft
from rules.sigmata.scenes.scene_file import ImportScene, SceneFile, as_file


@command(commands.scene, "panel", "GM: see what each threat will do, run the round, or change the scene", seat="gm")
async def panel(ctx: CommandContext) -> None:
    await open_topic(ctx, "panel", "There is no scene or draft.")


@command(commands.scene, "show", "See the board as text, in private. A GM sees drafts and aims too")
async def show(ctx: CommandContext) -> None:
    view = ctx.view(RULES)
    for scene in [*view.running, *view.drafts] or [view.running_scene(ctx.channel)]:
        await ctx.show_board(board_text(view, scene))


@command(commands.scene, "import", "GM: open a draft from a file", seat="gm")
@options(file="A YAML or JSON scene file")
async def import_(ctx: CommandContext, file: discord.Attachment) -> None:
    files.check_size(file.size)
    scene = files.read(SceneFile, file.filename, await file.read())
    await ctx.act(ImportScene(title=scene.title, file=scene))


@command(commands.scene, "export", "GM: get a draft as a file that /scene import reads", seat="gm")
@options(title=Named(DRAFT.label, lambda ctx: (draft.title for draft in ctx.view(RULES).drafts)))
async def export(ctx: CommandContext, title: str | None = None) -> None:
    draft = pick_draft(ctx.view(RULES), ctx.channel, title)
    file = downloads.as_file(draft.title, ".yaml", files.write(as_file(draft)), unnamed="scene")
    await ctx.reply.download(Post(content="Here is the scene file."), file)
