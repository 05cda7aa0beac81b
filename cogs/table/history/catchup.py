"""/catchup: a recap of what was missed, or a briefing for someone who has yet to play."""

from collections.abc import Collection
from functools import partial

from bot.access.channels import Query
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.memory.briefing import briefing
from bot.memory.housekeeping import CORRECTIONS, HOUSEKEEPING
from bot.memory.summaries import recap
from bot.ui.buttons import Address, turn_button
from bot.ui.post import Post
from cogs.table.history.records import Pager
from db import history
from db.history import HistoryRow

BRIEFING = "briefing"
PER_PAGE = 10

_LEFT_OUT = HOUSEKEEPING | CORRECTIONS


async def _last_played(ctx: CommandContext) -> int:
    """Making a character is not yet playing."""
    seen = ctx.campaign.clock.seen.get(ctx.viewer.id, 0)
    return seen and await history.last_played(ctx.bot.db, ctx.campaign.id, ctx.viewer.id, seen, _LEFT_OUT)


def _missed(ctx: CommandContext) -> Query:
    async def query(hidden: Collection[int], most: int) -> list[HistoryRow]:
        after = await _last_played(ctx)
        return await history.since(ctx.bot.db, ctx.campaign.id, ctx.viewer.id, after, _LEFT_OUT, hidden, most)

    return query


def _latest(ctx: CommandContext) -> Query:
    return partial(history.latest, ctx.bot.db, ctx.campaign.id, ctx.viewer.id, _LEFT_OUT)


def _recap(title: str, if_empty: str, ctx: CommandContext, rows: list[HistoryRow]) -> Post:
    buttons = [turn_button(ctx.campaign.id), ctx.button("Briefing", BRIEFING)]
    return Post(title=title, text=recap(ctx.table, rows) or if_empty, buttons=buttons)


MISSED = Pager(
    "catchup",
    "player",
    PER_PAGE,
    _missed,
    partial(_recap, "Since you last acted", "Nothing has happened since."),
    onward="Later",
    back="Earlier",
)
LATELY = Pager(
    "lately",
    "player",
    PER_PAGE,
    _latest,
    partial(_recap, "Lately", "The story has yet to begin."),
    onward="Earlier",
    back="Later",
)


@command(None, "catchup", "Read a recap of what you missed. A newcomer gets a briefing")
async def catchup(ctx: CommandContext) -> None:
    if await _last_played(ctx):
        await MISSED.show(ctx)
        return
    post, lately = await briefing(ctx), await LATELY.page(ctx)
    post.text += f"\n## {lately.title}\n{lately.text}"
    post.buttons = [button for button in lately.buttons if Address.read(button.id).route != BRIEFING]
    await ctx.show(post)


@route(BRIEFING)
async def _show_briefing(ctx: CommandContext, _: str) -> None:
    post = await briefing(ctx)
    post.buttons = [turn_button(ctx.campaign.id), ctx.button("Lately", LATELY.route, "0")]
    await ctx.show(post)
