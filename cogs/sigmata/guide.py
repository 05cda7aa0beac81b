"""The next step in a SIGMATA campaign, for someone whom play is not waiting for."""

from bot.ui.text import bold, escape
from rules.core.events import Viewer
from rules.sigmata.state import State


def next_step(view: State, viewer: Viewer) -> str:
    return _for_a_gm(view) if viewer.gm else _for_a_player(view, viewer.id)


def _for_a_gm(view: State) -> str:
    if not view.active:
        return "Have each player make a character with `/character create`, `quick` or `import`."
    if view.running:
        return "The players are acting, and I will ping you when the round is over. `/gm set` corrects any number."
    if draft := next((each for each in reversed(view.drafts) if not each.saved), None):
        step = f"Add {escape(lacking)}." if (lacking := draft.lacks()) else "Begin it with `/scene start`."
        return f"{bold(draft.title)} is a draft that only GMs see. {step}"
    if view.mission and view.mission.scenes:
        return "Set the mission's next scene, or finish it with `/mission end`."
    return "Set a scene with `/scene combat`, `/scene evasion` or `/scene intrigue`. Only GMs see it until it starts."


def _for_a_player(view: State, player: int) -> str:
    if not (mine := view.played_by(player)):
        return "Make a character: `/character quick` gives you one at once, and `/character create` guides you."
    if any(other is not each and other.handle not in each.relationships for each in mine for other in view.active):
        return "Say what the others are to your character, with `/relationship set` or the button below."
    if view.downtime:
        return "It is downtime: you may ask someone for a scene with `/downtime stoke`."
    return "Sit tight: I will ping you when it is your turn."
