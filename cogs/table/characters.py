"""/character and /sheet, for whichever game the campaign plays."""

from typing import Any

import discord
from discord import app_commands

from bot.game import Characters
from bot.interactions.context import CommandContext
from bot.interactions.decisions import open_topic
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.posts.speakers import own_names, speaker
from bot.ui.downloads import as_file
from bot.ui.post import Post
from bot.ui.sheets import sheet_post
from cogs.table import transfers
from cogs.table.notes.npcs import save_speaker
from rules.core import files
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.names import find, join, spell

group = app_commands.Group(name="character", description="Make and keep characters")
group.add_command(transfers.transfer)
group.add_command(transfers.level)


def _hooks(ctx: CommandContext) -> tuple[Characters[Any], Any]:
    """The main game's characters, and this person's view of them."""
    game = ctx.campaign.main_game
    if not game or not game.characters:
        raise RuleError(f"I no longer have the game that {ctx.table.name} plays. Tell the bot's host.")
    return game.characters, ctx.view(game.rules)


def _names(ctx: CommandContext, *, mine: bool = False) -> list[str]:
    hooks, view = _hooks(ctx)
    played = [name for name, player in hooks.players(view).items() if not mine or player == ctx.viewer.id]
    return played if mine else [*played, *hooks.npcs(view)]


def _meant(ctx: CommandContext, typed: str | None) -> list[str]:
    """The character named, or else the person's own."""
    if typed:
        return [spell(typed, _names(ctx), "a character in this campaign")]
    if mine := _names(ctx, mine=True):
        return mine
    others = f" To see someone else's, name them: {join(names, 'or')}." if (names := _names(ctx)) else ""
    raise RuleError(f"You have no character yet. Make one with /character quick.{others}")


CHARACTER = Named("Whose, if not yours", _names)


@command(group, "create", "Make a character of your own, or paste in a free-form sheet")
async def create(ctx: CommandContext) -> None:
    await _guided(ctx, "create", "There is no room for another character.")


@command(group, "edit", "Change your character's description, or a free-form sheet")
async def edit(ctx: CommandContext) -> None:
    await _guided(ctx, "edit", "You have no character to edit.")


@command(group, "retire", "Take your character out of the campaign")
async def retire(ctx: CommandContext) -> None:
    await _guided(ctx, "retire", "You have no character who can retire just now.")


async def _guided(ctx: CommandContext, topic: str, otherwise: str) -> None:
    _hooks(ctx)
    await open_topic(ctx, topic, otherwise)


@command(group, "quick", "Take a ready-made character and start playing")
@options(
    name="What to call them",
    template=Named("The kind you would like", lambda v: (Option(n, n, d) for n, d in _hooks(v)[0].templates().items())),
)
async def quick(ctx: CommandContext, name: str | None = None, template: str | None = None) -> None:
    await ctx.act(_hooks(ctx)[0].quick(name, template))


@command(group, "import", "Bring in a character from a file")
@options(file="A YAML or JSON character file. A free-form sheet can also be text or CSV")
async def import_(ctx: CommandContext, file: discord.Attachment) -> None:
    hooks, _ = _hooks(ctx)
    files.check_size(file.size)
    await ctx.act(hooks.from_file(file.filename, await file.read()))


@command(group, "export", "Get a character as a file that /character import reads")
@options(character=CHARACTER)
async def export(ctx: CommandContext, character: str | None = None) -> None:
    hooks, view = _hooks(ctx)
    for name in _meant(ctx, character):
        file = as_file(name, ".yaml", files.write(hooks.export(view, name)))
        await ctx.reply.download(Post(content="Here is the character file."), file)


@command(group, "portrait", "Give your character a face for /say")
@options(image="A picture of them", character=Named("Which of yours", own_names))
async def portrait(ctx: CommandContext, image: discord.Attachment, character: str | None = None) -> None:
    name, claim = await speaker(ctx, character, "character"), _hooks(ctx)[0].claim
    is_new = not (ctx.viewer.gm or find(name, _names(ctx)))
    await save_speaker(ctx, name, ctx.viewer.id, image, action=claim(name) if claim and is_new else None)


@command(None, "sheet", "See a character's sheet")
@options(character=CHARACTER)
async def sheet(ctx: CommandContext, character: str | None = None) -> None:
    for name in _meant(ctx, character):
        await ctx.show(sheet_post(ctx.campaign, ctx.viewer, name))


@command(None, "odds", "See the exact chances of a roll")
@options(character=CHARACTER)
async def odds(ctx: CommandContext, character: str | None = None) -> None:
    hooks, view = _hooks(ctx)
    for name in _meant(ctx, character):
        await ctx.show(hooks.odds(view, name))
