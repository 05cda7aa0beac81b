"""The buttons that finish a turn whose brackets did nothing."""

from functools import partial

from bot.actions.pipeline import Request
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.posts.brackets import plan
from bot.posts.speakers import speaker_names
from bot.ui.buttons import RETRY, RETYPE
from rules.core.brackets.syntax import brackets_in
from rules.core.decisions import Box, Form, mark
from rules.core.errors import RuleError
from rules.table.posts import RollBrackets

LONGEST = 500


@route(RETYPE)
async def _retype(ctx: CommandContext, rest: str) -> None:
    place, speaker, typed = rest.split(":", 2)
    form = Form("Roll for your post", [Box("text", "Dice, or a turn", LONGEST, value=typed)])
    await ctx.open_form(form, RETRY, f"{place}:{speaker}:")


@route(RETRY)
async def _retry(ctx: CommandContext, rest: str) -> None:
    place, speaker_mark, typed = rest.split(":", 2)
    typed = ctx.answers.get("text", typed).strip()
    speaker = next((each for each in await speaker_names(ctx) if mark(each) == speaker_mark), "")
    person, channel = ctx.viewer.id, int(place)
    choose = partial(plan, ctx.bot, RollBrackets(speaker=speaker), brackets_in(typed) or [typed], person, channel)
    # Its cause is the message that asked, so that all of its buttons together roll only once.
    cause = ctx.interaction.message.id if ctx.interaction.message else ctx.interaction.id
    if not await ctx.bot.pipeline.act(Request(ctx.campaign.id, cause, choose, person, channel, ctx.reply)):
        raise RuleError("You have rolled for that post already.")
