"""The steps of the Signal Wars Tracker, and what each means for subroutines: dirty, jammed, down and the rest."""

from typing import Literal, get_args

Step = Literal["abort", "down", "jammed", "dirty", "up", "surge"]
STEPS: tuple[Step, ...] = get_args(Step)

MEANING: dict[Step, str] = {
    "surge": "Subroutines are online. Each surge lifts 3 fatigue from every Receiver.",
    "up": "Subroutines are online.",
    "dirty": "Subroutines are online, at 1 more fatigue each.",
    "jammed": "Subroutines are offline. There is still time to get away clean.",
    "down": "Subroutines are offline, and death squads are on their way.",
    "abort": "The death squads are here, and the mission has failed.",
}


def subroutines_online(step: Step | Literal["off"]) -> bool:
    return step in ("dirty", "up", "surge")


def extra_subroutine_fatigue(step: Step | Literal["off"]) -> int:
    return 1 if step == "dirty" else 0
