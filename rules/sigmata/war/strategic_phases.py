"""The cycle of the war: a Regime Action, a Resistance Action, then the EyeOps phase."""

from rules.core.actions import Play
from rules.core.events import Ping
from rules.sigmata.state import Mission
from rules.sigmata.war.state import War

MISSION_NAMES = {
    "plain": "Mission",
    "regime": "Regime Action",
    "resistance": "Resistance Action",
    "favor": "Favor",
    "fallout": "Fallout",
    "move": "Resistance move",
    "offensive": "Full offensive",
}


def mission_title(war: War, mission: Mission) -> str:
    if mission.faction:
        return faction_mission_title(war, mission.faction, mission.kind)
    if mission.node is not None and war.city:
        return f"{MISSION_NAMES[mission.kind]} on {war.city.nodes[mission.node]}"
    return MISSION_NAMES[mission.kind]


def faction_mission_title(war: War, faction: str, kind: str) -> str:
    name = "The Great Betrayal" if kind == "fallout" and war.outlook == "imminent victory" else MISSION_NAMES[kind]
    return f"{name}: {war.factions[faction].name}"


def awaits_resistance_move(war: War) -> bool:
    """Until the Resistance has made its EyeOps move, the Party may yet replace the Regime Action."""
    return bool(war.eyeops and not war.eyeops.resistance)


def eyeops_is_open(war: War) -> bool:
    return awaits_resistance_move(war) or bool(war.eyeops and (war.eyeops.checked or war.eyeops.offers))


def eyeops_is_due(war: War) -> bool:
    return not (war.schedule or war.picked_mission)


def cycle_key(war: War) -> str:
    """For the keys of decisions that last until the cycle moves on."""
    return f"{war.schedule} {war.eyeops and (war.eyeops.id, war.picked_mission)}"


def next_phase(war: War) -> str:
    if eyeops_is_open(war):
        return "the Resistance's EyeOps move" if awaits_resistance_move(war) else "Favors or Fallout"
    if war.picked_mission:
        return faction_mission_title(war, *war.picked_mission)
    return MISSION_NAMES[war.schedule[0]] if war.schedule else "EyeOps phase"


def announce_next_phase(war: War, play: Play) -> None:
    """Say what comes next. The last step of an EyeOps phase may be a player's, so the GMs are called."""
    play.note(f"Next: {next_phase(war)}.")
    if not eyeops_is_open(war):
        play.tell(Ping(tuple(play.table.gms)))
