"""/search: words anywhere in the campaign."""

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import options
from bot.memory.searching import find
from bot.ui.post import Post
from bot.ui.text import escape
from cogs.table.history.records import other_pages
from rules.core.names import tidy

ROUTE = "search"
PER_PAGE = 8
LONGEST = 60  # the words ride in a button's id, of 100 characters

_NOTHING = "Nothing that you can see has all of those words. I look for whole words, and not inside spoilers."


@command(None, "search", "Find posts, results, notes and NPCs")
@options(words="What to look for. Case and accents do not matter")
async def search(ctx: CommandContext, words: app_commands.Range[str, 1, LONGEST]) -> None:
    await _show(ctx, words, skip=0)


@route(ROUTE)
async def _turn_page(ctx: CommandContext, rest: str) -> None:
    skip, words = rest.split(":", 1)
    await _show(ctx, words, int(skip))


async def _show(ctx: CommandContext, words: str, skip: int) -> None:
    found = await find(ctx, words, skip=skip, most=PER_PAGE + 1)
    post = Post(
        title=f"Search: {escape(tidy(words))}", text="\n\n".join(found[:PER_PAGE]) or _NOTHING, footer=ctx.table.name
    )
    for label, to in other_pages(skip, PER_PAGE, len(found), "Newer", "Older"):
        post.buttons.append(ctx.button(label, ROUTE, f"{to}:{words}"))
    await ctx.show(post)
