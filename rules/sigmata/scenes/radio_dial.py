"""The radio dial, which turns progress into hits in every kind of scene."""

DIAL = 20
HIT_EVERY = 5


def hits_for(dial: int, progress: int) -> int:
    """The hits that the dial would land on or pass."""
    return (dial % HIT_EVERY + progress) // HIT_EVERY


def turned(dial: int, progress: int) -> int:
    """Where the marker stops. After 20 comes 1."""
    return (dial + progress - 1) % DIAL + 1
