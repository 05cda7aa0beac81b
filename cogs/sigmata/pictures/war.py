"""The War Room: the pillars and their history, Signal Strength, the factions and the cycle."""

from itertools import groupby
from typing import NamedTuple

from bot.ui.canvas import AMBER, CASE, CYAN, DIM, GREEN, INK, LARGE, LINE, MEDIUM, RED, Canvas
from cogs.sigmata.pictures.parts import LEFT, MARGIN, RIGHT, cells, panel, pips
from rules.core.names import count
from rules.sigmata.war.coin_and_signal_strength import (
    HISTORY,
    MOST_PILLAR,
    MOST_STRENGTH,
    OUTLOOKS,
    PILLARS,
    Pillars,
    outlook_at,
    strength_from,
)
from rules.sigmata.war.factions import MOST_LOYALTY

ROW = 50
PILLAR = 84
_COLOURS = {"extreme emergency": RED, "uncertain outcome": AMBER, "imminent victory": GREEN}


class Ally(NamedTuple):
    name: str
    loyalty: int
    waves: int


def changes(history: list[Pillars], pillar: int) -> str:
    """Each value that a pillar has had, ending with today's."""
    return " → ".join(str(value) for value, _ in groupby(ratings[pillar] for ratings in history))


def describe(history: list[Pillars], strength: int, outlook: str, allies: list[Ally], cycle: list[str]) -> str:
    """All that `draw` shows, for alt text."""
    parts = [f"Signal Strength {strength}: {outlook}"]
    if history:
        parts += [f"{pillar.title()} {changes(history, n)}" for n, pillar in enumerate(PILLARS)]
    parts += [f"{each.name}: Loyalty {each.loyalty}, {count(each.waves, 'wave')}" for each in allies]
    if cycle:
        parts.append(f"The cycle: {', '.join(cycle)}")
    return ". ".join(parts) + "."


def draw(history: list[Pillars], strength: int, outlook: str, allies: list[Ally], cycle: list[str]) -> bytes:
    """With no history, the pillars are out of play. The cycle starts with what is under way or next."""
    pillars = 60 + 3 * PILLAR + MARGIN if history else 0
    factions = 60 + ROW * len(allies)
    canvas = Canvas(MARGIN + 140 + pillars + factions + (128 if cycle else 0) + 2 * MARGIN)
    _strength(canvas, MARGIN, strength, outlook)
    top = 140 + 2 * MARGIN
    if history:
        panel(canvas, top, pillars - MARGIN, "PILLARS")
        canvas.text(RIGHT, top + 28, "HISTORY", fill=DIM, align="right")
        for n, pillar in enumerate(PILLARS):
            _pillar(canvas, top + 56 + n * PILLAR, pillar.title(), [ratings[n] for ratings in history])
    top += pillars
    panel(canvas, top, factions, "FACTIONS")
    canvas.text(460, top + 28, "LOYALTY", fill=DIM)
    canvas.text(RIGHT, top + 28, "WAVES", fill=DIM, align="right")
    for n, ally in enumerate(allies):
        y = top + 77 + n * ROW
        canvas.text(LEFT, y, ally.name, MEDIUM, room=415)
        pips(canvas, 460, y, ally.loyalty, MOST_LOYALTY, AMBER)
        canvas.text(592, y, str(ally.loyalty), MEDIUM, AMBER)
        canvas.text(RIGHT, y, str(ally.waves), MEDIUM, CYAN, "right")
    if cycle:
        _cycle(canvas, top + factions + MARGIN, cycle)
    return canvas.png()


def _strength(canvas: Canvas, top: int, strength: int, outlook: str) -> None:
    panel(canvas, top, 140, "SIGNAL STRENGTH")
    colour = _COLOURS[outlook]
    canvas.text(RIGHT, top + 28, outlook.upper(), fill=colour, align="right")
    for n in range(MOST_STRENGTH + 1):
        x = LEFT + n * 102 + 18 * OUTLOOKS.index(outlook_at(n))  # a gap between the three outlooks
        canvas.draw.rounded_rectangle((x, top + 58, x + 92, top + 124), 8, colour if n == strength else None, LINE, 3)
        canvas.text(x + 46, top + 91, str(n), LARGE, colour if n == strength else DIM, "centre", cut_out=n == strength)


def _pillar(canvas: Canvas, top: int, name: str, values: list[int]) -> None:
    colour = (RED, AMBER, GREEN)[strength_from(values[-1])]
    canvas.text(LEFT, top + 16, name, MEDIUM)
    cells(canvas, LEFT, top + 54, values[-1], MOST_PILLAR, colour, 34)
    canvas.text(LEFT + 350, top + 54, str(values[-1]), MEDIUM, colour)
    canvas.draw.rectangle((450, top, RIGHT, top + 72), CASE, LINE)
    step = (RIGHT - 470) / max(len(values) - 1, HISTORY // 4)
    points = [(460 + n * step, top + 66 - 6 * value) for n, value in enumerate(values)]
    canvas.draw.line(points, fill=CYAN, width=4)
    x, y = points[-1]
    canvas.draw.ellipse((x - 6, y - 6, x + 6, y + 6), INK)


def _cycle(canvas: Canvas, top: int, cycle: list[str]) -> None:
    panel(canvas, top, 116, "THE CYCLE")
    width = (RIGHT - LEFT) // max(3, len(cycle))
    for n, step in enumerate(cycle):
        x, y = LEFT + n * width, top + 78
        arrow = [(x, y - 24), (x + width - 24, y - 24), (x + width - 6, y), (x + width - 24, y + 24), (x, y + 24)]
        canvas.draw.polygon(arrow, None if n else AMBER, DIM if n else AMBER, 3)
        canvas.text(
            x + width / 2 - 10, y, step, fill=INK if n else AMBER, align="centre", room=width - 26, cut_out=not n
        )
