"""Tradecraft: what each tier brings."""

from rules.the_signal.moves.move import Move, Result

TRADECRAFT = Move(
    "Tradecraft",
    "Deceive, shadow, break in or go unseen",
    results={
        "10+": Result("Done, and unnoticed."),
        "7–9": Result("Done, but not cleanly.", for_gm="Is there a trace, a delay or a suspicion?"),
        "6−": Result("It is blown.", for_gm="Caught, compromised, or worse?"),
    },
)
