"""What /rules says about THE SIGNAL."""

from functools import cache

from rules.core.files import packaged
from rules.the_signal.moves import MOVES
from rules.the_signal.moves.move import Move
from rules.the_signal.state import State


@cache
def _terms() -> dict[str, str]:
    terms: dict[str, str] = packaged(__package__, "glossary.yaml")
    return terms


def _entry(move: Move) -> str:
    results = (f"{tier}: {result.text} {result.for_gm}".strip() for tier, result in move.results.items())
    marks = [f"A miss marks {result.exposure} Exposure." for result in move.results.values() if result.exposure]
    return "\n".join([f"{move.when}.", *results, *marks, *(f"• {option}" for option in move.options)])


def glossary(view: State) -> dict[str, str]:
    terms = {term: text.format(house=view.house) for term, text in _terms().items()}
    return {move.title: _entry(move) for move in MOVES.values()} | terms
