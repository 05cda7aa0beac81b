"""A faction's statistics, and the range of each."""

from rules.core.files import packaged

STEP = 10  # what one point of Loyalty or Security in the book moves it by
RANGES = {
    "popularity": range(100),
    "strength": range(1000),
    "organization": range(100),
    "equipment": range(100),
    "visibility": range(100),
    "loyalty": range(-30, 31, STEP),
    "security": range(-30, 31, STEP),
}
EQUIPMENT: dict[str, str] = packaged(__package__, "equipment_levels.yaml")


def equipment_level(equipment: int) -> str:
    return list(EQUIPMENT)[equipment // 20]
