"""Everything that anyone can do now."""

from collections.abc import Iterator

from rules.core.decisions import Decision
from rules.core.table import Table
from rules.sigmata.decisions.arms import gm_arms_decisions, ordnance_decisions
from rules.sigmata.decisions.between_scenes import character_decisions, downtime_decisions, gm_decisions
from rules.sigmata.decisions.block_wars import regime_decisions
from rules.sigmata.decisions.campaign import campaign_decisions
from rules.sigmata.decisions.creation import creation_decisions
from rules.sigmata.decisions.in_scene import scene_decisions
from rules.sigmata.decisions.panel import panel_decisions
from rules.sigmata.decisions.together import group_decisions
from rules.sigmata.decisions.upgrades import upgrade_decisions
from rules.sigmata.state import State


def decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene in state.running:
        yield from scene_decisions(state, scene, table)
    yield from group_decisions(state, table)
    yield from gm_decisions(state, table)
    yield from regime_decisions(state, table)
    yield from campaign_decisions(state, table)
    yield from panel_decisions(state, table)
    yield from gm_arms_decisions(state, table)
    if state.downtime:
        yield from downtime_decisions(state, state.downtime, table)
    for character in state.active:
        yield from ordnance_decisions(state, character)
        yield from character_decisions(state, character)
        yield from upgrade_decisions(state, character)
    yield from creation_decisions(state, table)
