"""All that can be decided in THE SIGNAL, as things stand."""

from collections.abc import Iterator

from rules.core.decisions import Decision
from rules.core.table import Table
from rules.the_signal.decisions import between, characters, desk, directing, intrigue, leads, rolling
from rules.the_signal.state import State


def decisions(state: State, table: Table) -> Iterator[Decision]:
    for part in (rolling, between, intrigue, desk):
        yield from part.decisions(state, table)


def extras(state: State, table: Table) -> Iterator[Decision]:
    for part in (rolling, between, intrigue, directing, characters, leads):
        yield from part.extras(state, table)
