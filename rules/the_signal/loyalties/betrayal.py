"""Acts against the team, which cost Trust when a GM announces them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Steps, choose
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.inputs import Input
from rules.the_signal.actions import Context, PlayerOrGmAction, SignalAction, by_id
from rules.the_signal.buttons import for_gms
from rules.the_signal.characters.character import Character, Memo
from rules.the_signal.loyalties.applications import no_loyalty
from rules.the_signal.state import Betrayal, State
from rules.the_signal.trust.gains_and_losses import ChangeTrust

MOST_UNANNOUNCED = 5


class Betray(PlayerOrGmAction):
    text: Annotated[Memo, Input("What was done")] = ""

    def obstacle(self, state: State, character: Character) -> str:
        return no_loyalty(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        if sum(each.character == character.name for each in state.desk.betrayals) >= MOST_UNANNOUNCED:
            raise RuleError(f"A GM has {MOST_UNANNOUNCED} of {character.name}'s acts still to announce.")
        state.desk.betrayals.append(Betrayal(id=play.id, character=character.name, text=self.text))
        play.headline(f"{character.name} acts against the team", to=character.player_and_gms)
        play.quote(self.text, to=character.player_and_gms)
        play.note("The pool loses a token when a GM announces it. Nobody is named.", to=character.player_and_gms)


class AnnounceBetrayal(SignalAction):
    seat = "gm"

    betrayal: int
    counts: bool = True

    def apply(self, state: State, play: Play) -> None:
        betrayal = by_id(state.desk.betrayals, self.betrayal)
        state.desk.betrayals.remove(betrayal)
        if self.counts and state.trust:
            ChangeTrust(gain=False, reason=f"{betrayal.character} acted against the team.").apply(state, play)
        else:
            play.note(f"{betrayal.character}'s act costs no Trust, and the table hears nothing.", to=GMS)


def decisions(context: Context) -> Iterator[Decision]:
    for betrayal in context.state.desk.betrayals:
        steps = partial(_announcing, context.state, betrayal)
        yield for_gms(context, f"betrayal {betrayal.id}", f"Betrayal: {betrayal.character}", steps)


def _announcing(state: State, betrayal: Betrayal) -> Steps:
    branches = {"It costs nothing": AnnounceBetrayal(betrayal=betrayal.id, counts=False)}
    if not state.trust:
        return choose(f"{betrayal.text}\nThe pool is empty. Leave this for later, or let it go.", branches)
    branches = {"Announce the loss": AnnounceBetrayal(betrayal=betrayal.id), **branches}
    return choose(f"{betrayal.text}\nThe table will see Trust fall, with no name. Choose your moment.", branches)
