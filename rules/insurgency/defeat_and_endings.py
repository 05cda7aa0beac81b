"""A faction's defeat, and the end of the insurgency."""

from rules.core.actions import Play
from rules.insurgency.factions.traits import break_off, outgrows
from rules.insurgency.stability import FULL_STABILITY
from rules.insurgency.state import TURNS_CHARTED, Insurgency, Outcome


def check_endings(play: Play, war: Insurgency) -> None:
    for faction in war.active:
        if not war.governs(faction) and not (faction.strength and faction.organization):
            faction.status = "defeated"
            play.headline(f"{faction.name} is {'defeated' if faction.strength else 'destroyed'}", "bad")
    for sub_faction in war.active:
        if sub_faction.parent and outgrows(war, sub_faction, war.factions[sub_faction.parent]):
            break_off(play, sub_faction)
    if war.turn and war.stability == FULL_STABILITY:
        finish(play, war, "order restored")
    elif war.turn and not war.insurgents:
        finish(play, war, "insurgents defeated")


def chart_turn(war: Insurgency) -> None:
    war.history = [*war.history, war.stability][-TURNS_CHARTED:]
    for faction in war.factions.values():
        if faction.status != "latent":
            faction.history = [*faction.history, faction.popularity][-TURNS_CHARTED:]


def finish(play: Play, war: Insurgency, outcome: Outcome) -> None:
    if war.queue:
        chart_turn(war)
    war.outcome, war.queue = outcome, []
    play.headline(f"{war.title} is over: {outcome}")
    if war.government:
        play.note(f"{war.government} governs. Stability {war.stability}, civilian casualties {war.casualties}.")
