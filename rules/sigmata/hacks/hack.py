"""The blades, trainings, subroutines and talents on offer: the book's, as a campaign's hack has changed them."""

from pydantic import BaseModel

from rules.sigmata.characters.blades_and_trainings import BLADE_WORD, BLADES
from rules.sigmata.characters.character import Character, Kind
from rules.sigmata.characters.subroutines_and_talents import FIRST_RATING, POWER_WORD, POWERS

FAMILIES: dict[str, dict[str, str]] = {
    **{f"{word}s": {name: each.about for name, each in BLADES[kind].items()} for kind, word in BLADE_WORD.items()},
    **{f"{word}s": {name: each.about for name, each in POWERS[kind].items()} for kind, word in POWER_WORD.items()},
}
"""The book's blades, trainings, subroutines and talents: what each one does, by name."""


def families(kind: Kind) -> tuple[str, str]:
    """What this kind of character calls its blades and its powers."""
    return f"{BLADE_WORD[kind]}s", f"{POWER_WORD[kind]}s"


class Reskin(BaseModel):
    like: str
    """The book's entry that it works like."""
    replaces: bool = False
    about: str = ""


class Hack(BaseModel):
    name: str = ""
    entries: dict[str, dict[str, Reskin]] = {}
    """By family, then by name."""

    def offered(self, family: str) -> dict[str, str]:
        """Each name in a family, with what it does."""
        book, own = FAMILIES[family], self.entries.get(family, {})
        replaced = {entry.like for entry in own.values() if entry.replaces}
        kept = {name: about for name, about in book.items() if name not in replaced}
        is_flavour = family in ("subroutines", "talents")  # a blade's line is its rule, so it stays
        return kept | {
            name: (is_flavour and entry.about) or f"{entry.about} {book[entry.like]}".strip()
            for name, entry in own.items()
        }

    def original(self, family: str, name: str) -> str:
        entry = self.entries.get(family, {}).get(name)
        return entry.like if entry else name

    def renamed(self, family: str, name: str) -> str:
        own = self.entries.get(family, {})
        return next((new for new, entry in own.items() if entry.replaces and entry.like == name), name)

    def teach(self, character: Character, family: str, name: str) -> None:
        if family == families(character.kind)[0]:
            character.blades.append(name)
        else:
            character.powers[name] = FIRST_RATING[character.kind]
        if (original := self.original(family, name)) != name:
            character.like[name] = original
