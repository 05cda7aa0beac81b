"""Micro, low, normal and high gravity, and what each does to Move."""

from rules.challenges.sheets.sheet import Sheet

MICRO, LOW, HIGH = 0.1, 0.5, 1.2
GRAVITY = {
    "micro": "Move is halved. Leaps need a test, and recoil or a big movement leaves the untethered Prone.",
    "low": "Move and jumps are doubled, and falls count as half as far.",
    "normal": "No special rules apply.",
    "high": "Every test has a bane, and Move drops. Exertion tires, and 5 g or more crushes.",
}


def gravity_band(gravity: float) -> str:
    return "micro" if gravity < MICRO else "low" if gravity < LOW else "normal" if gravity < HIGH else "high"


def suffers_high_gravity(sheet: Sheet, gravity: float) -> bool:
    return gravity_band(gravity) == "high" and not sheet.adapted


def move_in(sheet: Sheet, gravity: float) -> int:
    """Move, in this gravity."""
    if suffers_high_gravity(sheet, gravity):
        return max(0, sheet.move - 1 - int(gravity - 1))
    return {"micro": sheet.move // 2, "low": sheet.move * 2}.get(gravity_band(gravity), sheet.move)
