"""The large-unit rules as one record, their fields, and what each viewer may know."""

from collections.abc import Iterator
from typing import Any

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.events import Viewer
from rules.core.fields import YES_NO, Field, NamedFields
from rules.core.game import Rules
from rules.core.names import unused
from rules.core.table import Table
from rules.core.transfers.game import with_transfers
from rules.large_units.actions import UnitAction
from rules.large_units.battles.individuals import individual_decisions, leave_decisions
from rules.large_units.battles.rounds import round_decisions, settle
from rules.large_units.battles.turns import turn_decisions
from rules.large_units.gm_menus import battle_menu, between_battles_menu
from rules.large_units.state import ADVANTAGE_RANGE, MOST_LEVELS, MOST_SYSTEM_DAMAGE, POOL_RANGE, SYSTEMS, State, Unit
from rules.large_units.units.control import ROSTER, hand_over_decisions
from rules.large_units.units.creation import PRESETS, RANGES
from rules.large_units.units.injuries import at_half_injuries
from rules.large_units.units.vulnerabilities import vulnerability_decisions


def decisions(state: State, table: Table) -> Iterator[Decision]:
    yield from turn_decisions(state, table)
    yield from vulnerability_decisions(state, table)
    yield from individual_decisions(state, table)
    yield from round_decisions(state, table)
    yield from between_battles_menu(state, table)


def extras(state: State, table: Table) -> Iterator[Decision]:
    yield from hand_over_decisions(state, table)
    yield from leave_decisions(state, table)
    yield from battle_menu(state, table)


def fields(state: State, _: int | None) -> dict[str, Field]:
    found = {f"house.units-{name}": field for name, field in _house(state)}
    for unit in state.units.values():
        found |= {f"units.{unit.name}.{name}": field for name, field in _unit(state, unit)}
    if battle := state.battle:
        found["battle.round"] = Field(battle, "round", range(1, 1000))
        for name, person in battle.individuals.items():
            found[f"battle.individuals.{name}.advantage"] = Field(person, "advantage", ADVANTAGE_RANGE)
            found[f"battle.individuals.{name}.acted"] = Field(person, "acted", YES_NO)
    return found


def _house(state: State) -> NamedFields:
    house = state.house
    for preset in PRESETS:
        yield preset, Field(house, preset, POOL_RANGE, about=f"The primary pool of a new {preset} unit.")
    yield "demoralized", Field(house, "demoralized", range(4), about="Difficulty that a Demoralized unit adds.")
    about = "How often Inflict Damage can be bought with no lead in Power."
    yield "least-damage", Field(house, "least_damage", range(2), about=about)


def _unit(state: State, unit: Unit) -> NamedFields:
    status, fielded = unit.in_battle, unit in state.fielded

    def update_demoralized(_: Play) -> None:
        status.demoralized = fielded and at_half_injuries(unit)

    for trait, span in RANGES.items():
        yield trait.replace("_", "-"), Field(unit, trait, span)
    yield "injuries", Field(unit, "injuries", range(unit.most_injuries + 1), then=update_demoralized)
    yield "status", Field(unit, "status", None, about="It follows from Injuries.")
    audience = unit.knows_vulnerabilities
    yield "vulnerabilities", Field(unit, "vulnerability_list", None, audience, "Use /unit vulnerability.")
    if not fielded:
        return
    for level in ("complication", "visuals", "evasion"):
        yield level, Field(status, level, range(MOST_LEVELS + 1))
    if unit.rig:
        for system in SYSTEMS:
            yield f"systems.{system}", Field(status, system, range(MOST_SYSTEM_DAMAGE + 1))
    if status.roll:
        yield "hits", Field(status.roll, "hits", range(2 * POOL_RANGE[-1] + 1))
    else:
        yield "acted", Field(status, "acted", YES_NO)


def view(state: State, viewer: Viewer) -> State:
    def as_seen(unit: Unit) -> Unit:
        known = [each for each in unit.vulnerabilities if each.known or unit.knows_vulnerabilities.includes(viewer)]
        return unit.model_copy(update={"vulnerabilities": known})

    return state.model_copy(update={"units": {name: as_seen(unit) for name, unit in state.units.items()}})


def forget(state: State, person: int) -> None:
    for unit in state.units.values():
        if unit.player == person:
            unit.player = None
        for each in (each for each in unit.vulnerabilities if each.author == person):
            each.name, each.author = unused("Weakness", (other.name for other in unit.vulnerabilities)), None
    if battle := state.battle:
        battle.individuals = {name: each for name, each in battle.individuals.items() if each.player != person}


def _rename_part(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 called `in_battle` "part"."""
    for unit in state.get("units", {}).values():
        unit["in_battle"] = unit.pop("part", {})
    return state


_OWN_RULES = Rules(
    key=UnitAction.game,
    title="Large Units",
    state=State,
    decisions=decisions,
    extras=extras,
    fields=fields,
    view=view,
    settle=settle,
    forget=forget,
    upgrades=[_rename_part],
    running=lambda state: [state.battle] if state.battle else [],
)
RULES = with_transfers(_OWN_RULES, ROSTER)
