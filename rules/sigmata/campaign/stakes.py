"""What a mission wins or loses."""

from rules.core.actions import Play
from rules.sigmata.state import State


def fail_mission(state: State, play: Play) -> None:
    """The mission is lost at once, though there may be fighting left to do."""
    if state.mission and not state.mission.failed:
        state.mission.failed = True
        play.note("The mission has failed.")
