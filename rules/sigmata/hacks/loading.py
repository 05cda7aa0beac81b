"""Loading a hack: a file that renames or adds abilities and factions, from the effects that the book has."""

from functools import partial
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Box, Branch, Steps, choose, confirm, fill
from rules.core.errors import RuleError, at_place
from rules.core.files import FileModel, read
from rules.core.names import Name, Title, count, find, join, spell
from rules.sigmata.actions import GmAction
from rules.sigmata.characters.character import Character
from rules.sigmata.hacks.hack import FAMILIES, Hack, Reskin, families
from rules.sigmata.state import State
from rules.sigmata.war.faction_template import MOST_FACTIONS, FactionEntry

MOST_ENTRIES = 40


class Entry(FileModel):
    name: Name
    replaces: str | None = None
    like: str | None = None
    about: str = Field(default="", max_length=200)

    def add_to(self, own: dict[str, Reskin], family: str) -> None:
        book = FAMILIES[family]
        # Talents all work alike, so a new one need not say which it is like.
        model = self.replaces or self.like or (next(iter(book)) if family == "talents" else None)
        if not model or (self.replaces and self.like):
            raise RuleError("Give either “replaces”, to rename one of the book's, or “like”, to add a new one.")
        like = spell(model, book, f"one of the book's {family}")
        if taken := find(self.name, [*book, *own]):
            raise RuleError(f"{taken} is already the name of one of the {family}.")
        if self.replaces and any(each.replaces and each.like == like for each in own.values()):
            raise RuleError(f"{like} is replaced twice.")
        own[self.name] = Reskin(like=like, replaces=bool(self.replaces), about=" ".join(self.about.split()))


Entries = Annotated[list[Entry], Field(max_length=MOST_ENTRIES)]


class HackFile(FileModel):
    name: Title
    blades: Entries = []
    trainings: Entries = []
    subroutines: Entries = []
    talents: Entries = []
    factions: list[FactionEntry] = Field(default=[], max_length=MOST_FACTIONS)


class LoadHack(GmAction):
    """It takes the place of any hack before it. With no file, the book's names come back."""

    file: HackFile | None = None

    def apply(self, state: State, play: Play) -> None:
        if not self.file and not state.hack.name:
            raise RuleError("No hack is loaded.")
        hack = self._read(self.file, state) if self.file else Hack()
        for character in state.characters.values():
            _translate(character, state.hack, hack)
        state.hack = hack
        if not self.file:
            play.headline("The book's names are back")
            play.note("Characters keep any abilities that the hack added, and the factions stay as they are.")
            return
        sizes = {family: len(getattr(self.file, family)) for family in (*FAMILIES, "factions")}
        play.headline(f"Hack loaded: {hack.name}", "good")
        changes = [count(size, family[:-1]) for family, size in sizes.items() if size]
        play.note(f"It brings {join(changes) if changes else 'nothing'}. See it with /hack.")

    def _read(self, file: HackFile, state: State) -> Hack:
        hack = Hack(name=file.name)
        for family in FAMILIES:
            for n, entry in enumerate(getattr(file, family), start=1):
                with at_place(f"{family} #{n}"):
                    entry.add_to(hack.entries.setdefault(family, {}), family)
        for n, faction in enumerate(file.factions, start=1):
            with at_place(f"factions #{n}"):
                faction.add_to(state.war)
        return hack


def _translate(character: Character, old: Hack, new: Hack) -> None:
    """Renamed abilities follow the new hack. Added ones keep their name, and everything keeps its effect."""
    like = {}

    def renamed(family: str, name: str) -> str:
        original = character.book_name(name)
        after = new.renamed(family, original) if old.renamed(family, original) == name else name
        if after in like:
            raise RuleError(f"{character.handle} would have two abilities called {after}. Choose another name.")
        like[after] = original
        return after

    blades, powers = families(character.kind)
    character.blades = [renamed(blades, name) for name in character.blades]
    character.powers = {renamed(powers, name): rating for name, rating in character.powers.items()}
    character.like = {name: original for name, original in like.items() if name != original}


def hack_steps(state: State) -> Steps:
    branches: dict[str, Branch] = {"Load a hack": _paste_hack}
    if not state.hack.name:
        return choose("This campaign plays by the book.", branches)
    branches["Remove it"] = partial(confirm, "The book's names will come back.", "Remove the hack", LoadHack())
    return choose(f"{state.hack.name} is loaded. A new hack takes its place.", branches)


def _paste_hack() -> Steps:
    box = Box("text", "The hack, as YAML or JSON", hint="Paste it here. For a longer one, use /hack file")
    written = yield from fill("Load a hack", box)
    return LoadHack(file=read(HackFile, "The hack", written["text"].encode()))
