"""What is added to the dice: tags, an Assist, harm and a Trust token."""

from typing import NamedTuple

from rules.the_signal.harm.track_and_penalty import HARM_PENALTY
from rules.the_signal.moves.assist import ASSIST_BONUS

MOST_FROM_TAGS = 2


class Modifier(NamedTuple):
    amount: int
    source: str
    is_tags: bool = False


def modifiers_from(tags: list[str], helper: str | None, token: int, *, harm: bool) -> list[Modifier]:
    found = [
        Modifier(min(len(tags), MOST_FROM_TAGS), "; ".join(tags), is_tags=True),
        Modifier(ASSIST_BONUS if helper else 0, f"{helper} assists"),
        Modifier(HARM_PENALTY if harm else 0, "harm"),
        Modifier(token, "Trust"),
    ]
    return [each for each in found if each.amount]
