"""Hold Steady: what it costs to waver."""

from rules.the_signal.moves.move import Move, Result

FREEZE, MARK_EXPOSURE, MARK_SHAKEN = "Freeze", "Mark Exposure", "Mark Shaken"
WHAT_EACH_COSTS = {
    FREEZE: "you miss your next chance to act",
    MARK_EXPOSURE: "it rises by 1",
    MARK_SHAKEN: "−1 when nerve matters, until you rest",
}

HOLD_STEADY = Move(
    "Hold Steady",
    "Stand your ground before the impossible",
    results={
        "10+": Result("Your nerve holds."),
        "7–9": Result("It costs you one thing.", picks=1),
        "6−": Result("It gets into you, and costs one thing more.", picks=1, exposure=1),
    },
    options=[FREEZE, MARK_EXPOSURE, MARK_SHAKEN],
    kind="costs",
)
