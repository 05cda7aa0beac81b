"""Changing a character's description, backstory or the names of their gear."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Option, Steps, choose
from rules.core.inputs import Input
from rules.core.names import Prose, Title
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, Context, character_form, own_characters, topic_decision
from rules.sigmata.characters.backstories import ask_for_stories, tell_backstory
from rules.sigmata.characters.character import Character
from rules.sigmata.characters.character_file import FullName
from rules.sigmata.state import State


class Describe(CharacterAction):
    name: Annotated[FullName, Input("Name", preset=lambda context: own_characters(context)[0].name)] = ""
    surface: Annotated[Prose, Input("Surface", preset=lambda context: own_characters(context)[0].surface)] = ""
    story: Annotated[Prose, Input("Story", preset=lambda context: own_characters(context)[0].story)] = ""

    def act(self, state: State, character: Character, play: Play) -> None:
        character.name, character.surface, character.story = self.name, self.surface, self.story
        play.note(f"{character.handle}'s description has changed. See it with /sheet.")


class TellBackstory(CharacterAction):
    backstory: list[str]

    def act(self, state: State, character: Character, play: Play) -> None:
        character.backstory = self.backstory
        play.headline(f"{character.handle} opens up")
        tell_backstory(character, play)


def _gear_options(context: Context) -> list[Option[int]]:
    return [Option(n, f"{n + 1}. {gear.name}") for n, gear in enumerate(own_characters(context)[0].gear)]


def _present_name(context: Context) -> str:
    return own_characters(context)[0].gear[int(context.given["gear"])].name


class RenameGear(CharacterAction):
    gear: Annotated[int, Input("Which", _gear_options, first=True)]
    name: Annotated[Title, Input("Its new name", preset=_present_name)]

    def act(self, state: State, character: Character, play: Play) -> None:
        gear = character.gear[self.gear]
        play.note(f"{character.handle}'s {gear.name} is now {self.name}.", by=character.player)
        gear.name = self.name


def editing_extras(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        yield topic_decision(character, "edit", f"Edit {character.handle}", partial(_edit, state, table, character))


def _edit(state: State, table: Table, character: Character) -> Steps:
    branches: dict[str, Branch] = {
        "Description": character_form(Describe, state, table, character, character.handle),
        "Backstory": partial(_retell, character),
        "Names of gear": character_form(RenameGear, state, table, character, character.handle),
    }
    return choose("What would you like to change? Ratings and abilities change with /upgrade.", branches)


def _retell(character: Character) -> Steps:
    return TellBackstory(who=character.handle, **(yield from ask_for_stories()))
