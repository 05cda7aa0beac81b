"""Pinning and unpinning leads."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Box, Decision, Steps
from rules.core.table import Table
from rules.the_signal.decisions.parts import branch, form, just
from rules.the_signal.leads import LEAD_LENGTH, MOST_LEADS, PinLead, UnpinLead
from rules.the_signal.state import State


def extras(state: State, table: Table) -> Iterator[Decision]:
    if table.people:
        yield Decision("leads", "Leads", table.people, partial(_leads, state))


def _leads(state: State) -> Steps:
    pin = {"Pin a lead": form("Pin a lead", Box("text", "The lead", LEAD_LENGTH), PinLead)}
    unpin = {f"Unpin {lead}": just(UnpinLead(text=lead)) for lead in state.leads}
    return branch("Everyone sees the case board's leads.", (pin if len(state.leads) < MOST_LEADS else {}) | unpin)
