"""Everything that anyone can do now."""

from collections.abc import Iterator

from rules.core.decisions import Decision
from rules.core.table import Table
from rules.sigmata.decisions.arms import blame_decisions, capture_decisions, ordnance_extras
from rules.sigmata.decisions.block_wars import regime_decisions
from rules.sigmata.decisions.campaign import campaign_decisions, war_extras
from rules.sigmata.decisions.character import character_decisions, character_extras, fate_decisions
from rules.sigmata.decisions.creation import creation_decisions, roster_extras
from rules.sigmata.decisions.downtime import downtime_decisions, rest_decisions
from rules.sigmata.decisions.in_scene import scene_decisions, scene_extras
from rules.sigmata.decisions.panel import panel_decisions, panel_extras
from rules.sigmata.decisions.together import group_decisions, group_extras
from rules.sigmata.decisions.upgrades import upgrade_decisions
from rules.sigmata.state import State


def decisions(state: State, table: Table) -> Iterator[Decision]:
    """A person's turn shows what waits for them, then the rest of these, then the extras, each in this order."""
    for scene in state.running:
        yield from scene_decisions(state, scene, table)
    yield from group_decisions(state, table)
    yield from fate_decisions(state, table)
    yield from regime_decisions(state, table)
    yield from blame_decisions(state, table)
    if state.downtime:
        yield from downtime_decisions(state, state.downtime, table)
    yield from panel_decisions(state, table)
    yield from rest_decisions(state, table)
    yield from campaign_decisions(state, table)
    for character in state.active:
        yield from character_decisions(state, character)
        yield from capture_decisions(state, character)
        yield from upgrade_decisions(state, character)
    yield from creation_decisions(state, table)


def extras(state: State, table: Table) -> Iterator[Decision]:
    for scene in state.running:
        yield from scene_extras(state, scene)
    yield from panel_extras(state, table)
    yield from ordnance_extras(state, table)
    yield from war_extras(state, table)
    for character in state.active:
        yield from character_extras(state, character)
    yield from roster_extras(state, table)
    yield from group_extras(state, table)
