"""Assist: a helper adds to a roll, and shares its consequences. The action is in `rolls/assisting.py`."""

ASSIST_BONUS = 1


def who_bears_the_consequences(roller: str, helper: str | None) -> list[str]:
    return [roller, helper] if helper else [roller]
