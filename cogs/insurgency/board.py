"""The insurgency's board."""

from collections.abc import Iterator

from bot.game import Board
from bot.ui.post import Picture, Post, Section
from bot.ui.text import escape
from cogs.insurgency.chart import Line, draw
from rules.core.events import Tone
from rules.insurgency.factions.generation import summary
from rules.insurgency.state import Faction, Insurgency, State

TURNS_LISTED = 6
_TONES: dict[str, Tone] = {"Stable": "good", "Unstable": "mixed", "Anarchic": "bad"}


def boards(view: State) -> Iterator[Board]:
    if war := view.under_way:
        yield Board(war.id, 0, war.channel, board(war), pinned=True)


def final_board(view: State, board_id: int) -> Post | None:
    return board(war) if (war := view.insurgency) and war.id == board_id else None


def board(war: Insurgency) -> Post:
    stage = war.outcome if war.outcome != "open" else f"turn {war.turn}" if war.turn else "not yet begun"
    in_order = {each.name: each for each in war.contenders} | war.factions
    return Post(
        title=f"{escape(war.title)} · {stage}",
        text=f"Stability **{war.stability}**, {war.condition}\nCivilian casualties **{war.casualties}**",
        sections=[_faction(war, each) for each in in_order.values()],
        tone=_TONES[war.condition],
        picture=_chart(war) if len(war.history) > 1 else None,
    )


def _faction(war: Insurgency, faction: Faction) -> Section:
    standing: str = "government" if war.governs(faction) else faction.status
    if standing == "active":
        side = "pro-government" if faction.pro_government else "insurgent"
        standing = f"part of {faction.parent}" if faction.parent else side
    notes = [*faction.traits, *([f"boycott streak {faction.boycotts}"] if faction.boycotts else [])]
    lines = [summary(war, faction), ", ".join(notes)]
    return Section(escape(f"{faction.name} · {standing}"), escape("\n".join(filter(None, lines))))


def _chart(war: Insurgency) -> Picture:
    lines = [Line("Stability", tuple(war.history))]
    lines += [Line(each.name, tuple(each.history)) for each in war.factions.values() if each.history]
    latest = "; ".join(f"{name} {', '.join(map(str, values[-TURNS_LISTED:]))}" for name, values in lines)
    last_turn = war.turn - 1 if war.queue else war.turn
    return Picture(draw, (last_turn, tuple(lines)), f"Stability and Popularity up to turn {last_turn}: {latest}")
