"""The As text button, which gives in words what a board's picture shows."""

from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.boards import AS_TEXT
from rules.core.errors import RuleError


@route(AS_TEXT, seat="anyone")  # onlookers see the picture too
async def _pressed(ctx: CommandContext, rest: str) -> None:
    key, board = rest.split(":")
    game = ctx.campaign.game(key)
    if not (post := game.board_text and game.board_text(ctx.view(game.rules), int(board))):
        raise RuleError("That board is no longer in play.")
    await ctx.show(post)
