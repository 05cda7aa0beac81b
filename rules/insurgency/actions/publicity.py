"""Visibility tests: after an action, and for those who take none."""

from rules.core.actions import Play
from rules.insurgency.actions.effects import apply_effects, change_stat
from rules.insurgency.dice import attempt
from rules.insurgency.state import Faction, Insurgency

GENERAL_PUBLICITY = -10


def publicity(play: Play, war: Insurgency, faction: Faction) -> int:
    """Gives what the action's results are multiplied by."""
    if war.governs(faction):
        return 1
    result = attempt(play, "Visibility", faction.visibility)
    if result.critical:
        change_stat(play, faction, "strength", 2 if result.success else -2, "publicity")
    if result.success:
        play.note("Publicity doubles the results.")
    return 2 if result.success else 1


def general_publicity(play: Play, war: Insurgency, faction: Faction) -> None:
    """For those who take no action."""
    if war.governs(faction):
        return
    result = attempt(play, "General publicity", faction.visibility, GENERAL_PUBLICITY)
    sign, plain, wide = ("+", "1", "1d10/2") if result.success else ("-", "1d10/2", "1d10")
    effects = [[wide if result.excellent_or_severe else plain, f"{sign}visibility"]]
    if result.critical:
        effects.append(["1d10/2", f"{sign}popularity"])
    apply_effects(play, war, faction, effects)
