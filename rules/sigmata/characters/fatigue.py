"""Fatigue: how much a character can carry, and when it wears off."""

from rules.core.actions import Play
from rules.sigmata.characters.character import Character

MOST_FATIGUE = 10
SCENE_RECOVERY = 5


def too_tired(character: Character, cost: int, what: str) -> str | None:
    if character.fatigue + cost <= MOST_FATIGUE:
        return None
    return f"{what} costs {cost} fatigue, and {character.handle} already has {character.fatigue} of {MOST_FATIGUE}."


def recover_after_scene(character: Character, play: Play) -> None:
    character.add_fatigue(-SCENE_RECOVERY, play, "recovery")


def rest_after_mission(character: Character, play: Play) -> None:
    character.add_fatigue(-character.fatigue, play, "rest")
