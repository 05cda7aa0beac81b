"""What each Trick does once it is bought."""

from rules.core.actions import Play
from rules.large_units.state import Unit
from rules.large_units.tricks.costs_and_limits import (
    CRITICAL,
    DAMAGE,
    EVADE,
    FOG,
    HOSTILE,
    IDENTIFY,
    INTEL,
    MEND,
    REPAIR,
    TRICKS,
    VISUALS,
    HitsToDivide,
    Purchases,
)
from rules.large_units.units.injuries import add_levels, change_injuries, strike


def buy_tricks(play: Play, hits: HitsToDivide, bought: Purchases) -> None:
    unit = hits.unit
    if not bought:
        play.note("It buys nothing.")
    for name in (each for each in TRICKS if each in bought):
        _take_effect(play, hits, name, bought[name])
    unit.in_battle.roll = None
    if unresolved := hits.unresolved(bought):
        change_injuries(play, unit, -unresolved, "unresolved Complication")


def _take_effect(play: Play, hits: HitsToDivide, name: str, times: int) -> None:
    unit, target, cause = hits.unit, hits.target, describe_purchase(name, times)
    levels = {
        FOG: (target, "complication", times),
        VISUALS: (target, "visuals", times),
        EVADE: (unit, "evasion", times),
        INTEL: (unit, "visuals", -times),
    }
    if name in HOSTILE and not target.injuries:
        play.note(f"{cause} is not needed, since {target.name} is Taken Out.")
    elif name in levels:
        add_levels(play, *levels[name], cause)
    elif name in (DAMAGE, CRITICAL):
        strike(play, target, hits.roll.aim, times, cause)
    elif name == REPAIR:
        change_injuries(play, unit, times, cause)
    elif name == MEND:
        for _ in range(times):
            add_levels(play, unit, max(damage := unit.in_battle.systems, key=damage.__getitem__), -1, name)
    elif name == IDENTIFY:
        for found in [each for each in target.vulnerabilities if unit.name not in each.known][:times]:
            found.known[unit.name] = None
            play.note(f"It finds a vulnerability in {target.name}: {found.label}.", by=found.author)
    else:
        play.note(f"It buys off {times} Complication.")


def describe_purchase(name: str, times: int) -> str:
    return f"{name} ×{times}" if times > 1 else name


def expire_evasion(unit: Unit, enemies: list[Unit]) -> None:
    """A level of evasion ends once every enemy has acted against it."""
    remaining = {each.name: unit.evasion_against(each) for each in enemies}
    unit.in_battle.evasion = max(remaining.values(), default=0)
    unit.in_battle.evaded = {
        name: unit.in_battle.evasion - left for name, left in remaining.items() if left < unit.in_battle.evasion
    }
