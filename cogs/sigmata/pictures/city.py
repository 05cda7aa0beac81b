"""The Block Wars map."""

from bot.ui.canvas import (
    AMBER,
    CASE,
    DIM,
    GREEN,
    LINE,
    MEDIUM,
    PANEL,
    RED,
    SMALL,
    WIDTH,
    Canvas,
    colour,
    fit,
    text_width,
)
from cogs.sigmata.pictures.parts import LEFT, cells
from rules.sigmata.block_wars.nodes_and_blocks import BLOCKS, NEIGHBOURS, SPOTS, SUPPLY, Resource
from rules.sigmata.block_wars.victory_and_defeat import CASUALTY_LIMIT

CODES: dict[Resource, str] = {
    "capital": "CAP",
    "anti-aircraft": "AA",
    "signal tower": "SIG",
    "stronghold": "FORT",
    "utility": "UTIL",
}
LABEL = 186
HELD = colour("#1d4a30")
_POINTS = [(WIDTH // 2 + 100 * x, 50 + 140 * y) for x, y in SPOTS]


def describe(nodes: list[str], blocks: list[Resource], held: list[int], casualties: int | None) -> str:
    """How the city stands, for alt text. The whole map would not fit."""
    ours = [nodes[node] for node in held]
    resources = [each for corners, each in zip(BLOCKS, blocks, strict=True) if set(corners) <= set(held)]
    parts = [f"The Resistance holds {len(held)} of {len(nodes)} nodes: {', '.join(ours) or 'none'}"]
    if resources:
        parts.append(f"Its blocks: {', '.join(resources)}")
    if casualties is not None:
        parts.append(f"Casualties {casualties} of {CASUALTY_LIMIT}")
    return ". ".join(parts) + "."


def draw(nodes: list[str], blocks: list[Resource], held: list[int], casualties: int | None) -> bytes:
    canvas = Canvas(1030 if casualties is None else 1090)
    for corners, resource in zip(BLOCKS, blocks, strict=True):
        ours = set(corners) <= set(held)
        canvas.draw.polygon([_POINTS[node] for node in corners], HELD if ours else PANEL, LINE, 3)
        x, y = _POINTS[corners[0]][0], _POINTS[corners[1]][1]
        canvas.draw.rounded_rectangle(
            (x - 44, y - 20, x + 44, y + 20), 6, GREEN if ours else None, GREEN if ours else DIM, 2
        )
        canvas.text(x, y, CODES[resource], fill=GREEN if ours else DIM, align="centre", cut_out=ours)
    for node in held:
        for near in set(NEIGHBOURS[node]) & set(held):
            canvas.draw.line((_POINTS[node], _POINTS[near]), fill=GREEN, width=6)
    for node, label in enumerate(nodes):
        _node(canvas, node, label, held=node in held)
    canvas.text(WIDTH / 2, 1002, "Solid is ours. Squares are supply nodes.", fill=DIM, align="centre")
    if casualties is not None:
        canvas.text(LEFT, 1056, f"CASUALTIES {casualties}", MEDIUM, RED)
        cells(canvas, 290, 1056, casualties, CASUALTY_LIMIT, RED, 24)
    return canvas.png()


def _node(canvas: Canvas, node: int, label: str, *, held: bool) -> None:
    x, y = _POINTS[node]
    shape = canvas.draw.rectangle if node in SUPPLY else canvas.draw.ellipse
    shape((x - 27, y - 27, x + 27, y + 27), GREEN if held else CASE, GREEN if held else AMBER, 4)
    canvas.text(x, y, str(node + 1), fill=GREEN if held else AMBER, align="centre", cut_out=held)
    for n, line in enumerate(_two_lines(label)):
        shown, middle = fit(line, SMALL, LABEL), y + 46 + 30 * n
        half = text_width(shown, SMALL) / 2 + 4
        canvas.draw.rounded_rectangle((x - half, middle - 15, x + half, middle + 15), 6, CASE)
        canvas.text(x, middle, shown, align="centre")


def _two_lines(label: str) -> list[str]:
    first, _, rest = label.partition(" ")
    return [first, rest] if rest and fit(label, SMALL, LABEL).endswith("…") else [label]
