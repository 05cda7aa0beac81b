"""Get Rough: its advantages, and the harm of a miss."""

from rules.the_signal.moves.move import Move, Result

UNHURT = "Come out unhurt"

GET_ROUGH = Move(
    "Get Rough",
    "Settle it by force",
    results={
        "10+": Result("Two advantages.", picks=2),
        "7–9": Result("One advantage.", picks=1),
        "6−": Result("You are harmed, and it gets worse.", harm=1, for_gm="How does it escalate?"),
    },
    options=[UNHURT, "Keep it quiet", "Get what you wanted", "Keep them down"],
)
