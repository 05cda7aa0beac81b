"""Rolls that a GM calls for in the open, or offers in private."""

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Prose
from rules.the_signal.acting import CharacterAction, GmAction, SignalAction
from rules.the_signal.character import Call, Character, Memo, Offer, written
from rules.the_signal.moves import MOVES, MoveKey
from rules.the_signal.rolls import NO_ROLLS, cannot_act, check_harm
from rules.the_signal.state import State


class CallForRoll(GmAction):
    move: MoveKey
    tags: list[str] = []
    harm: bool = False
    text: Prose = ""

    def obstacle(self, state: State, character: Character) -> str:
        return NO_ROLLS if state.downtime else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        check_harm(character, self.harm)
        tags = character.own_tags(self.tags)
        play.headline(f"{character.name}, roll {MOVES[self.move].title}")
        play.quote(self.text)
        play.note(f"Tags: {'; '.join(tags) or 'none'}.{' Harm counts.' * self.harm}")
        if character.call:
            play.note(f"This replaces the call to roll {MOVES[character.call.move].title}.")
        character.call = Call(id=play.id, move=self.move, tags=tags, harm=self.harm, channel=play.channel)


class WithdrawCall(GmAction):
    mends = True

    def obstacle(self, state: State, character: Character) -> str:
        return "" if character.call else f"No roll has been called for from {character.name}."

    def act(self, state: State, character: Character, play: Play) -> None:
        character.call = None
        play.note(f"{character.name} need not roll after all.")


class OfferNotice(SignalAction):
    """It is tied to nobody's orders, so an offer proves nothing."""

    seat = "gm"

    characters: list[str] = Field(min_length=1)
    text: Memo

    def apply(self, state: State, play: Play) -> None:
        written(self.text, "what they might notice")
        named = (state.in_play(typed, play.table) for typed in self.characters)
        for character in {each.name: each for each in named}.values():
            if obstacle := cannot_act(state, character):
                raise RuleError(obstacle)
            state.dossiers[character.name].offer = Offer(id=play.id, text=self.text)
            play.headline(f"{character.name} may notice something", to=character.confidants)
            play.quote(self.text, to=character.confidants)


class LetPass(CharacterAction):
    def act(self, state: State, character: Character, play: Play) -> None:
        state.dossiers[character.name].offer = None
        play.note(f"{character.name} lets it pass.", to=character.confidants)
