"""Trading Places: in anarchy, the strongest faction becomes the government."""

from rules.core.actions import Play
from rules.core.events import Change
from rules.insurgency.actions.effects import change_stat
from rules.insurgency.dice import attempt, d100, roll_amount
from rules.insurgency.state import Insurgency


def trade_places(play: Play, war: Insurgency) -> None:
    if war.condition != "Anarchic":
        return
    total, working = roll_amount(play.dice, "2d10")
    play.note(f"🎲 Trading Places against Stability {war.stability}: {total} ({working})")
    if total <= war.stability:
        return
    claims = {}
    for faction in war.contenders:
        result = attempt(play, f"{faction.name}: Popularity", faction.popularity)
        claims[faction.name] = faction.strength * (100 + (result.margin if result.success else 0))
    play.note("Modified Strength: " + ", ".join(f"{name} {claim / 100:g}" for name, claim in claims.items()))
    old, war.government = war.factions[war.government], max(claims, key=claims.__getitem__)
    if war.governs(old):
        play.note(f"{old.name} holds on to power.")
        return
    play.change(Change("", "Government", old.name, war.government))
    if not war.factions[war.government].pro_government:  # the old order's friends are now the rebels
        for faction in war.active:
            faction.pro_government = war.governs(faction)
    change_stat(play, old, "visibility", d100(play.dice) - old.visibility, "d100")
