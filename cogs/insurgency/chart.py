"""Stability and each faction's Popularity, turn by turn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.canvas import AMBER, CYAN, DIM, GREEN, INK, LINE, MEDIUM, PANEL, RED, WIDTH, Canvas, colour
from rules.insurgency.stability import CONDITIONS

LEFT, RIGHT, TOP, BOTTOM = 80, WIDTH - 36, 84, 484
LEGEND, ROW = BOTTOM + 78, 44
MOST_TICKS = 8
COLOURS = (
    *(INK, CYAN, RED, AMBER, GREEN),
    *map(colour, ["#b48cff", "#ff8fd0", "#4f7dff", "#c8e64c", "#c98a5b", "#1fa896", "#d1409a"]),
    DIM,
)


class Line(NamedTuple):
    name: str
    values: tuple[int, ...]
    """Ending at the last turn."""


def draw(last_turn: int, lines: Sequence[Line]) -> bytes:
    """The first line is Stability."""
    canvas = Canvas(LEGEND + ROW * ((len(lines) + 1) // 2))
    span = len(lines[0].values) - 1

    def x(turns_ago: int) -> float:
        return RIGHT - (RIGHT - LEFT) * turns_ago / span

    def y(value: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * value / 100

    canvas.text(24, 38, "Stability and Popularity, by turn", MEDIUM)
    canvas.draw.rectangle((LEFT, TOP, RIGHT, BOTTOM), PANEL)
    for name, least in {"": 100, **CONDITIONS}.items():
        canvas.draw.line((LEFT, y(least), RIGHT, y(least)), LINE, 2)
        canvas.text(LEFT - 12, y(least), str(least), fill=DIM, align="right")
        canvas.text(LEFT + 10, y(least) - 18, name, fill=DIM)
    for turns_ago in range(0, span + 1, math.ceil(span / MOST_TICKS)):
        canvas.text(x(turns_ago), BOTTOM + 26, str(last_turn - turns_ago), fill=DIM, align="centre")
    # Backwards, so that Stability lies on top.
    for n, (name, values) in reversed(list(enumerate(lines))):
        fill, width = COLOURS[n], 5 if n else 9
        points = [(x(turns_ago), y(value)) for turns_ago, value in enumerate(reversed(values))]
        canvas.draw.line(points, fill, width, joint="curve")
        canvas.draw.circle(points[0], width + 3, fill)
        left, middle = 24 + n % 2 * WIDTH // 2, LEGEND + n // 2 * ROW
        canvas.draw.line((left, middle, left + 32, middle), fill, width + 3)
        canvas.text(left + 44, middle, f"{values[-1]} {name}", fill=fill, room=WIDTH // 2 - 80)
    return canvas.png()
