"""/character transfer and /character level, for the main game and the toolkits alike."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import discord

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.inputs import inputs_of
from rules.core.names import find, pick
from rules.core.transfers.latecomers import BringLevel, shortfalls
from rules.core.transfers.offers import OfferCharacter
from rules.core.transfers.roster import Roster

_LABELS = {each.key: each.spec.label for each in inputs_of(OfferCharacter)}


class Played(NamedTuple):
    roster: Roster[Any]
    view: Any
    name: str


def _played(ctx: CommandContext) -> dict[str, Played]:
    """By what to type. Where games share a name, a toolkit's says what it is, as in "Wren (unit)"."""
    found: dict[str, Played] = {}
    for game in ctx.campaign.games.values():
        if roster := game.rules.roster:
            view, taken = ctx.view(game.rules), list(found)
            for name in roster.players(view):
                found[f"{name} ({roster.what})" if find(name, taken) else name] = Played(roster, view, name)
    return found


def _meant(ctx: CommandContext, typed: str) -> Played:
    if not (played := _played(ctx)):
        raise RuleError("No player has a character yet.")
    return pick(typed, played, "a player's character in play")


def _suggesting(label: str, names: Callable[[CommandContext, Roster[Any], Any], Iterable[str]]) -> Named:
    def suggest(ctx: CommandContext) -> Iterable[Option[str]]:
        allowed: dict[str, set[str]] = {}
        for typed, (roster, view, name) in _played(ctx).items():
            if roster.what not in allowed:
                allowed[roster.what] = set(names(ctx, roster, view))
            if name in allowed[roster.what]:
                yield Option(typed, typed, roster.what)

    return Named(label, suggest)


@command(None, "transfer", "Hand a character, sheet, unit or faction to another player, for good or on loan")
@options(
    character=_suggesting(
        _LABELS["character"], lambda ctx, roster, view: roster.offerable(view, ctx.table, ctx.viewer.id)
    ),
    player=_LABELS["player"],
    loan=_LABELS["loan"],
)
async def transfer(ctx: CommandContext, character: str, player: discord.User, loan: bool = False) -> None:
    roster, _, name = _meant(ctx, character)
    await ctx.act(OfferCharacter(roster=roster, character=name, player=player.id, loan=loan))


def _behind(ctx: CommandContext, roster: Roster[Any], view: Any) -> Iterable[str]:
    """Only a GM's view holds what everyone has earned."""
    return shortfalls(roster, view, ctx.table) if ctx.viewer.gm else ()


@command(None, "level", "GM: bring a latecomer's advancement level with the party's", seat="gm")
@options(character=_suggesting(inputs_of(BringLevel)[0].spec.label, _behind))
async def level(ctx: CommandContext, character: str) -> None:
    roster, _, name = _meant(ctx, character)
    await ctx.act(BringLevel(roster=roster, character=name))
