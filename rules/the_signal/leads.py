"""The leads pinned to the case board."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import find, spell, tidy
from rules.the_signal.acting import SignalAction
from rules.the_signal.character import written
from rules.the_signal.state import State

MOST_LEADS = 20
LEAD_LENGTH = 100


class PinLead(SignalAction):
    text: Annotated[str, Field(max_length=LEAD_LENGTH), AfterValidator(tidy)]

    def apply(self, state: State, play: Play) -> None:
        if find(written(self.text, "what the lead is"), state.leads):
            raise RuleError("That lead is on the case board already.")
        if len(state.leads) >= MOST_LEADS:
            raise RuleError(f"The case board holds {MOST_LEADS} leads. Take one down with /case unpin.")
        state.leads[self.text] = play.actor
        play.note(f"Pinned to the case board: {self.text}")


class UnpinLead(SignalAction):
    text: str

    def apply(self, state: State, play: Play) -> None:
        del state.leads[lead := spell(self.text, state.leads, "a lead on the case board")]
        play.note(f"Taken off the case board: {lead}")
