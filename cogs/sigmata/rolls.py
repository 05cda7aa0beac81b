"""How the dice and their sums look."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bot.ui.events import line
from bot.ui.post import Post, Section
from bot.ui.text import escape
from rules.core.names import count
from rules.sigmata.odds import successes
from rules.sigmata.scoring import BOTCH, SUCCESS, Progress, Score, Term
from rules.sigmata.state import State
from rules.sigmata.tactics import TACTICS, of_scene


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


def odds(view: State, handle: str) -> Post:
    character = view.characters[handle]
    scene = view.scene_of(character)
    sections = []
    for tactic in of_scene(scene.kind).values() if scene else TACTICS:
        chances: Counter[str] = Counter()
        for net, chance in successes(character, tactic).items():
            chances[Score([], [Term(net, "")]).outcome.name] += chance  # type: ignore[assignment]
        sections.append(Section(tactic.title(), "\n".join(f"{name}: {float(p):.1%}" for name, p in chances.items())))
    return Post(title=f"Odds for {escape(handle)}", sections=sections)
