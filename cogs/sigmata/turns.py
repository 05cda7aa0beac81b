"""/roll and /invoke. Each tactic's subcommand has only the options it can use."""

from typing import Any

from discord import app_commands

from bot.client import Interaction
from bot.ui.options import options
from bot.visit import act
from cogs.sigmata.names import ALLY, ALSO, AS, POWER, TARGET, TRIGGERED
from rules.sigmata.character import BONDS, Bond
from rules.sigmata.relationships import TRIGGERS
from rules.sigmata.tactics import APPROACH, PURPOSE, SCENE, TACTICS, Tactic
from rules.sigmata.turns import Invoke, Relief, Roll

roll = app_commands.Group(name="roll", description="Take your turn by rolling a tactic")
invoke = app_commands.Group(name="invoke", description="Take your turn with a triggered relationship: 5 successes")

_REDUCE = "What to lower; danger if not given"
_always = options(power=POWER, text="What you do, in your own words", as_=AS)


def _advancing(tactic: Tactic) -> Any:
    @_always
    @options(target=TARGET)
    async def command(
        interaction: Interaction,
        power: str | None = None,
        target: str | None = None,
        text: str = "",
        as_: str | None = None,
    ) -> None:
        await act(interaction, Roll(tactic=tactic, power=power, target=target, text=text, who=as_))

    return command


def _recovering(tactic: Tactic) -> Any:
    @_always
    @options(reduce=_REDUCE)
    async def command(
        interaction: Interaction,
        power: str | None = None,
        reduce: Relief | None = None,
        text: str = "",
        as_: str | None = None,
    ) -> None:
        await act(interaction, Roll(tactic=tactic, power=power, reduce=reduce, text=text, who=as_))

    return command


def _protecting(tactic: Tactic) -> Any:
    @_always
    @options(ally=ALLY, also=ALSO)
    async def command(
        interaction: Interaction,
        power: str | None = None,
        ally: str | None = None,
        also: str | None = None,
        text: str = "",
        as_: str | None = None,
    ) -> None:
        await act(interaction, Roll(tactic=tactic, power=power, ally=ally, also=also, text=text, who=as_))

    return command


def _invoking(bond: Bond) -> Any:
    @_always
    @options(tactic="The tactic to use", target=TARGET, ally=ALLY, also=ALSO, reduce=_REDUCE, character=TRIGGERED)
    async def command(
        interaction: Interaction,
        tactic: Tactic,
        power: str | None = None,
        target: str | None = None,
        ally: str | None = None,
        also: str | None = None,
        reduce: Relief | None = None,
        text: str = "",
        character: str | None = None,
        as_: str | None = None,
    ) -> None:
        aim = {"target": target, "ally": ally, "also": also, "reduce": reduce}
        await act(
            interaction, Invoke(bond=bond, other=character, tactic=tactic, power=power, text=text, who=as_, **aim)
        )

    return command


_SHAPES = {"aggression": _advancing, "guile": _advancing, "judgement": _recovering, "valor": _protecting}

for _tactic in TACTICS:
    _purpose = f"{SCENE[_tactic].title()}: {PURPOSE[APPROACH[_tactic]]}"
    roll.command(name=_tactic, description=_purpose)(_SHAPES[APPROACH[_tactic]](_tactic))
for _bond in BONDS:
    invoke.command(name=_bond, description=f"When {TRIGGERS[_bond]}")(_invoking(_bond))
