"""Injuries: taking damage, becoming Demoralized or Taken Out, and resting."""

from typing import Annotated

from rules.core.actions import Play
from rules.core.events import Change
from rules.core.inputs import Input
from rules.core.names import count
from rules.large_units.actions import Context, GmAction, out_of_battle
from rules.large_units.state import LEVELS, MOST_LEVELS, MOST_SYSTEM_DAMAGE, OPERATORS, SYSTEMS, State, Unit


def add_levels(play: Play, unit: Unit, what: str, levels: int, cause: str) -> None:
    before = getattr(unit.in_battle, what)
    after = max(0, min(before + levels, MOST_SYSTEM_DAMAGE if what in SYSTEMS else MOST_LEVELS))
    setattr(unit.in_battle, what, after)
    play.change(Change(unit.name, LEVELS[what], before, after, cause))
    if levels and after == before:
        play.note(f"{unit.name}: {LEVELS[what]} stays at {after} ({cause}).")


def at_half_injuries(unit: Unit) -> bool:
    """Damage that leaves a unit here makes it Demoralized, for as long as it stays here."""
    return 0 < unit.injuries <= unit.most_injuries // 2


def change_injuries(play: Play, unit: Unit, by: int, cause: str = "") -> None:
    before, status = unit.injuries, unit.status
    unit.injuries = max(0, min(before + by, unit.most_injuries))
    unit.in_battle.demoralized = at_half_injuries(unit) and (unit.in_battle.demoralized or by < 0)
    play.change(Change(unit.name, "Injuries left", before, unit.injuries, cause))
    play.change(Change(unit.name, "is", status, unit.status))


def strike(play: Play, target: Unit, aim: str, damage: int, cause: str) -> None:
    if aim == OPERATORS:
        add_levels(play, target, "complication", damage, f"{cause}, on its operators")
    elif aim:
        add_levels(play, target, aim, damage, cause)
    else:
        change_injuries(play, target, -damage, cause)


def hurt_units(context: Context) -> list[str]:
    return [name for name, each in context.state.units.items() if each.injuries < each.most_injuries]


class Rest(GmAction):
    unit: Annotated[str, Input("Which unit", hurt_units)]

    def apply(self, state: State, play: Play) -> None:
        unit = out_of_battle(state, self.unit, "There it recovers by Repair and Bolster.")
        play.headline(f"{unit.name} is back to its {count(unit.most_injuries, 'Injury', 'Injuries')}")
        change_injuries(play, unit, unit.most_injuries)
