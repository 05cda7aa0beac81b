"""The book's moves, a file for each. Pull Strings, which has no roll, is in `pull_strings`."""

from collections.abc import Mapping
from typing import Literal

from rules.the_signal.moves.act_under_pressure import ACT_UNDER_PRESSURE
from rules.the_signal.moves.get_rough import GET_ROUGH
from rules.the_signal.moves.hold_steady import HOLD_STEADY
from rules.the_signal.moves.investigate import INVESTIGATE
from rules.the_signal.moves.move import Move
from rules.the_signal.moves.read_a_person import READ_A_PERSON
from rules.the_signal.moves.tradecraft import TRADECRAFT
from rules.the_signal.moves.work_the_signal import WORK_THE_SIGNAL

MoveKey = Literal["investigate", "read", "work", "tradecraft", "rough", "pressure", "steady"]
MOVES: Mapping[MoveKey, Move] = {
    "investigate": INVESTIGATE,
    "read": READ_A_PERSON,
    "work": WORK_THE_SIGNAL,
    "tradecraft": TRADECRAFT,
    "rough": GET_ROUGH,
    "pressure": ACT_UNDER_PRESSURE,
    "steady": HOLD_STEADY,
}
