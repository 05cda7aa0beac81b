"""How a roll looks."""

from bot.ui.events import line
from bot.ui.text import escape
from rules.the_signal.rolls.results import Totalled


@line.register
def _totalled(roll: Totalled) -> str:
    faces = [f"**{face}**" for face in roll.faces]
    if len(faces) > 2:  # in words, since a 4 looks the same struck through
        del faces[roll.faces.index(min(roll.faces))]
        faces.append(f"({min(roll.faces)} dropped)")
    terms = (f"{'−' if amount < 0 else '+'}{abs(amount)} {escape(source)}" for amount, source in roll.modifiers)
    return "\n".join([f"🎲 {' '.join(faces)}", *terms, f"Total **{roll.total}**"])
