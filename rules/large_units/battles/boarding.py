"""Boarding a rig, and aiming at what is inside it.

The book has boarders act on the enemy rig's turn. Here units act in any order, so that no post waits for another.
"""

from collections.abc import Iterable
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import find, spell
from rules.large_units.actions import Context, GmAction
from rules.large_units.state import AIMS, MOST_SYSTEM_DAMAGE, OPERATORS, SYSTEMS, State, Unit

INSIDE_DURABILITY = 1
AIM_LABEL = "The part of the rig to attack, if aboard"


def read_aim(typed: str | None, attacker: str, aboard: str, target: Unit) -> str:
    if not typed:
        return ""
    if aboard != target.name:
        raise RuleError(f"{attacker} is not aboard {target.name}, so cannot reach its systems.")
    return spell(typed, AIMS, "a part of a rig")


def rig_named(state: State, typed: str) -> Unit:
    if not (rig := state.fighter(typed)).rig:
        raise RuleError(f"{rig.name} is not a rig, so it cannot be boarded.")
    return rig


def parties(context: Context) -> list[str]:
    return [each.name for each in context.state.standing if not each.rig]


def rigs(context: Context) -> list[str]:
    return [each.name for each in context.state.standing if each.rig]


def aims(context: Context, aboard: Iterable[str]) -> list[Option[str]]:
    """`aboard` has the rig that each possible attacker is aboard."""
    boarded = [name for name in aboard if name]
    if not (rig := find(context.given.get("target") or next(iter(boarded), ""), boarded)):
        return []
    systems = [
        Option(name, name.title(), f"Damage adds difficulty to {SYSTEMS[name]}: {damage} of {MOST_SYSTEM_DAMAGE}")
        for name, damage in context.state.units[rig].in_battle.systems.items()
    ]
    return [*systems, Option(OPERATORS, OPERATORS.title(), "Damage is a Complication on its next roll")]


class Board(GmAction):
    unit: Annotated[str, Input("Which boarding party", parties, first=True)]
    rig: Annotated[str | None, Input("Which rig; none if not given", rigs, skip="No rig")] = None

    def apply(self, state: State, play: Play) -> None:
        party = state.fighter(self.unit)
        if party.rig:
            raise RuleError(f"{party.name} is a rig, not a boarding party.")
        party.in_battle.aboard = rig_named(state, self.rig).name if self.rig else ""
        play.note(f"{party.name} is {f'aboard {party.in_battle.aboard}' if self.rig else 'aboard no rig'}.")
