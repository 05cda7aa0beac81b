"""/rules: dice notation, and any term of the games that a campaign plays."""

import re

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.ui.post import Post
from bot.ui.text import escape
from cogs.table.dice import NOTATION
from rules.core.errors import RuleError
from rules.core.names import closest, find, fold, join

WRITING = """\
`Name: your words` is posted under your character's name and portrait. `/voice` does that for every post.
`[[2d6+1]]` rolls dice with the post.
A game's command in brackets takes that turn: its name, then any options, as in `[[storm Sergeant]]` or `[[rough]]`.
`((back tonight))` and `// back tonight` are out of character.

If brackets are unclear, your words stand, nothing is rolled, and you are asked in private."""


def _entries(ctx: CommandContext) -> dict[str, list[Post]]:
    """Two games may use one word."""
    entries = {"Dice": [Post(title="Dice", text=NOTATION, footer="For /dice and [[brackets]]")]}
    entries["Brackets and voices"] = [Post(title="Brackets and voices", text=WRITING, footer="For posts and /say")]
    for game in ctx.campaign.games.values():
        for term, text in game.glossary(ctx.view(game.rules)).items():
            entries.setdefault(term, []).append(Post(title=escape(term), text=escape(text), footer=game.rules.title))
    return entries


@command(None, "rules", "Look up a rule or a term")
@options(term=Named("What to look up", _entries))
async def rules(ctx: CommandContext, term: app_commands.Range[str, 1, 100]) -> None:
    entries = _entries(ctx)
    if not (near := closest(term, entries, 5)):
        raise RuleError(f"I know no term like “{term}”. Start typing, and pick from the suggestions.")
    if exact := find(term, entries):  # then a term that is merely spelled alike is no help
        near = [each for each in near if fold(exact) in fold(each)]
    elif with_the_word := [each for each in near if fold(term) in re.findall(r"\w+", fold(each))]:
        near = with_the_word
    best = exact or near[0]
    for post in entries[best]:
        if others := [each for each in near if each != best]:
            post.text += f"\n\nSee also {escape(join(others))}."
        await ctx.show(post)
