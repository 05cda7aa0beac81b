"""Work the Signal: its findings, and the Exposure of a miss."""

from rules.the_signal.moves.move import Move, Result

WORK_THE_SIGNAL = Move(
    "Work the Signal",
    "Pick apart a tape, a broadcast or an anomaly",
    results={
        "10+": Result("Two findings.", picks=2),
        "7–9": Result("One finding.", picks=1),
        "6−": Result("One finding, and the Signal finds you.", picks=1, exposure=1),
    },
    options=["Its effect on what is near", "Its source", "Its other listeners", "A safe copy or containment"],
)
