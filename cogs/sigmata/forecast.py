"""A draft's forecast, worked out a few moves at a time so that no command waits behind it."""

import asyncio
import random
import time
from functools import partial
from weakref import WeakKeyDictionary

from bot.interactions.context import CommandContext
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from rules.sigmata.forecast.policy import IN_WORDS
from rules.sigmata.forecast.trials import MOST_ROUNDS, Forecast, RunForecast, Share, forecast, trial_state
from rules.sigmata.game import RULES
from rules.sigmata.scenes.drafts import pick_draft

SECONDS = 4

_one_at_a_time: WeakKeyDictionary[object, asyncio.Lock] = WeakKeyDictionary()


async def show_forecast(ctx: CommandContext, request: RunForecast) -> None:
    view = ctx.view(RULES)
    draft = pick_draft(view, ctx.channel, request.title)
    trial, dice = trial_state(view, draft, ctx.table), partial(random.Random().randint, 1)
    async with _one_at_a_time.setdefault(ctx.bot, asyncio.Lock()):
        result = await forecast(trial, ctx.table, dice, time.monotonic, SECONDS, ctx.bot.db.yield_to_writers)
    await ctx.show(report(draft.title, result))


def _chance(share: Share) -> str:
    return f"**{share.seen:.0%}** ({share.low:.0%} to {share.high:.0%})"


def report(title: str, result: Forecast) -> Post:
    fewest, most = result.usual_rounds
    lines = [
        f"Won: {_chance(result.won)}",
        f"Rounds: **{result.rounds:.2f}** ± {result.rounds_margin:.2f} on average, and usually {fewest} to {most}",
    ]
    if result.aborted.seen:
        lines.append(f"Lost to Abort Mission: {_chance(result.aborted)}")
    if result.unfinished.seen:
        lines.append(f"Still going after {MOST_ROUNDS} rounds: {_chance(result.unfinished)}")
    return Post(
        title=f"Forecast: {escape(title)}",
        text="\n".join(lines),
        sections=[
            Section(
                "Risk of going down", "\n".join(f"{bold(who)}: {_chance(risk)}" for who, risk in result.risks.items())
            ),
            Section("How they played", "\n".join(f"• {line}" for line in IN_WORDS)),
        ],
        footer=f"{result.runs} runs, with 95% margins. Real players will choose differently.",
        tone="secret",
    )
