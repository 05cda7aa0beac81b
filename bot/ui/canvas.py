"""What every picture shares: the look of a 1986 radio set, and text that always fits."""

import io
from functools import cache
from importlib.resources import files

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

WIDTH = 800  # shown at about 330 px on a phone, so keep text at SMALL or more
SMALL, MEDIUM, LARGE = 26, 32, 44

CASE, PANEL, LINE, DIM = "#14161a", "#20242b", "#3a414d", "#98a2b3"
INK, AMBER, GREEN, RED, CYAN = "#f2ead3", "#ffb52e", "#57e389", "#ff6b5e", "#5ad1ea"

_FIRST_MISSING = "\u0530"  # the font has the Latin, Greek and Cyrillic that come before


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    face = files(__package__) / "fonts" / "DejaVuSansCondensed-Bold.ttf"
    return ImageFont.truetype(io.BytesIO(face.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC)


def fit(text: str, size: int, room: float) -> str:
    """A name as it can be drawn. The message beside the picture has it whole."""
    text = "".join(letter if letter < _FIRST_MISSING else anyascii(letter) for letter in text)
    if font(size).getlength(text) <= room:
        return text
    while text and font(size).getlength(f"{text}…") > room:
        text = text[:-1]
    return f"{text.rstrip()}…"


class Canvas:
    def __init__(self, height: int, width: int = WIDTH) -> None:
        self.image = Image.new("RGB", (width, height), CASE)
        self.draw = ImageDraw.Draw(self.image)

    def text(
        self, x: float, y: float, text: str, size: int = SMALL, fill: str = INK, anchor: str = "lm", room: float = WIDTH
    ) -> None:
        self.draw.text((x, y), fit(text, size, room), fill=fill, font=font(size), anchor=anchor)

    def png(self) -> bytes:
        out = io.BytesIO()
        self.image.quantize(64, Image.Quantize.FASTOCTREE).save(out, "PNG")
        return out.getvalue()
