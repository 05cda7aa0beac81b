"""A downtime ends when a GM says, at the next scene, or at the end of the next phase of the war."""

from rules.core.actions import Play
from rules.sigmata.downtime.invitations import cancel_request
from rules.sigmata.downtime.stoking import wrap_up
from rules.sigmata.state import State


def end_downtime(state: State, play: Play) -> None:
    if downtime := state.downtime:
        for invitation in list(downtime.invitations):
            cancel_request(state, invitation, "downtime is over", play)
        for talk in downtime.talks:
            wrap_up(state, talk, play)
        state.downtime = None
        play.note("Downtime is over.")


def end_phase(state: State, play: Play) -> None:
    """Each mission and EyeOps phase earns a downtime of its own, so one that is still open ends."""
    end_downtime(state, play)
    state.rested = False
