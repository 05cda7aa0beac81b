"""How the dice and their sums look."""

from collections.abc import Sequence
from itertools import groupby

from bot.ui.events import line
from bot.ui.text import escape
from rules.core.names import count
from rules.sigmata.turns.scoring import BOTCH, SUCCESS, Score, Term
from rules.sigmata.turns.tactics import Progress


def _face(face: int) -> str:
    if face == BOTCH:
        return f"~~{face}~~"
    return f"**{face}**" if face >= SUCCESS else str(face)


def _sum(terms: Sequence[Term]) -> str:
    text = " ".join(f"{'−' if term.amount < 0 else '+'} {abs(term.amount)} {escape(term.source)}" for term in terms)
    return text.removeprefix("+ ")


@line.register
def _score(score: Score) -> str:
    pools = groupby(score.dice, key=lambda die: die.sides)
    dice = " · ".join(f"`d{sides}` {' '.join(_face(die.face) for die in pool)}" for sides, pool in pools)
    total = f"**{count(score.successes, 'success', 'successes').replace('-', '−')}**"
    if not score.dice:
        return f"{total} {escape(score.terms[0].source)}"
    return f"🎲 {dice}\n{total} = {_sum(score.terms)}" if len(score.terms) > 1 else f"🎲 {dice}\n{total}"


@line.register
def _progress(progress: Progress) -> str:
    total = f"**{progress.amount} progress**"
    return f"{total} = {_sum(progress.terms)}" if len(progress.terms) > 1 else total
