"""Noticing something off: a roll that a GM offers in private."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Decision, choose
from rules.core.errors import refuse_if
from rules.core.forms import form
from rules.core.inputs import Input
from rules.the_signal.actions import CharacterAction, Context, SignalAction, able, cast_names
from rules.the_signal.buttons import Branches, for_player
from rules.the_signal.characters.character import Character, Memo, Offer, not_blank
from rules.the_signal.moves import MOVES
from rules.the_signal.rolls.results import cannot_act
from rules.the_signal.rolls.rolling import NOTICING, MakeMove
from rules.the_signal.state import State


class OfferNotice(SignalAction):
    """It is tied to nobody's orders, so an offer proves nothing."""

    seat = "gm"

    characters: Annotated[list[str], Field(min_length=1), Input("Who might notice, as in “Ilse; Marek”", cast_names)]
    text: Annotated[Memo, Input("What seems off")]

    def apply(self, state: State, play: Play) -> None:
        not_blank(self.text, "what they might notice")
        named = (state.in_play(typed, play.table) for typed in self.characters)
        for character in {each.name: each for each in named}.values():
            refuse_if(cannot_act(state, character))
            state.dossiers[character.name].offer = Offer(id=play.id, text=self.text)
            play.headline(f"{character.name} may notice something", to=character.player_and_gms)
            play.quote(self.text, to=character.player_and_gms)


class LetPass(CharacterAction):
    def act(self, state: State, character: Character, play: Play) -> None:
        state.dossiers[character.name].offer = None
        play.note(f"{character.name} lets it pass.", to=character.player_and_gms)


def decisions(context: Context) -> Iterator[Decision]:
    for character in able(context, cannot_act):
        name = character.name
        if offer := context.state.dossiers[name].offer:
            branches: Branches = {
                MOVES[move].title: form(MakeMove, context, MOVES[move].title, who=name, move=move) for move in NOTICING
            }
            steps = partial(choose, offer.text, branches | {"Let it pass": LetPass(who=name)})
            yield for_player(character, f"notice {offer.id} {name}", "Look closer", steps)
