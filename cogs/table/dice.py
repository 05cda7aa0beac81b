"""/dice, and what /rules says about it."""

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from rules.core.names import spell
from rules.table.free_dice import FreeRoll

NOTATION = """\
`2d6+1`, `d%`, `4dF`: dice, with `+ - * /` and brackets
`4d6k3`, `4d6d1`: keep the highest, drop the lowest. Also `kl`, `dh`
`1d20+5 adv`, `1d20+5 dis`: advantage, disadvantage
`1d20+5 vs 15`, `d%<=45`: passes or fails
`5d10>=8`: count successes. With `f1`, each 1 takes one off
`(2d6)>=5`: test a pool's total, where `2d6>=5` would count dice
`3d6!`, `3d6!>=5`: explode. `!!` compounds and `!p` penetrates
`2d6r1`, `2d6rr1`: reroll once, or until it holds
`4d6min2`, `4d6max5`: the least or most that a die counts for
`{1d8!, 1d6!}kh1`: the best of several rolls
`pbta +1`, `fitd 3`: the result's band is named
`1d20+5; 1d8+3`, `6x 4d6k3`: several rolls
`1d20+5 Stealth`, `2d6[fire]+3 # any words`: a reason, a label
`1d20+Dex`, `fitd Prowl`, `sword`: a stat or a saved roll, from a free-form sheet

A fraction in the total is dropped. `secret` shows the roll to you and the GMs only."""


def _rollers(ctx: CommandContext) -> list[str]:
    return [each.name for each in ctx.campaign.rollers(ctx.viewer.id)]


@command(None, "dice", "Roll any dice, outside the rules")
@options(
    roll="Such as 2d6+1, 4d6k3 or 1d20+5 adv. See /rules dice",
    reason="What it is for",
    secret="Show it only to you and the GMs",
    as_=Named("Whose free-form sheet to use, if you have several", _rollers),
)
async def dice(ctx: CommandContext, roll: str, reason: str = "", secret: bool = False, as_: str | None = None) -> None:
    speaker = as_ and spell(as_, _rollers(ctx), "a free-form sheet that you can roll with")
    await ctx.act(FreeRoll(notation=roll, reason=reason, secret=secret, speaker=speaker))
