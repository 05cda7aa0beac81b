"""Stability: its starting roll, and the condition that it leaves the society in."""

from rules.core.actions import Play
from rules.insurgency.dice import d100

FULL_STABILITY = 100  # which ends the insurgency
CONDITIONS = {"Stable": 70, "Unstable": 40, "Anarchic": 0}  # the least Stability of each


def condition_at(stability: int) -> str:
    return next(name for name, least in CONDITIONS.items() if stability >= least)


def roll_stability(play: Play, *, easier: bool) -> int:
    faces = [d100(play.dice) for _ in range(2 if easier else 3)]
    play.note(f"🎲 The highest of {' '.join(map(str, faces))}")
    return max(faces)
