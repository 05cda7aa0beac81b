"""A scene: the dial, the Signal meter, danger tracks, and what stands in the way."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.canvas import AMBER, CASE, CYAN, DIM, GREEN, INK, LINE, MEDIUM, RED, WIDTH, Canvas, colour
from cogs.sigmata.pictures.parts import LEFT, MARGIN, PIP, RIGHT, cells, panel, pips
from rules.sigmata.characters.character import DANGER_THRESHOLD, MOST_ARROWS
from rules.sigmata.scenes.radio_dial import DIAL, HIT_EVERY
from rules.sigmata.signal.tracker_steps import STEPS

MOST_ROWS = 14  # Discord shrinks a taller picture until it cannot be read
ROW = 50
HEADING = 52
TUNER = 194
GLASS = colour("#2b2108")


class Track(NamedTuple):
    name: str
    danger: int
    fatigue: int
    arrows: int
    done: bool

    def __str__(self) -> str:
        notes = [f"danger {self.danger}", f"fatigue {self.fatigue}"]
        if self.arrows:
            notes.append(f"Ultimate {self.arrows} of {MOST_ARROWS}")
        if self.done:
            notes.append("done")
        return f"{self.name}: {', '.join(notes)}"


class Target(NamedTuple):
    """A threat or an agenda."""

    name: str
    hits: int
    needs: int
    note: str
    settled: bool
    covered: bool = False

    def __str__(self) -> str:
        return f"{self.name}: {self.hits} of {self.needs} hits, {self.note}"


class Stop(NamedTuple):
    name: str
    here: str

    def __str__(self) -> str:
        return f"{self.name}: {self.here}" if self.here else self.name


def describe(dial: int, signal: str, cast: list[Track], heading: str, rows: list[Target] | list[Stop]) -> str:
    """All that `draw` shows, for alt text."""
    return ". ".join(map(str, [f"Dial {dial}", f"Signal {signal}", *cast, heading, *rows])) + "."


def draw(dial: int, signal: str, cast: list[Track], heading: str, rows: list[Target] | list[Stop]) -> bytes:
    pitch = 76 if isinstance(rows[0] if rows else None, Stop) else ROW
    cast_height, height = HEADING + ROW * len(cast) + 8, HEADING + pitch * len(rows) + 8
    canvas = Canvas(TUNER + cast_height + height + 3 * MARGIN)
    _tuner(canvas, dial)
    _meter(canvas, signal)
    top = TUNER + MARGIN
    panel(canvas, top, cast_height, "CAST")
    canvas.text(330, top + 28, "DANGER", fill=DIM)
    canvas.text(RIGHT, top + 28, "FATIGUE", fill=DIM, align="right")
    for n, track in enumerate(cast):
        _track(canvas, top + HEADING + ROW * n + ROW // 2, track)
    top += cast_height + MARGIN
    panel(canvas, top, height, heading.upper())
    _rows(canvas, top + HEADING, rows, pitch)
    return canvas.png()


def _tuner(canvas: Canvas, dial: int) -> None:
    canvas.draw.rounded_rectangle((MARGIN, MARGIN, WIDTH - MARGIN, 128), 14, fill=GLASS, outline=AMBER, width=2)
    canvas.text(LEFT + 52, 40, "DIAL", fill=AMBER, align="centre")
    canvas.text(LEFT + 52, 88, str(dial), 60, INK, "centre")

    def across(position: int) -> float:
        return 170 + position * 28.5

    for position in range(DIAL + 1):
        x, y = across(position), 92
        if position and position % HIT_EVERY == 0:
            canvas.draw.polygon([(x, y - 17), (x + 12, y), (x, y + 17), (x - 12, y)], fill=AMBER)
            canvas.text(x, 40, str(position), fill=AMBER, align="centre")
        else:
            canvas.draw.line((x, y - 10, x, y + 10), fill=AMBER, width=3)
    x = across(dial)
    canvas.draw.line((x, 60, x, 124), fill=RED, width=6)
    canvas.draw.polygon([(x - 12, 56), (x + 12, 56), (x, 74)], fill=RED)


def _meter(canvas: Canvas, signal: str) -> None:
    lit = STEPS.index(signal) + 1 if signal in STEPS else 0
    fill = DIM if not lit else RED if lit <= 3 else AMBER if signal == "dirty" else GREEN
    canvas.text(LEFT, 166, f"SIGNAL {signal.upper()}", MEDIUM, fill)
    for n in range(len(STEPS)):
        box = (330 + n * 74, 176 - 6 * (n + 1), 394 + n * 74, 184)
        canvas.draw.rectangle(box, fill=fill if n < lit else None, outline=fill if n < lit else LINE, width=3)


def _track(canvas: Canvas, y: int, track: Track) -> None:
    fill = RED if track.danger >= DANGER_THRESHOLD else AMBER if track.danger >= 7 else GREEN
    canvas.text(LEFT, y, track.name, MEDIUM, DIM if track.done else INK, room=195 if track.arrows else 255)
    for n in range(MOST_ARROWS if track.arrows else 0):
        x = 232 + n * 20
        canvas.draw.polygon([(x, y - 11), (x + 16, y), (x, y + 11)], CYAN if n < track.arrows else None, CYAN, 2)
    if track.done:
        canvas.draw.line([(298, y), (306, y + 9), (321, y - 11)], fill=INK, width=4)
    cells(canvas, 330, y, track.danger, DANGER_THRESHOLD, fill, 29)
    canvas.text(630, y, f"{track.danger}!" if track.danger >= DANGER_THRESHOLD else str(track.danger), MEDIUM, fill)
    canvas.text(RIGHT, y, str(track.fatigue), MEDIUM, CYAN, "right")


def _rows(canvas: Canvas, top: int, rows: Sequence[Target | Stop], pitch: int) -> None:
    # Names get the room that short notes leave, as an agenda's do.
    room = 470 if all(isinstance(row, Target) and len(row.note) < 10 and row.needs <= 5 for row in rows) else 320
    for n, row in enumerate(rows):
        y = top + pitch * n + 22
        if isinstance(row, Stop):
            _stop(canvas, y, row, pitch if n + 1 < len(rows) else 0)
        else:
            _target(canvas, y, row, LEFT + room)


def _target(canvas: Canvas, y: int, target: Target, name_ends: int) -> None:
    x, hits_at = LEFT, name_ends + 15
    if target.covered:  # a battlement
        outline = [(0, 11), (0, -12), (7, -12), (7, -5), (11, -5), (11, -12), (17, -12), (17, -5), (21, -5)]
        outline += [(21, -12), (28, -12), (28, 11)]
        canvas.draw.polygon([(x + dx, y + dy) for dx, dy in outline], fill=CYAN)
        x += 36
    canvas.text(x, y, target.name, 28, DIM if target.settled else INK, room=name_ends - x)
    pips(canvas, hits_at, y, target.hits, target.needs, DIM if target.settled else AMBER)
    room = RIGHT - hits_at - PIP * target.needs - 8
    canvas.text(RIGHT, y, target.note, fill=CYAN if target.covered else DIM, align="right", room=room)


def _stop(canvas: Canvas, y: int, stop: Stop, to_next: int) -> None:
    x = LEFT + 16
    canvas.draw.line((x, y, x, y + to_next), fill=LINE, width=6)
    canvas.draw.ellipse((x - 14, y - 14, x + 14, y + 14), AMBER if stop.here else CASE, AMBER, 4)
    canvas.text(x + 32, y, stop.name, MEDIUM, room=680)
    canvas.text(x + 32, y + 33, stop.here, fill=AMBER, room=680)
