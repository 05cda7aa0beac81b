"""Listen: before any roll, take a third die and keep the best two, for Exposure."""

from collections.abc import Sequence

LISTEN_EXPOSURE = 1


def dice_to_roll(*, listen: bool) -> int:
    return 3 if listen else 2


def best_two(faces: Sequence[int]) -> int:
    return sum(sorted(faces)[-2:])
