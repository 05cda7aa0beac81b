"""How a roll looks."""

from bot.ui.events import line
from bot.ui.text import escape
from rules.core.references import credit
from rules.the_signal.rolls.modifiers import Modifier
from rules.the_signal.rolls.results import Totalled


@line.register
def _totalled(roll: Totalled) -> str:
    faces = [f"**{face}**" for face in roll.faces]
    if len(faces) > 2:  # in words, since a 4 looks the same struck through
        del faces[roll.faces.index(min(roll.faces))]
        faces.append(f"({min(roll.faces)} dropped)")
    terms = (_term(each, roll.player) for each in roll.modifiers)
    return "\n".join([f"🎲 {' '.join(faces)}", *terms, f"Total **{roll.total}**"])


def _term(modifier: Modifier, player: int) -> str:
    term = f"{'−' if modifier.amount < 0 else '+'}{abs(modifier.amount)} {escape(modifier.source)}"
    return term + credit(player) if modifier.is_tags else term
