"""Rewriting a tag or adding one after a chapter, which is a house rule."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import find
from rules.the_signal.actions import CharacterAction, Context, GmAction, able, cast, own_tags
from rules.the_signal.buttons import for_gms, own_decision
from rules.the_signal.chapters.downtime_actions import NOT_DOWNTIME
from rules.the_signal.characters.character import Character, TagChange
from rules.the_signal.characters.tags import Tag
from rules.the_signal.state import State


def cannot_change(state: State, character: Character, change: TagChange) -> str:
    if find(change.new, character.tags):
        return f"{character.name} already has the tag “{change.new}”."
    if change.old:
        return "" if change.old in character.tags else f"{character.name} no longer has the tag “{change.old}”."
    full = len(character.tags) >= state.house.tags
    return f"A character has {state.house.tags} tags at most. Rewrite one instead." if full else ""


def propose_tag(state: State, character: Character, change: TagChange, play: Play) -> None:
    refuse_if(cannot_change(state, character, change))
    if state.house.development == "at-once":
        _develop(character, change, play)
    else:
        state.dossiers[character.name].changes.append(change)
        play.note(f"{character.name}'s player asks a GM to {change}.", to=character.player_and_gms, by=character.player)


def _develop(character: Character, change: TagChange, play: Play) -> None:
    play.headline(f"{character.name} has changed", "good")
    if change.old:
        character.tags[character.tags.index(change.old)] = change.new
        play.note(f"“{change.old}” becomes “{change.new}”.", by=character.player)
    else:
        character.tags.append(change.new)
        play.note(f"A new tag: “{change.new}”.", by=character.player)


def _can_rewrite(context: Context) -> bool:
    return not context.state.characters[context.given["who"]].is_owed_a_tag


class Develop(CharacterAction):
    tag: Annotated[Tag, Input("The new tag")]
    replaces: Annotated[
        str | None, Input("The tag to rewrite, if you are not adding one", own_tags, when=_can_rewrite)
    ] = None

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        dossier = state.dossiers[character.name]
        if not (state.downtime or character.is_owed_a_tag):
            return NOT_DOWNTIME
        if dossier.changes:
            return f"A GM has yet to answer {character.name}'s last change."
        if character.is_owed_a_tag:
            return ""
        return f"{character.name} has developed since the last chapter." if dossier.developed else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        old = character.own_tags([self.replaces])[0] if self.replaces else None
        if not character.is_owed_a_tag:
            state.dossiers[character.name].developed = True
        elif old:
            raise RuleError(f"{character.name} has a new tag to add before any is rewritten.")
        propose_tag(state, character, TagChange(old=old, new=self.tag), play)


class JudgeDevelopment(GmAction):
    """Answers the oldest change that the character's player has asked for."""

    approve: bool

    def obstacle(self, state: State, character: Character) -> str:
        if not (changes := state.dossiers[character.name].changes):
            return f"{character.name}'s player has asked for no change."
        return cannot_change(state, character, changes[0]) if self.approve else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier = state.dossiers[character.name]
        change = dossier.changes.pop(0)
        play.note(
            f"{'Approved' if self.approve else 'Declined'}: {change}.", to=character.player_and_gms, by=character.player
        )
        if self.approve:
            _develop(character, change, play)
        elif not character.is_owed_a_tag:
            dossier.developed = False


def decisions(context: Context) -> Iterator[Decision]:
    for character in cast(context):
        state, name = context.state, character.name
        if changes := state.dossiers[name].changes:
            verdicts = {
                "Approve": JudgeDevelopment(who=name, approve=True),
                "Decline": JudgeDevelopment(who=name, approve=False),
            }
            legal = {label: action for label, action in verdicts.items() if not action.obstacle(state, character)}
            steps = partial(choose, f"{name}'s player asks to {changes[0]}.", legal)
            yield for_gms(context, f"tag {name} {changes[0]}", f"Development: {name}", steps, f"{name}'s development")


def extras(context: Context) -> Iterator[Decision]:
    for character in able(context, Develop.obstacle):
        yield own_decision(context, character, "Develop", form(Develop, context, "Develop", who=character.name))
