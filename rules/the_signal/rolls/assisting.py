"""Offering an Assist, to a roll that is waiting or to the next."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, spell
from rules.the_signal.actions import CharacterAction, Context, able, acting, acting_as, cast
from rules.the_signal.buttons import own_decision
from rules.the_signal.characters.character import Character
from rules.the_signal.moves.assist import ASSIST_BONUS
from rules.the_signal.rolls.results import cannot_act, show_roll, wait_or_stand, waiting_rolls
from rules.the_signal.state import Roll, State

_COST = "You will share the roll's consequences."


def open_to_help(state: State, name: str) -> Roll | None:
    return next((roll for roll in reversed(waiting_rolls(state, name)) if not roll.helper), None)


def can_be_helped(state: State, character: Character) -> bool:
    return bool(open_to_help(state, character.name)) or not character.helper


def _in_need(context: Context) -> list[str]:
    return [each.name for each in cast(context) if [each] != acting(context) and can_be_helped(context.state, each)]


class Assist(CharacterAction):
    """Helps a roll that is waiting, or else the character's next."""

    logged = True

    character: Annotated[str, Input("Whose roll", _in_need)]
    text: Annotated[Prose, Input("How you help")] = ""

    def obstacle(self, state: State, character: Character) -> str:
        if spell(self.character, state.characters, "a character in this campaign") == character.name:
            return f"{character.name} can only Assist someone else."
        return cannot_act(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        helped = state.in_play(self.character, play.table)
        if not can_be_helped(state, helped):
            raise RuleError(f"{helped.helper} is already Assisting {helped.name}, and only one Assist counts.")
        if roll := open_to_help(state, helped.name):
            roll.helper = character.name
            show_roll(state, roll, play, f"with {character.name}'s help", self.text)
            wait_or_stand(state, roll, play)
        else:
            helped.helper = character.name
            play.headline(f"{character.name} assists {helped.name}")
            play.quote(self.text)
            bonus = f"{helped.name} takes +{ASSIST_BONUS} on their next roll"
            play.note(f"{bonus}, and {character.name} shares its consequences.")


def decisions(context: Context) -> Iterator[Decision]:
    for roll in waiting_rolls(context.state):
        # A shared button cannot ask which character, so a player with several uses their own Assist.
        players = [each.player for each in able(context, cannot_act) if each.name != roll.character]
        helpers = [player for player in players if players.count(player) == 1]
        if helpers and open_to_help(context.state, roll.character) is roll:
            label = f"Assist {roll.character}"
            steps = form(Assist, context, label, _COST, character=roll.character)
            yield Decision(f"help {roll.id}", label, helpers, steps)


def extras(context: Context) -> Iterator[Decision]:
    for character in able(context, cannot_act):
        if others := _in_need(acting_as(context, character)):
            title = f"Assist {others[0]}" if len(others) == 1 else "Assist"
            yield own_decision(context, character, "Assist", form(Assist, context, title, _COST, who=character.name))
