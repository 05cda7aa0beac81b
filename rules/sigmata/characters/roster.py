"""Bringing characters into the campaign, and retiring them."""

from collections.abc import Iterator
from functools import cache, partial

from pydantic import Field

from rules.core.actions import Play
from rules.core.characters import check_name_is_free, roster_is_full
from rules.core.decisions import Decision, confirm
from rules.core.errors import RuleError, at_place, refuse_if
from rules.core.files import packaged, read
from rules.core.names import Name, find, fold, pick, unused
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, SigmataAction, topic_decision
from rules.sigmata.characters.backstories import tell_backstory
from rules.sigmata.characters.character import Character
from rules.sigmata.characters.character_file import CharacterFile
from rules.sigmata.state import Secrets, State


@cache
def ready_made() -> list[CharacterFile]:
    sheets = packaged(__package__, "ready_made.yaml")
    return [CharacterFile.model_validate(sheet) for sheet in sheets]


def templates() -> dict[str, list[CharacterFile]]:
    """What `/character quick` can be asked for."""
    kinds = {kind.title(): [s for s in ready_made() if s.kind == kind] for kind in ("receiver", "partisan")}
    return kinds | {sheet.handle: [sheet] for sheet in ready_made()}


class AddCharacter(SigmataAction):
    sheet: CharacterFile

    def apply(self, state: State, play: Play) -> None:
        check_name_is_free(self.sheet.handle, state.characters)
        refuse_if(roster_is_full(state.active, state.characters))
        if find(self.sheet.handle, self.sheet.relationships):
            raise RuleError(f"{self.sheet.handle} cannot have a relationship with themselves.")
        character = self.sheet.character(play.actor, state.hack)
        worth = 0
        for n, upgrade in enumerate(self.sheet.upgrades, start=1):
            with at_place(f"upgrades #{n}"):
                worth += upgrade.improve(character, state.hack)
        state.characters[character.handle] = character
        state.secrets[character.handle] = Secrets()
        # Files may name each other in any order and any spelling.
        handles = {fold(handle): handle for handle in state.characters}
        for each in state.characters.values():
            each.relationships = {handles.get(fold(n), n): bond for n, bond in each.relationships.items()}
        play.headline(f"{character.handle} joins the Resistance", "good")
        play.note(f"A {character.kind.title()}. See them with /sheet.")
        if worth:
            play.note(f"They arrive with upgrades worth {worth} UPs.")
        play.quote(character.surface)
        tell_backstory(character, play)


class ImportCharacter(SigmataAction):
    """The file is read here, since the names that it may use depend on the campaign's hack."""

    filename: str
    content: bytes = Field(exclude=True)

    def apply(self, state: State, play: Play) -> None:
        AddCharacter(sheet=read(CharacterFile.under(state.hack), self.filename, self.content)).apply(state, play)


class QuickCharacter(SigmataAction):
    handle: Name | None = None
    template: str | None = None

    def apply(self, state: State, play: Play) -> None:
        sheets = pick(self.template, templates(), "a kind of character") if self.template else ready_made()
        # Hand out the one least like anyone at the table.
        sheet = min(sheets, key=lambda s: sum(each.tactics == s.tactics for each in state.characters.values()))
        handle = self.handle or unused(sheet.handle, state.characters)
        AddCharacter(sheet=sheet.model_copy(update={"handle": handle})).apply(state, play)


class Retire(CharacterAction):
    @staticmethod
    def obstacle(state: State, character: Character) -> str | None:
        if scene := state.scene_of(character):
            return f"{character.handle} is in {scene.title}, and can retire once it is over."
        if character.in_scene.fallen:
            return f"A GM has yet to say whether {character.handle} is lost."
        return state.transfers.not_theirs_to_give(character.handle)

    def act(self, state: State, character: Character, play: Play) -> None:
        retire(character, play)


def retire(character: Character, play: Play) -> None:
    character.status, character.in_scene.fallen = "out", False
    play.headline(f"{character.handle} retires", "mixed")
    if character.player in play.table.people:
        play.note("Their player can bring in someone new with /character.")


def retirement_extras(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        if not Retire.obstacle(state, character):
            cost = f"{character.handle} leaves the campaign. Only a GM can bring them back."
            steps = partial(confirm, cost, "Retire", Retire(who=character.handle))
            yield topic_decision(character, "retire", f"Retire {character.handle}", steps)
