"""Trust grows or frays in public, for reasons that stay private."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play, require
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.events import GMS, Change, only
from rules.core.forms import form
from rules.core.inputs import Input
from rules.the_signal.actions import Context, SignalAction, Story
from rules.the_signal.buttons import gm_tool
from rules.the_signal.characters.character import Memo
from rules.the_signal.state import State
from rules.the_signal.trust.pool import MOST_TRUST


def shift_trust(state: State, amount: int, play: Play) -> None:
    play.change(Change("", "Trust", state.trust, state.trust + amount))
    state.trust += amount


class ChangeTrust(SignalAction):
    gain: bool
    reason: Annotated[Memo, Input("Why. Only the GMs read this")] = ""
    text: Story = ""

    def apply(self, state: State, play: Play) -> None:
        if not (self.gain and state.house.awards == "anyone"):
            require("gm", play.table, play.actor)
        if state.trust == (MOST_TRUST if self.gain else 0):
            raise RuleError(f"The Trust pool is {'full' if self.gain else 'empty'}.")
        play.headline(f"Trust {'grows' if self.gain else 'frays'}", "good" if self.gain else "bad")
        play.quote(self.text)
        shift_trust(state, 1 if self.gain else -1, play)
        # Told even with no reason, so that every change reaches the table in the same form.
        audience = GMS if play.by_gm else only(play.actor, gms=True)
        play.note(f"Trust is now {state.trust}. The private reason: {self.reason or 'none given.'}", to=audience)


def extras(context: Context) -> Iterator[Decision]:
    state, players = context.state, context.table.players
    if state.trust < MOST_TRUST:
        award = form(ChangeTrust, context, "Award Trust", gain=True)
        yield gm_tool(context, "Award Trust", award)
        if state.house.awards == "anyone" and players:
            yield Decision("players award", "Award Trust", players, award)
    if state.trust:
        yield gm_tool(context, "Lose Trust", form(ChangeTrust, context, "Lose Trust", gain=False))
