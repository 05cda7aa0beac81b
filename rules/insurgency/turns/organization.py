"""The Organization test that a faction must pass to act in a turn."""

from rules.core.actions import Play
from rules.insurgency.actions.effects import apply_effects
from rules.insurgency.actions.publicity import general_publicity
from rules.insurgency.dice import attempt
from rules.insurgency.state import Faction, Insurgency, QueuedStep
from rules.insurgency.turns.order_and_time import next_hour


def announce_time(play: Play, war: Insurgency, who: str) -> None:
    war.hour = next_hour(play.dice, war.hour)
    play.headline(f"Day {2 * war.turn - 1 + war.hour // 24}, {war.hour % 24:02}:00 · {who}")


def roll_organization(play: Play, war: Insurgency, faction: Faction) -> None:
    announce_time(play, war, faction.name)
    result = attempt(play, "Organization", faction.organization)
    if result.success:
        war.queue.insert(0, QueuedStep(step="act", faction=faction.name))
        if result.critical:
            play.note("It earns a second action, after the other factions.")
            war.queue.insert(war.queue.index(QueuedStep(step="unrest")), QueuedStep(step="again", faction=faction.name))
        return
    play.note("It cannot act.")
    if result.critical:
        apply_effects(play, war, faction, [["1d10/2", "-organization"]])
    general_publicity(play, war, faction)
