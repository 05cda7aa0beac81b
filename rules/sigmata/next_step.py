"""What the GM should do next, when play is waiting for nobody."""

from typing import Literal

from rules.core.table import Table
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import Mission, State
from rules.sigmata.war.strategic_phases import eyeops_is_due, eyeops_is_open

GmStep = Literal["start mission", "set scene", "start draft", "end mission", "downtime", "end downtime", "eyeops"]


def gm_step(state: State, table: Table) -> GmStep | None:
    if state.running or state.war.verdict != "open":
        return None
    if not state.in_play(table):
        return "end mission" if state.mission and state.mission.scenes else None
    if state.downtime:
        return "end downtime"
    if any(draft.death_squad for draft in state.drafts):
        return "start draft"
    if state.mission:
        return _in_a_mission(state, state.mission)
    if eyeops_is_open(state.war):
        return None
    if not state.rested:
        return "downtime"
    if state.war.block_war:
        return None
    return "eyeops" if eyeops_is_due(state.war) else "start mission"


def _in_a_mission(state: State, mission: Mission) -> GmStep:
    if mission.failed or mission.repelled:
        return "end mission"
    if mission.node is not None and not mission.scenes and not state.rested:
        return "downtime"  # in a Block War, the next move can be chosen before the last one's downtime
    if next_draft(state):
        return "start draft"
    if not mission.scenes or mission.kind == "offensive":
        return "set scene"
    return "downtime" if mission.kind == "plain" else "end mission"


def next_draft(state: State) -> Scene | None:
    """The death squads, or else the newest draft that is not saved for reuse."""
    unsaved = (draft for draft in reversed(state.drafts) if not draft.saved)
    return max(unsaved, key=lambda draft: draft.death_squad, default=None)
