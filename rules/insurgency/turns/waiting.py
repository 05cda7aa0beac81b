"""What a turn is waiting for."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.insurgency.state import Faction, State

AWAITED = {
    "act": "to choose an action",
    "rally": "to join the demonstration or stay out",
    "mission": "to run a mission",
}


def awaited_faction(state: State, play: Play, step: str) -> Faction:
    war = state.running
    if not war.queue:
        raise RuleError("No turn is under way. A GM starts the next with /insurgency turn.")
    queued = war.queue[0]
    faction = war.factions[queued.faction]
    if queued.step != step or not (play.by_gm or play.actor == faction.player):
        raise RuleError(f"The turn is waiting for {faction.name} {AWAITED[queued.step]}.")
    if step != "mission":  # its result is the GM's to enter
        play.use(faction.name, faction.player)
    play.place = war.channel
    return faction
