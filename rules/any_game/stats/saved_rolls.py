"""Stats whose values are dice notation."""

from collections.abc import Iterator
from contextlib import suppress

from rules.any_game.state import Character
from rules.any_game.stats.numbers_and_tracks import amount_of
from rules.core.errors import RuleError
from rules.core.notation import LONGEST, looks_like_dice, read


def saved_rolls(character: Character) -> Iterator[str]:
    """The names that roll dice."""
    stats = character.for_dice
    for name, value in stats.items():
        if isinstance(value, str) and looks_like_dice(value, stats):
            with suppress(RuleError):
                if any(roll.expression.cost and name in roll.stats for roll in read(name, stats)):
                    yield name


def broken_rolls(character: Character) -> dict[str, str]:
    """Why each value that is meant as a roll cannot be rolled. One in quotes is text."""
    stats, found = character.for_dice, {}
    for name, value in character.all_stats.items():
        is_text = value.startswith(tuple("\"“„'‘")) or len(value) > LONGEST
        if not (is_text or amount_of(value)) and looks_like_dice(value):
            try:
                read(value, stats)
            except RuleError as error:
                found[name] = str(error)
    return found
