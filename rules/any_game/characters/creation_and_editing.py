"""Characters joining, being revised, and leaving."""

from functools import cache
from typing import Annotated

from rules.any_game.actions import CharacterAction, SheetAction
from rules.any_game.importing.pasted_text import Pasted
from rules.any_game.state import MOST_CHARACTERS, Character, State, as_lines
from rules.any_game.stats.changes import revising, warn_of_broken_rolls
from rules.core.actions import Play
from rules.core.characters import check_name_is_free, check_room
from rules.core.errors import MOST_PROBLEMS, RuleError
from rules.core.events import RECEIPT
from rules.core.files import packaged
from rules.core.inputs import Input, InputContext
from rules.core.names import Name, Prose, count, find, fold, pick

_STATS_HINT = "Paste them, or write lines such as Dex: +3, HP 12/12, Dagger: 1d20+Dex"
_PRIVATE_HINT = "Only their player and the GMs see these"
_LONGEST_LINE_SHOWN = 300


@cache
def templates() -> dict[str, str]:
    found: dict[str, str] = packaged(__package__, "templates.yaml")
    return found


def _add_to_cast(state: State, character: Character, play: Play) -> None:
    table, name, is_npc = play.table, character.name, character.player is None
    cast = state.npcs if is_npc else state.characters
    check_name_is_free(name, state.everyone if is_npc else cast)
    others = [*(each for each, person in table.by_name.items() if person != play.actor), "Narrator"]
    if taken := find(name, others):
        raise RuleError(f"{taken} is someone else's name.")
    check_room(len(cast), MOST_CHARACTERS, "NPC sheets" if is_npc else "characters")
    character.check_size()
    cast[name] = character
    play.headline(
        f"The NPC {name} has a sheet" if is_npc else f"{name} joins the story", "good", character.audience(table)
    )
    if not is_npc:
        play.note(f"Played by {table.called(play.actor)}.")


def _list_unread_lines(lines: list[str], play: Play) -> None:
    if lines:
        play.note(f"I left out {count(len(lines), 'line')} that I could not read as “Name: value”:", to=RECEIPT)
        play.quote("\n".join(line[:_LONGEST_LINE_SHOWN] for line in lines[:MOST_PROBLEMS]), RECEIPT)
    if len(lines) > MOST_PROBLEMS:
        play.note(f"Those are the first {MOST_PROBLEMS}.", to=RECEIPT)


class AddCharacter(SheetAction):
    """A GM's is an NPC unless they say otherwise, so that nothing of theirs is shown by mistake."""

    name: Name
    sheet: Pasted
    own: bool = False

    def apply(self, state: State, play: Play) -> None:
        player = None if play.by_gm and not self.own else play.actor
        character = Character(name=self.name, player=player, stats=self.sheet.stats, private=self.sheet.private)
        _add_to_cast(state, character, play)
        # There is always a receipt, so the form of the reply does not show whether any stat is private.
        filled = count(sum(map(bool, character.all_stats.values())), "stat")
        play.note(f"{self.name} has {filled}. /sheet shows them, and /character edit takes pasted lines.", to=RECEIPT)
        _list_unread_lines(self.sheet.unread, play)
        warn_of_broken_rolls(character, play)


class CreateCharacter(SheetAction):
    name: Annotated[Name, Input("Name")]
    stats: Annotated[Prose, Input("Stats", hint=_STATS_HINT)] = ""
    private: Annotated[Prose, Input("Private stats", hint=_PRIVATE_HINT)] = ""
    own: Annotated[bool, Input("My own character, not an NPC", when=lambda context: context.viewer.gm)] = False

    def apply(self, state: State, play: Play) -> None:
        sheet = Pasted()
        sheet.read(self.stats)
        sheet.read(self.private, private=True)
        if (field := find("Name", sheet.stats)) and fold(sheet.stats[field]) == fold(self.name):
            del sheet.stats[field]
        AddCharacter(name=self.name, sheet=sheet, own=self.own).apply(state, play)


class QuickCharacter(SheetAction):
    name: Name | None = None
    template: str | None = None

    def apply(self, state: State, play: Play) -> None:
        if not self.name:
            raise RuleError("Give them a name, as in /character quick name:Silk.")
        stats = pick(self.template, templates(), "a sheet to start from") if self.template else ""
        CreateCharacter(name=self.name, stats=stats).apply(state, play)


class ClaimName(SheetAction):
    """A name that a person has saved becomes their character, with an empty sheet."""

    name: Name

    def apply(self, state: State, play: Play) -> None:
        _add_to_cast(state, Character(name=self.name, player=play.actor), play)
        play.note(f"{self.name} is saved. Speak as them with /say.", to=RECEIPT)


def _edited(context: InputContext[State]) -> Character:
    return context.state.everyone[context.given["who"]]


class EditSheet(CharacterAction):
    stats: Annotated[
        Prose, Input("Stats", hint=_STATS_HINT, preset=lambda c: as_lines(_edited(c).stats), replaces=True)
    ] = ""
    private: Annotated[
        Prose, Input("Private stats", hint=_PRIVATE_HINT, preset=lambda c: as_lines(_edited(c).private), replaces=True)
    ] = ""

    def act(self, state: State, character: Character, play: Play) -> None:
        sheet = Pasted()
        sheet.read(self.stats, unchanged=character.all_stats)
        sheet.read(self.private, private=True, unchanged=character.all_stats)
        with revising(character, play):
            character.stats, character.private = sheet.stats, sheet.private
        play.note(f"{character.name}'s sheet is saved.", to=RECEIPT)
        _list_unread_lines(sheet.unread, play)
        warn_of_broken_rolls(character, play)


class Retire(CharacterAction):
    """A player's character keeps their sheet. An NPC's is dropped, to make room for the next."""

    def act(self, state: State, character: Character, play: Play) -> None:
        to = character.audience(play.table)
        if character.player is None:
            del state.npcs[character.name]
            play.headline(f"{character.name}'s sheet is removed", to=to)
            play.quote(as_lines(character.all_stats), to)
        else:
            if not play.by_gm:
                state.transfers.require_no_loan(character.name)
            character.retired = True
            play.headline(f"{character.name} leaves the story", to=to)
