"""A whole roll: its total, what that means, and how the table is told."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.actions import Play
from rules.core.dice import Dice
from rules.core.events import TABLE, Audience, Tone
from rules.core.names import count
from rules.core.notation import pbta
from rules.core.notation.expressions import Check, Expression, Rolling
from rules.core.notation.fitd import ActionRoll
from rules.core.notation.selectors import Number, show


@dataclass(frozen=True)
class Result:
    exact: Number
    total: int
    """Without any fraction."""
    summary: str
    """As in “3 successes” or “13, fails”."""
    tone: Tone
    working: str
    explanations: tuple[str, ...]


@dataclass(frozen=True)
class Roll:
    expression: Expression
    reason: str = ""
    times: int = 1
    is_pbta: bool = False
    stats: frozenset[str] = frozenset()
    """The stats and saved rolls that its notation names, however deep."""

    def roll(self, dice: Dice) -> Result:
        """Roll it once."""
        rolling = Rolling(dice)
        if isinstance(self.expression, ActionRoll):
            return _action_roll(self.expression, rolling)
        check = self.expression if isinstance(self.expression, Check) else None
        expression = check.total if check else self.expression
        exact, working = expression.roll(rolling)
        total = math.trunc(exact)
        working += f" = {show(exact)}"
        if total != exact:
            working += f", rounded {'down' if exact > 0 else 'up'} to {show(total)}"
        words = [_counted(total, expression.counts)]
        tone: Tone = "plain"
        if self.is_pbta:
            band, tone = pbta.band(total)
            words.append(band)
        if check:
            needed, wanted = check.against(rolling)
            working += f"; {wanted}"
            words.append("passes" if needed.holds(total) else "fails")
            tone = "good" if needed.holds(total) else "bad"
        return Result(exact, total, ", ".join(words), tone, working, tuple(rolling.explanations))


def _counted(total: int, unit: str) -> str:
    return count(total, unit, "successes" if unit == "success" else "").replace("-", "−") if unit else show(total)


def _action_roll(pool: ActionRoll, rolling: Rolling) -> Result:
    items = pool.items(rolling)
    total = int(next(item.value for item in items if item.kept))
    band, tone = pool.band(total, items)
    working = f"{pool.name} ({', '.join(item.text for item in items)})"
    return Result(total, total, f"{total}, {band}", tone, working, tuple(rolling.explanations))


def roll_and_tell(play: Play, rolls: Sequence[Roll], who: str, reason: str = "", to: Audience = TABLE) -> list[Result]:
    """Roll what `read` gave, and tell it as “Silk rolls 17”, with every die."""
    everything: list[Result] = []
    for roll in rolls:
        results = [roll.roll(play.dice) for _ in range(roll.times)]
        summaries = [each.summary for each in results]
        between = "; " if "," in summaries[0] else ", "
        tone = results[0].tone if len(rolls) == len(results) == 1 else "plain"
        play.headline(f"{who} rolls {between.join(summaries)}", tone, to)
        play.quote("\n".join(filter(None, ["" if everything else reason, roll.reason])), to)
        for result in results:
            play.note(result.working, to=to)
        for explanation in dict.fromkeys(line for each in results for line in each.explanations):
            play.note(explanation, to=to)
        everything += results
    return everything
