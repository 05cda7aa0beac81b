"""The leads pinned to the case board."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.actions import Play
from rules.core.decisions import Decision, Steps, choose
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import find, spell, tidy
from rules.the_signal.actions import Context, SignalAction
from rules.the_signal.buttons import Branches
from rules.the_signal.characters.character import not_blank
from rules.the_signal.state import State

MOST_LEADS = 20
LEAD_LENGTH = 100


class PinLead(SignalAction):
    text: Annotated[str, Field(max_length=LEAD_LENGTH), AfterValidator(tidy), Input("The lead, in a line")]

    def apply(self, state: State, play: Play) -> None:
        if find(not_blank(self.text, "what the lead is"), state.leads):
            raise RuleError("That lead is on the case board already.")
        if len(state.leads) >= MOST_LEADS:
            raise RuleError(f"The case board holds {MOST_LEADS} leads. Take one down with /case unpin.")
        state.leads[self.text] = play.actor
        play.note(f"Pinned to the case board: {self.text}", by=play.actor)


class UnpinLead(SignalAction):
    text: Annotated[str, Input("Which lead", lambda context: context.state.leads, name="lead")]

    def apply(self, state: State, play: Play) -> None:
        lead = spell(self.text, state.leads, "a lead on the case board")
        play.note(f"Taken off the case board: {lead}", by=state.leads.pop(lead))


def extras(context: Context) -> Iterator[Decision]:
    if people := context.table.people:
        yield Decision("leads", "Leads", people, partial(_pin_or_unpin, context))


def _pin_or_unpin(context: Context) -> Steps:
    branches = Branches()
    if len(context.state.leads) < MOST_LEADS:
        branches["Pin a lead"] = form(PinLead, context, "Pin a lead")
    branches |= {f"Unpin {lead}": UnpinLead(text=lead) for lead in context.state.leads}
    return choose("Everyone sees the case board's leads.", branches)
