"""The order in which factions act, and the time of each action."""

from rules.core.dice import Dice

FIRST_HOUR = 7
LAST_HOUR = 47


def place_in_turn(popularity: int, *, governs: bool) -> tuple[bool, int]:
    """A sort key: the government first, then the most popular."""
    return not governs, -popularity


def next_hour(dice: Dice, latest: int | None) -> int:
    """Counted from the turn's first midnight. `latest` is none for the first action."""
    face = dice.roll(10).face
    return FIRST_HOUR + face - 5 if latest is None else min(latest + face, LAST_HOUR)
