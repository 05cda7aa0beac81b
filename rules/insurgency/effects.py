"""Moving statistics, and what follows when one reaches its end."""

from collections.abc import Mapping

from rules.core.actions import Play
from rules.core.events import Change
from rules.insurgency import percentile
from rules.insurgency.catalogue import Effects
from rules.insurgency.state import RANGES, SOCIETY_RANGES, TURNS_CHARTED, Faction, Insurgency, Outcome

WING_STATS = ("strength", "organization", "visibility")


def shift(play: Play, owner: Faction | Insurgency, stat: str, steps: int, cause: str = "") -> None:
    span, before = (RANGES | SOCIETY_RANGES)[stat], getattr(owner, stat)
    after = max(span[0], min(span[-1], before + steps * span.step))
    if isinstance(owner, Faction):
        setattr(owner, stat, after)
        play.change(Change(owner.name, stat.title(), before, after, cause), owner.audience)
    else:
        condition = owner.condition
        setattr(owner, stat, after)
        play.change(Change("", "Civilian casualties" if stat == "casualties" else "Stability", before, after, cause))
        play.change(Change("", "The society is", condition, owner.condition))


def bring_about(
    play: Play,
    war: Insurgency,
    actor: Faction,
    effects: Effects,
    *,
    target: Faction | None = None,
    times: Mapping[str, int] = {},
    plus: int = 0,
) -> None:
    """`times` multiplies each change that it names, as the catalogue spells it."""
    for amount, *changes in effects:
        number, working = percentile.roll(play.dice, amount)
        for change in changes:
            whose, _, stat = change[1:].rpartition(".")
            owner = war if stat in SOCIETY_RANGES else target if whose and target else actor
            if stat == "visibility" and isinstance(owner, Faction) and war.governs(owner):
                continue
            factor = times.get(change, 1)
            causes = [working, f"streak +{plus}" if plus else "", f"×{factor}" if factor > 1 else ""]
            cause = ", ".join(filter(None, causes))
            shift(play, owner, stat, (number + plus) * factor * (1 if change[0] == "+" else -1), cause)


def take_stock(play: Play, war: Insurgency) -> None:
    """Defeats, schisms, and the end of the insurgency."""
    for faction in war.active:
        if not war.governs(faction) and not (faction.strength and faction.organization):
            faction.status = "defeated"
            play.headline(f"{faction.name} is {'defeated' if faction.strength else 'destroyed'}", "bad")
    for wing in war.active:
        if wing.parent and _outgrows(war, wing, war.factions[wing.parent]):
            break_off(play, wing)
    if war.turn and war.stability == 100:
        finish(play, war, "order restored")
    elif war.turn and not war.insurgents:
        finish(play, war, "insurgents defeated")


def _outgrows(war: Insurgency, wing: Faction, parent: Faction) -> bool:
    compared = (stat for stat in WING_STATS if stat != "visibility" or not war.governs(parent))
    return parent.status != "active" or any(getattr(wing, stat) > getattr(parent, stat) for stat in compared)


def break_off(play: Play, wing: Faction) -> None:
    play.note(f"{wing.name} breaks off from {wing.parent}.")
    wing.parent = ""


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
