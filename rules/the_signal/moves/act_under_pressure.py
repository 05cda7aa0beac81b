"""Act Under Pressure: what each tier brings."""

from rules.the_signal.moves.move import Move, Result

ACT_UNDER_PRESSURE = Move(
    "Act Under Pressure",
    "Take a risk in the middle of a crisis",
    results={
        "10+": Result("You manage it."),
        "7–9": Result("You falter.", for_gm="What lesser result, bargain or dilemma is on offer?"),
        "6−": Result("It fails.", for_gm="How does it go wrong?"),
    },
)
