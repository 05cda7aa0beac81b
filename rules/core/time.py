"""Lengths of time as people type them."""

import re

from rules.core.errors import RuleError
from rules.core.names import count

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_UNITS = {"seconds": 1, "secs": 1, "minutes": MINUTE, "mins": MINUTE, "hours": HOUR, "hrs": HOUR, "days": DAY}
_UNITS |= {"weeks": 7 * DAY}
_PIECE = r"(\d{1,6}(?:\.\d{1,3})?)\s*([a-z]+)[\s,]*"


def duration(typed: str) -> int:
    """Seconds, from text such as "48h", "2 days" or "1d 12h"."""
    text = typed.strip().lower()
    pieces = re.findall(_PIECE, text) if re.fullmatch(f"(?:{_PIECE})+", text) else []
    units = [next((length for unit, length in _UNITS.items() if unit.startswith(word)), 0) for _, word in pieces]
    if not units or not all(units):
        raise RuleError(f"“{typed[:40]}” is not a length of time. Try 48h or 2 days.")
    return round(sum(float(number) * unit for (number, _), unit in zip(pieces, units, strict=True)))


def in_words(seconds: int) -> str:
    days, rest = divmod(seconds, DAY)
    hours, rest = divmod(rest, HOUR)
    return " ".join(count(n, unit) for n, unit in ((days, "day"), (hours, "hour"), (rest // MINUTE, "minute")) if n)
