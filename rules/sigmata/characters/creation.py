"""The rules for creating a Receiver or a Partisan: tactic ratings, and how many of each thing they start with."""

from collections.abc import Collection

from pydantic import AfterValidator

from rules.core.errors import refuse_if
from rules.core.names import count, join
from rules.sigmata.turns.tactic_names import APPROACHES, TACTICS, of_approach

STARTING_RATINGS = [4, 4, 3, 2]
STARTING_PICKS = 3
"""Of peripherals, of blades or trainings, and of subroutines or talents."""
STARTING_LIBRARIES = 1


def check_starting_ratings(ratings: dict[str, int]) -> dict[str, int]:
    """Each approach's three tactics share a rating, and one point may then be moved between two of them."""
    problems = [f"“{name[:40]}” is not a tactic." for name in ratings if name not in TACTICS]
    if missing := [tactic for tactic in TACTICS if tactic not in ratings]:
        problems.append(f"Give a rating to {join(missing)}.")
    bases = []
    for approach in APPROACHES:
        if not set(missing).isdisjoint(tactics := of_approach(approach)):
            continue
        low, base, high = sorted(ratings[tactic] for tactic in tactics)
        if (low, high) in ((base, base), (base - 1, base + 1)):
            bases.append(base)
        else:
            problems.append(
                f"{join(tactics).capitalize()} are {join(str(ratings[t]) for t in tactics)}. They must be"
                " equal, or have one point moved from one to another, as in 5, 3 and 4."
            )
    if any(bases.count(base) > STARTING_RATINGS.count(base) for base in bases):
        problems.append(
            "Before any point is moved, the four groups are rated 4, 4, 3 and 2."
            f" Here they come to {join(map(str, sorted(bases, reverse=True)))}."
        )
    refuse_if("\n".join(problems))
    return ratings


def miscount(items: Collection[object], wanted: int, word: str) -> str | None:
    return None if len(items) == wanted else f"A new character has {count(wanted, word)}, not {len(items)}."


def exactly(wanted: int, word: str) -> AfterValidator:
    def check(items: Collection[object]) -> Collection[object]:
        refuse_if(miscount(items, wanted, word))
        return items

    return AfterValidator(check)
