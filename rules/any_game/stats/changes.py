"""Setting, changing and removing stats."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from rules.any_game.actions import CharacterAction, changeable
from rules.any_game.state import Character, State, StatName, Stats
from rules.any_game.stats.numbers_and_tracks import LARGEST, amount_of, countable
from rules.any_game.stats.saved_rolls import broken_rolls
from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, Audience, Change
from rules.core.inputs import Input, InputContext
from rules.core.names import DETAIL, Prose, find, join, spell, tidy

MOST_CHANGES_SHOWN = 6


@contextmanager
def revising(character: Character, play: Play) -> Iterator[None]:
    """Check the sheet as it is left, and tell of each change to those who may know it."""
    before = character.model_copy(deep=True)
    yield
    character.check_size()
    told = len(play.events)
    for private, old, new in ((False, before.stats, character.stats), (True, before.private, character.private)):
        _tell_changes(character.name, old, new, play, character.audience(play.table, private=private))
    if len(play.events) == told:
        play.note(f"That leaves {character.name}'s sheet as it was.", to=RECEIPT)


def _tell_changes(who: str, old: Stats, new: Stats, play: Play, to: Audience) -> None:
    changed = [name for name in new | old if old.get(name) != new.get(name)]
    if len(changed) > MOST_CHANGES_SHOWN:
        play.note(f"{who}'s sheet has changes to {join(changed)}.", to=to)
        return
    if not changed and list(old) != list(new):
        play.note(f"{who}'s sheet is in a new order.", to=to)
    for name in changed:
        before, after = amount_of(old.get(name, "")), amount_of(new.get(name, ""))
        if name not in new:
            play.note(f"{name} is off {who}'s sheet.", to=to)
        elif after and name not in old and not after.words:
            play.tell(Change(who, name, "none", after.figures), to)
        elif before and after and before.words == after.words:
            play.tell(Change(who, name, before.figures, after.figures), to)
        else:  # a person's own words go in a quote, which is erased with them
            play.note(f"{who}'s sheet now says:", to=to)
            play.quote(DETAIL.join(filter(None, [name, new[name]])), to)


def warn_of_broken_rolls(character: Character, play: Play, but: Stats | None = None) -> None:
    for name, problem in broken_rolls(character).items():
        if name not in (but or {}):
            play.note(f"{name} is kept, but cannot be rolled. {problem}", to=RECEIPT)


def _stats(context: InputContext[State]) -> Iterator[Option[str]]:
    characters = changeable(context)
    named = find(context.given.get("who") or "", characters)
    for label, character in characters.items():
        if label == named or (not named and context.person in context.table.runners(character.player)):
            yield from (Option(name, name, value) for name, value in character.all_stats.items())


def _numbers(context: InputContext[State]) -> list[Option[str]]:
    return [each for each in _stats(context) if countable(each.detail)]


class SetStat(CharacterAction):
    name: Annotated[StatName, Input("Such as Dex, Stress or Dagger", _stats, free=True)]
    value: Annotated[Prose, Input("A number (2), a track (3/9), a roll (1d20+Dex) or text")]
    private: Annotated[bool | None, Input("Whether only its player and the GMs see it")] = None

    def act(self, state: State, character: Character, play: Play) -> None:
        if not (value := tidy(self.value)):
            raise RuleError("Give it a value. /stat remove takes a stat off the sheet.")
        name = find(self.name, character.all_stats) or self.name
        holder = character.holder_of(name)
        old, new = amount_of(holder.get(name, "")), amount_of(value)
        if old and old.most is not None and new and new.most is None and not new.words:
            value = str(old.at(new.number))  # a track keeps its size
        with revising(character, play):
            if self.private is not None and self.private != (name in character.private):
                holder.pop(name, None)
                holder = character.private if self.private else character.stats
            holder[name] = value
            if problem := broken_rolls(character).get(name):
                raise RuleError(f"{name} could not be rolled. {problem}\nTo keep it as text, put it in quotes.")


class AddToStat(CharacterAction):
    name: Annotated[str, Input("Which stat", _numbers)]
    by: Annotated[int, Field(ge=-LARGEST, le=LARGEST), Input("How much to add", hint="To take some off, write -3")]

    def act(self, state: State, character: Character, play: Play) -> None:
        name = spell(self.name, character.all_stats, f"one of {character.name}'s stats")
        holder = character.holder_of(name)
        if not (amount := amount_of(holder[name])):
            raise RuleError(f"{name} is not a number or a track. Change it with /stat set.")
        if amount.modifier is not None:
            raise RuleError(f"{name} is a score and its modifier. Give both with /stat set.")
        after = amount.plus(self.by)
        if after == amount:
            raise RuleError(f"{character.name}'s {name} stays at {amount}. /stat set can give it any value.")
        with revising(character, play):
            holder[name] = str(after)
        if spare := abs(amount.number + self.by - after.number):
            to = character.audience(play.table, private=name in character.private)
            play.note(f"It stops there, with {spare} left over.", to=to)


class RemoveStat(CharacterAction):
    name: Annotated[str, Input("Which stat", _stats)]

    def act(self, state: State, character: Character, play: Play) -> None:
        name = spell(self.name, character.all_stats, f"one of {character.name}'s stats")
        already_broken = broken_rolls(character)
        with revising(character, play):
            del character.holder_of(name)[name]
        warn_of_broken_rolls(character, play, but=already_broken)
