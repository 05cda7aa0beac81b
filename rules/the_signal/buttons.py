"""Where THE SIGNAL's buttons go: on the case board, on the GMs' desk, or in a player's own turn."""

from typing import Any

from rules.core.decisions import Branch, Decision, Layout
from rules.core.events import GMS
from rules.the_signal.actions import Context
from rules.the_signal.characters.character import Character

CASE_BOARD = 1
ON_CASE_BOARD = Layout(board=CASE_BOARD)
DESK = "desk"
Branches = dict[str, Branch]


def for_player(character: Character, key: str, label: str, steps: Branch, **more: Any) -> Decision:
    """Something for a character's player, which only they and the GMs know of."""
    return Decision(key, label, [character.player], steps, audience=character.player_and_gms, **more)


def own_decision(context: Context, character: Character, label: str, steps: Branch, **more: Any) -> Decision:
    """Something a player may do at any time. It is private, since being able to can depend on a secret."""
    named = f"{label}: {character.name}" if len(context.state.played_by(character.player)) > 1 else label
    return for_player(character, f"{label} {character.name}", named, steps, **more)


def for_gms(context: Context, key: str, label: str, steps: Branch, waits: str = "") -> Decision:
    """Something on the GMs' desk."""
    return Decision(key, label, context.table.gms, steps, waits=waits, audience=GMS, layout=Layout(topic=DESK))


def gm_tool(context: Context, label: str, steps: Branch, **more: Any) -> Decision:
    """Something a GM may do at any time."""
    return Decision(label, label, context.table.gms, steps, audience=GMS, **more)
