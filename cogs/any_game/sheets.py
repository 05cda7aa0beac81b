"""A free-form sheet, and the buttons under it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.actions.applying import PlannedAction, just
from bot.campaigns import Campaign
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.buttons import Address, buttons, step_id
from bot.ui.controls import Button
from bot.ui.post import Post, Section
from bot.ui.sheets import sheet_post
from bot.ui.text import bold, escape, prose
from bot.ui.tracks import pips
from rules.any_game.buttons import ADD, EDIT, ROLL, sheet_decisions
from rules.any_game.game import RULES
from rules.any_game.state import Character, State, Stats
from rules.any_game.stats.changes import AddToStat
from rules.any_game.stats.numbers_and_tracks import amount_of
from rules.core.decisions import mark
from rules.core.errors import RuleError
from rules.core.events import Viewer
from rules.core.names import DETAIL
from rules.core.table import Table

TICK = "tick"
MOST_PIPS = 12
MOST_TRACKS, MOST_ROLLS = 6, 5  # with buttons of their own, so that all fit on one message
SHORT = 16  # stats up to this long share a line
PER_LINE = 3


def sheet(view: State, name: str) -> Post:
    character = view.everyone[name]
    empty = "" if character.private else "Nothing here yet. `/character edit` takes pasted lines."
    return Post(
        title=escape(f"{name} (retired)" if character.retired else name),
        text=_lines(character.stats) or empty,
        sections=[Section("Private", _lines(character.private))] if character.private else [],
        tone="plain" if character.player else "secret",
        per_row=4,  # so that no track's − is parted from its +
    )


def _lines(stats: Stats) -> str:
    lines: list[list[str]] = []
    last_was_short = False
    for name, value in stats.items():
        amount = amount_of(value)
        is_short = bool(amount and amount.most is None and len(name + value) <= SHORT)
        if not (is_short and last_was_short and len(lines[-1]) < PER_LINE):
            lines.append([])
        lines[-1].append(_stat(name, value))
        last_was_short = is_short
    return "\n".join(map(DETAIL.join, lines)).strip()


def _stat(name: str, value: str) -> str:
    if not value:
        return f"\n__{bold(name)}__"
    if not (amount := amount_of(value)):
        return f"{bold(name)}: {prose(value)}"
    marks = pips(amount.number, amount.most) if amount.most and 0 <= amount.number <= amount.most <= MOST_PIPS else ""
    return f"{bold(name)} {prose(f' {value}').lstrip()} {marks}".strip()


def sheet_buttons(view: State, name: str, campaign: int, table: Table, viewer: Viewer) -> list[Button]:
    character = view.everyone[name]
    if character.retired or not (viewer.gm or viewer.id == character.player):
        return []
    found = list(islice(_track_buttons(campaign, name, character), 2 * MOST_TRACKS))
    if viewer.id in table.runners(character.player):
        decisions = sheet_decisions(view, table, name, character)
        others = [kind for kind in (ADD, EDIT) if kind in decisions]
        if roll := decisions.get(ROLL):
            roll.layout = replace(roll.layout, inline=True)
            rolls = buttons(campaign, [roll], inline=True)
            found += [Button(f"🎲 {each.label}", each.id, "primary") for each in rolls[:MOST_ROLLS]]
            if len(rolls) > MOST_ROLLS:
                others.insert(0, ROLL)
        found += [Button(kind.capitalize(), step_id(campaign, decisions[kind])) for kind in others]
    return found


def _track_buttons(campaign: int, name: str, character: Character) -> Iterator[Button]:
    for stat, value in character.all_stats.items():
        if (amount := amount_of(value)) and amount.most is not None:
            for sign, by in (("−", -1), ("+", 1)):
                yield Button(f"{sign} {stat}", str(Address(TICK, campaign, f"{mark(name)}:{mark(stat)}:{by}")))


@route(TICK)
async def _tick(ctx: CommandContext, rest: str) -> None:
    """The sheet is redrawn in place, ready for the next press."""
    character, stat, by = rest.split(":")
    stats = (
        (name, each)
        for name, sheet in ctx.view(RULES).in_play.items()
        if mark(name) == character
        for each in sheet.all_stats
    )
    if not (found := next(((name, each) for name, each in stats if mark(each) == stat), None)):
        raise RuleError("That track is no longer in play. /sheet shows how things stand.")

    def redrawn(campaign: Campaign) -> Post:
        return sheet_post(campaign, ctx.viewer, found[0])

    await ctx.decide(just(PlannedAction(AddToStat(who=found[0], name=found[1], by=int(by)))), redrawn)
