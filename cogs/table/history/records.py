"""/secrets and /log, and paging through stored messages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.access.channels import Query
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.memory.summaries import when
from bot.ui.buttons import buttons
from bot.ui.post import Post, post_of
from bot.ui.text import bold, quote
from db import history
from db.history import HistoryRow
from rules.core.actions import Seat


@dataclass(frozen=True)
class Pager:
    route: str
    seat: Seat
    per_page: int
    query: Callable[[CommandContext], Query]
    draw: Callable[[CommandContext, list[HistoryRow]], Post]
    onward: str = "Older"
    back: str = "Newer"

    def __post_init__(self) -> None:
        route(self.route, self.seat)(self.show)

    async def show(self, ctx: CommandContext, skip: str = "0") -> None:
        await ctx.show(await self.page(ctx, int(skip)))

    async def page(self, ctx: CommandContext, skip: int = 0) -> Post:
        found = await ctx.access.page(ctx.viewer.id, self.query(ctx), skip=skip, most=self.per_page + 1)
        post = self.draw(ctx, sorted(found[: self.per_page]))
        post.footer = ctx.table.name
        for label, to in other_pages(skip, self.per_page, len(found), self.back, self.onward):
            post.buttons.append(ctx.button(label, self.route, to))
        return post


def other_pages(skip: int, per_page: int, found: int, back: str, onward: str) -> Iterator[tuple[str, int]]:
    """The label of each neighbouring page that exists, and how many entries to skip for it."""
    if skip > 0:
        yield back, max(0, skip - per_page)
    if found > per_page:
        yield onward, skip + per_page


def _whole(ctx: CommandContext, entries: list[HistoryRow]) -> str:
    """The time goes in the heading, where a quote cannot swallow it."""
    posts = [(row, post_of(row)) for row in entries if row.post != Post().stored()]
    return "\n\n".join(_entry(post, when(ctx.table, row, post)) for row, post in posts)


def _entry(post: Post, when: str) -> str:
    if post.speaker:
        return f"{bold(post.speaker)} · {when}\n{quote(post.content)}".strip()
    return f"{f'**{post.title}** · ' if post.title else ''}{when}\n{post.text}".strip()


def _secrets(ctx: CommandContext, entries: list[HistoryRow]) -> Post:
    live = [
        each for each in ctx.campaign.decisions_for(ctx.viewer.id) if each.layout.offered and not each.audience.table
    ]
    return Post(
        title="Your secrets",
        text=_whole(ctx, entries) or "You have been told nothing in private yet.",
        tone="secret",
        buttons=buttons(ctx.campaign.id, live, inline=True),
    )


def _log(ctx: CommandContext, entries: list[HistoryRow]) -> Post:
    return Post(title="Rolls and corrections", text=_whole(ctx, entries) or "Nothing has been rolled or corrected yet.")


def _private(ctx: CommandContext) -> Query:
    return lambda _, most: history.private(ctx.bot.db, ctx.campaign.id, ctx.viewer.id, most)


def _logged(ctx: CommandContext) -> Query:
    return partial(history.logged, ctx.bot.db, ctx.campaign.id, ctx.viewer.id)


SECRETS = Pager("secrets", "anyone", 6, _private, _secrets)
LOG = Pager("log", "player", 6, _logged, _log)


@command(None, "secrets", "Reread what you were told in private", seat=SECRETS.seat)
async def secrets(ctx: CommandContext) -> None:
    await SECRETS.show(ctx)


@command(None, "log", "See the latest rolls and corrections")
async def log(ctx: CommandContext) -> None:
    await LOG.show(ctx)
