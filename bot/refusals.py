"""What a person is told when something cannot be done."""

from typing import Any

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.ui.post import Post
from bot.ui.text import escape
from rules.core.errors import RuleError

REFUSED = "Not done"


def refusal(reason: str) -> Post:
    return Post(title=REFUSED, text=escape(reason), tone="bad")


def as_refusal(error: BaseException) -> RuleError | None:
    """None if the fault is ours and not the person's."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    return error if isinstance(error, RuleError) else None


async def answer_error(interaction: discord.Interaction[Any], error: Exception) -> bool:
    """Tell the person, and say whether it was an ordinary refusal."""
    if refused := as_refusal(error):
        await Reply.to(interaction).private(refusal(str(refused)))
    else:
        text = (
            "That is my fault, not yours. Look at `/turn` before trying again, and tell the bot's host if it goes on."
        )
        await Reply.to(interaction).private(Post(title="Something went wrong", text=text, tone="bad"))
    return refused is not None
