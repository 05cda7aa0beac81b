"""Bringing characters into the campaign."""

from functools import cache
from importlib.resources import files

import yaml

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Name, find, fold, pick, unused
from rules.sigmata.acting import SigmataAction
from rules.sigmata.sheet import Sheet
from rules.sigmata.state import Secrets, State

MOST_ACTIVE = 24
MOST_EVER = 100


@cache
def ready_made() -> list[Sheet]:
    sheets = yaml.safe_load(files(__package__).joinpath("ready_made.yaml").read_bytes())
    return [Sheet.model_validate(sheet) for sheet in sheets]


def templates() -> dict[str, list[Sheet]]:
    """What `/character quick` can be asked for."""
    kinds = {kind.title(): [s for s in ready_made() if s.kind == kind] for kind in ("receiver", "partisan")}
    return kinds | {sheet.handle: [sheet] for sheet in ready_made()}


class AddCharacter(SigmataAction):
    sheet: Sheet

    def apply(self, state: State, play: Play) -> None:
        if taken := find(self.sheet.handle, state.characters):
            raise RuleError(f"There is already a character called {taken}. Choose another handle.")
        if len(state.active) >= MOST_ACTIVE or len(state.characters) >= MOST_EVER:
            raise RuleError(f"A campaign holds {MOST_ACTIVE} characters at a time, and {MOST_EVER} in all.")
        if find(self.sheet.handle, self.sheet.relationships):
            raise RuleError(f"{self.sheet.handle} cannot have a relationship with themselves.")
        character = self.sheet.character(play.actor)
        state.characters[character.handle] = character
        state.secrets[character.handle] = Secrets()
        # Files may name each other in any order and any spelling.
        handles = {fold(handle): handle for handle in state.characters}
        for each in state.characters.values():
            each.relationships = {handles.get(fold(n), n): bond for n, bond in each.relationships.items()}
        play.headline(f"{character.handle} joins the Resistance", "good")
        play.note(f"A {character.kind.title()}. See them with /sheet.")
        play.quote(character.surface)


class QuickCharacter(SigmataAction):
    handle: Name | None = None
    template: str | None = None

    def apply(self, state: State, play: Play) -> None:
        sheets = pick(self.template, templates(), "a kind of character") if self.template else ready_made()
        # Hand out the one least like anyone at the table.
        sheet = min(sheets, key=lambda s: sum(each.tactics == s.tactics for each in state.characters.values()))
        handle = self.handle or unused(sheet.handle, state.characters)
        AddCharacter(sheet=sheet.model_copy(update={"handle": handle})).apply(state, play)
