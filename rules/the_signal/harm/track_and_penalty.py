"""The harm track, and what being on it takes from a roll."""

from typing import get_args

from rules.core.events import Change
from rules.the_signal.characters.character import Character, Harm

HARM_TRACK: tuple[Harm, ...] = get_args(Harm)
HARM_PENALTY = -1
"""When the harm bears on the roll."""


def shift_harm(character: Character, steps: int) -> Change:
    before = character.harm
    character.harm = HARM_TRACK[min(HARM_TRACK.index(before) + steps, len(HARM_TRACK) - 1)]
    return Change(character.name, "harm", before, character.harm)
