"""A number as a row of filled and empty marks."""


def track(filled: int, length: int, full: str = "▰", empty: str = "▱") -> str:
    return full * min(filled, length) + empty * (length - filled)


def pips(filled: int, length: int) -> str:
    return track(filled, length, "●", "○")
