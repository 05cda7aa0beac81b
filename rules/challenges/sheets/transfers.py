"""Sheets changing hands."""

from rules.challenges.sheets.sheet import DEAD
from rules.challenges.state import ChallengeAction, State
from rules.core.actions import Play
from rules.core.transfers.roster import Roster


def _put_away(state: State, name: str, play: Play) -> None:
    state.remove(state.sheets[name])
    play.note(f"{name}'s sheet is put away, and any challenge that they were in is over.")


ROSTER = Roster[State](
    ChallengeAction.game,
    in_play=lambda state: {name: each for name, each in state.sheets.items() if not each.has(DEAD)},
    retire=_put_away,
    what="challenge sheet",
    retiring="Put away",
)
