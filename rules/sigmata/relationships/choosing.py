"""Saying what another character is to yours."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import FORM_PARTS, Choice, Decision, Option, Steps, ask, fill, mark
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, character_form, other_handles, own_decision
from rules.sigmata.characters.character import Bond, Character, Relationship
from rules.sigmata.relationships.triggers import TRIGGERS
from rules.sigmata.state import State

BOND_OPTIONS = [Option(bond, bond.title(), f"triggered when {when}") for bond, when in TRIGGERS.items()]


class SetRelationship(CharacterAction):
    other: Annotated[str, Input("The other character", other_handles, name="character")]
    kind: Annotated[Bond, Input("What they are to you", BOND_OPTIONS)]

    def obstacle(self, state: State, character: Character) -> str | None:
        if state.character(self.other) is character:
            return "A relationship is with someone else."
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        other = _relate(state, character, self.other, self.kind, play)
        play.headline(f"{other.handle} is {character.handle}'s {self.kind}")
        play.note(f"It is triggered when {TRIGGERS[self.kind]}.")


class SetRelationships(CharacterAction):
    """Several at once, in one message."""

    kinds: dict[str, Bond]

    def act(self, state: State, character: Character, play: Play) -> None:
        if not self.kinds:
            raise RuleError("Choose a relationship for at least one of them.")
        play.headline(f"What the others are to {character.handle}")
        for typed, kind in self.kinds.items():
            other = _relate(state, character, typed, kind, play)
            play.note(f"{other.handle} is their {kind}, triggered when {TRIGGERS[kind]}.")


def _relate(state: State, character: Character, typed: str, kind: Bond, play: Play) -> Character:
    other = state.character_in_play(typed, play.table)
    if (old := character.relationships.get(other.handle)) and character.in_scene.scene:
        raise RuleError(
            f"{other.handle} is already {character.handle}'s {old.kind}."
            " Now that play has begun, that changes by stoking it: /downtime stoke, with “becomes”."
        )
    character.relationships[other.handle] = Relationship(kind=kind)
    return other


def relationship_decisions(state: State, table: Table) -> Iterator[Decision]:
    in_play = state.in_play(table)
    for character in in_play:
        handle, known = character.handle, character.relationships
        if strangers := [each.handle for each in in_play if each.handle not in known and each is not character]:
            key, steps = f"relate {handle} {len(strangers)}", partial(_choose_relationships, state, handle, strangers)
            advice = f"Say what the others are to {handle}."
            yield own_decision(character, key, "choose a relationship", steps, suggests=advice)


def relationship_extras(state: State, table: Table) -> Iterator[Decision]:
    in_play = state.in_play(table)
    for character in in_play:
        if not character.in_scene.scene and any(each.handle in character.relationships for each in in_play):
            about = "Until their first scene, it needs no stoking."
            steps = character_form(SetRelationship, state, table, character, "Change a relationship", about)
            yield own_decision(character, f"relate again {character.handle}", "change a relationship", steps)


def _choose_relationships(state: State, handle: str, strangers: list[str]) -> Steps:
    if len(strangers) == 1:
        past = "".join(f"{story}\n\n" for story in state.characters[strangers[0]].backstory)
        kind = yield from ask(f"{past}What is {strangers[0]} to {handle}?", BOND_OPTIONS)
        return SetRelationship(who=handle, other=strangers[0], kind=kind)
    menus = {
        other: Choice(mark(other), f"{other} is your…", BOND_OPTIONS, required=False, hint="Their past is on /sheet")
        for other in strangers[:FORM_PARTS]
    }
    picked = yield from fill("Your relationships", *menus.values())
    return SetRelationships(
        who=handle, kinds={other: kind for other, menu in menus.items() for kind in picked[menu.key]}
    )
