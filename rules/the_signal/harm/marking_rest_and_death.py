"""Taking harm, resting, and choosing death."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, confirm
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose
from rules.the_signal.actions import CharacterAction, Context, GmAction, PlayerOrGmAction, Story, able
from rules.the_signal.buttons import own_decision
from rules.the_signal.characters.character import Character
from rules.the_signal.harm.track_and_penalty import shift_harm
from rules.the_signal.state import State

DEATH = "death"


class MarkHarm(GmAction):
    severe: Annotated[bool, Input("Severe: two steps")] = False
    text: Story = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        return f"{character.name} is already Broken." if character.harm == "broken" else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"{character.name} takes {'severe harm' if self.severe else 'harm'}", "bad")
        play.quote(self.text)
        play.change(shift_harm(character, 2 if self.severe else 1))


class Rest(PlayerOrGmAction):
    text: Story = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        if character.harm == "none":
            return f"{character.name} is unharmed."
        if character.harm != "shaken":
            return f"Rest clears only Shaken. {character.name} is {character.harm.title()}, and Recovers in downtime."
        return ""

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"{character.name} rests", "good")
        play.quote(self.text)
        play.change(shift_harm(character, -1))


class Die(CharacterAction):
    text: Prose = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        return "" if character.harm == "broken" else f"{character.name} is not Broken, so death is for a GM to propose."

    def act(self, state: State, character: Character, play: Play) -> None:
        character.leave("dead", self.text, play)


def extras(context: Context) -> Iterator[Decision]:
    for character in able(context, Rest.obstacle):
        yield own_decision(context, character, "Rest", form(Rest, context, "Rest", who=character.name))
    for character in able(context, Die.obstacle):
        cost = f"This ends {character.name}'s story, and is yours alone to choose."
        dying = partial(confirm, cost, "Die", Die(who=character.name))
        yield own_decision(context, character, "Choose death", dying, consent=True, layout=Layout(topic=DEATH))
