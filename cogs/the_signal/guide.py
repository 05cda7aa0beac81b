"""What /help and /rules say about THE SIGNAL."""

from functools import cache
from importlib.resources import files

import yaml

from rules.core.events import Viewer
from rules.the_signal.moves import MOVES, Move
from rules.the_signal.state import State


def next_step(view: State, viewer: Viewer) -> str:
    if viewer.gm:
        if not view.active:
            return (
                "Ask your players for characters: `/character create` guides them, and `/character quick` is instant."
            )
        if not view.in_chapter:
            return "When everyone is ready, begin a chapter with `/chapter start`. `/desk` shows your private business."
        return "Tell the story, and call for rolls with `/move call`. `/chapter end` begins downtime."
    if not (mine := view.played_by(viewer.id)):
        return "Make a character with `/character create`, or take a ready-made one with `/character quick`."
    if not view.downtime:
        return "Write what your character does. When it is uncertain, use `/move` or **Make a move** below."
    if all(each.took_downtime for each in mine):
        return "Play freely until the next chapter. `/chapter develop` changes a tag."
    return "It is downtime: you may take one action, under a cover story, with the **Downtime** button below."


@cache
def _terms() -> dict[str, str]:
    terms: dict[str, str] = yaml.safe_load((files(__package__) / "glossary.yaml").read_bytes())
    return terms


def _entry(move: Move) -> str:
    results = (f"{tier}: {result.text} {result.for_gm}".strip() for tier, result in move.results.items())
    marks = [f"A miss marks {result.exposure} Exposure." for result in move.results.values() if result.exposure]
    return "\n".join([f"{move.when}.", *results, *marks, *(f"• {option}" for option in move.options)])


def glossary(view: State) -> dict[str, str]:
    terms = {term: text.format(house=view.house) for term, text in _terms().items()}
    return {move.title: _entry(move) for move in MOVES.values()} | terms
