"""/clock, and the board of progress clocks."""

from collections.abc import Iterator, Mapping

from discord import app_commands

from bot.game import Board, Game
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.slash import slash
from bot.ui.buttons import buttons
from bot.ui.post import Post, Section
from bot.ui.text import bold
from rules.table.progress_clocks import (
    CLOCK_BOARD,
    RULES,
    AddClock,
    ProgressClock,
    ProgressClocks,
    RemoveClock,
    RevealClock,
    TickClock,
)

ONE_TO_A_ROW = 5  # clocks, as a message has five rows of buttons

group = app_commands.Group(name="clock", description="Progress clocks")
slash(group, "add", AddClock, "GM: start a progress clock")
slash(group, "tick", TickClock, "GM: fill or clear a clock's segments")
slash(group, "reveal", RevealClock, "GM: put a secret clock on the board")
slash(group, "remove", RemoveClock, "GM: take a clock away")


@command(group, "show", "See the clocks. A GM also gets the secret ones, and the buttons")
async def show(ctx: CommandContext) -> None:
    view = ctx.view(RULES)
    post = _post(view)
    if ctx.viewer.gm:
        menu, *ticks = RULES.extras(view, ctx.table)
        post.buttons = buttons(ctx.campaign.id, [*ticks, menu])
        post.per_row = _per_row(len(view.clocks) + 1)
    await ctx.show(post)


def _lines(clocks: Mapping[str, ProgressClock]) -> str:
    return "\n".join(f"{bold(name)} {each.reading} {each.face}" for name, each in clocks.items())


def _post(view: ProgressClocks) -> Post:
    secret = _lines(view.those(secret=True))
    return Post(
        title="Clocks",
        text=_lines(view.those(secret=False)) or "There are none on the board.",
        sections=[Section("Secret", secret)] if secret else [],
        per_row=_per_row(len(view.clocks)),
    )


def _per_row(clocks: int) -> int:
    """A clock's − and + stay side by side."""
    return 2 if clocks <= ONE_TO_A_ROW else 4


def _boards(view: ProgressClocks) -> Iterator[Board]:
    if view.clocks:
        yield Board(CLOCK_BOARD, 0, None, _post(view), pinned=True, has_turns=False)


GAME = Game(RULES, _boards, in_every_campaign=True)
