"""A stat's value is kept as it was written. This finds the number in one."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

LARGEST = 999_999_999

NUMBER = r"[-+−–]?(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})"
_AMOUNT = re.compile(
    rf"(?P<number>{NUMBER})(?: ?/ ?(?P<most>[0-9]{{1,9}}))?"
    r"(?P<words>%?(?: ?\(.*\)| (?!d[0-9%]|x )[^\W\d_].*)?)",
    re.IGNORECASE,
)
_MODIFIER = re.compile(r" ?\(([-+−–][0-9]{1,9}|0)\)")


@dataclass(frozen=True)
class Amount:
    """As in “+3”, “3/9”, “30 ft” or “16 (+3)”."""

    number: int
    most: int | None
    """Only a track has one."""
    words: str
    signed: bool

    @property
    def modifier(self) -> int | None:
        """The +3 of “16 (+3)”."""
        found = _MODIFIER.fullmatch(self.words)
        return _whole(found[1]) if found and self.most is None and not self.signed else None

    @property
    def in_a_roll(self) -> int:
        return self.number if self.modifier is None else self.modifier

    def at(self, number: int) -> "Amount":
        return replace(self, number=number)

    def plus(self, by: int) -> "Amount":
        """A track stops at its ends. One that was set beyond an end goes no further that way."""
        low, high = (-LARGEST, LARGEST) if self.most is None else (min(0, self.number), max(self.most, self.number))
        return self.at(max(low, min(self.number + by, high)))

    @property
    def figures(self) -> str:
        if self.most is not None:
            return f"{self.number}/{self.most}"
        return f"{self.number:+}" if self.signed else str(self.number)

    def __str__(self) -> str:
        return self.figures + self.words


@lru_cache(maxsize=4096)
def amount_of(value: str) -> Amount | None:
    """None for text or a saved roll."""
    if not (found := _AMOUNT.fullmatch(value)):
        return None
    most = int(found["most"]) if found["most"] else None
    return Amount(_whole(found["number"]), most, found["words"], signed=not value[0].isdigit())


def countable(value: str) -> Amount | None:
    """A number or a track that can be added to. Only the game knows how a score's modifier would follow."""
    amount = amount_of(value)
    return amount if amount and amount.modifier is None else None


def _whole(number: str) -> int:
    return int(number.replace("−", "-").replace("–", "-").replace(",", ""))
