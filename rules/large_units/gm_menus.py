"""The GM's menus, between battles and during one."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Branch, Decision, Layout, Steps, choose, confirm, submenu
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.names import join
from rules.core.table import Table
from rules.large_units.actions import Context
from rules.large_units.battles.boarding import Board, parties, rigs
from rules.large_units.battles.individuals import MOST_INDIVIDUALS, Enlist, Leave
from rules.large_units.battles.rounds import (
    End,
    Join,
    NextRound,
    Start,
    Withdraw,
    free_to_withdraw,
    reserves,
    yet_to_act,
)
from rules.large_units.state import State
from rules.large_units.units.control import HandOver
from rules.large_units.units.creation import MOST_UNITS, Create, Remove
from rules.large_units.units.injuries import Rest, hurt_units
from rules.large_units.units.vulnerabilities import AddVulnerability


def between_battles_menu(state: State, table: Table) -> Iterator[Decision]:
    if not state.battle:
        steps, layout = partial(_between_battles, Context(state, table)), Layout(topic="muster", continues=True)
        advice = "" if state.units else "Make units for two sides, then begin a battle."
        yield Decision("units.muster", "Units and battles", table.gms, steps, suggests=advice, layout=layout)


def battle_menu(state: State, table: Table) -> Iterator[Decision]:
    if battle := state.battle:
        steps = partial(_in_battle, Context(state, table))
        yield Decision(f"units.{battle.id} direct", "Direct the battle", table.gms, steps, audience=GMS)


def _between_battles(context: Context) -> Steps:
    units = context.state.units
    sides = {units[name].side for name in reserves(context)}
    vulnerabilities = {name: form(AddVulnerability, context, "A vulnerability", unit=name) for name in units}
    rests = {name: Rest(unit=name) for name in hurt_units(context)}
    disbandings = {
        name: form(Remove, context, "Disband", f"{name} will leave the campaign.", unit=name) for name in units
    }
    branches: dict[str, Branch | None] = {
        "Make a unit": form(Create, context, "A unit") if len(units) < MOST_UNITS else None,
        "Begin a battle": form(Start, context, "A battle") if len(sides) > 1 else None,
        "Name a vulnerability": submenu("Of which unit?", vulnerabilities),
        "Hand over a unit": _hand_overs(context),
        "Rest a unit": submenu("Which gets all its Injuries back?", rests),
        "Disband a unit": submenu("Which unit?", disbandings),
    }
    return choose("What happens?", branches)


def _hand_overs(context: Context) -> Branch | None:
    units = (name for name in context.state.units if name not in context.state.transfers.loans)
    return submenu("Which unit?", {name: form(HandOver, context, "Hand it over", unit=name) for name in units})


def _in_battle(context: Context) -> Steps:
    battle, late = context.state.running, [each.name for each in yet_to_act(context.state)]
    people = battle.individuals
    joinings = {name: Join(unit=name) for name in reserves(context)}
    withdrawals = {name: Withdraw(unit=name) for name in free_to_withdraw(context)}
    boardings = {name: form(Board, context, "Boarding", unit=name) for name in parties(context) if rigs(context)}
    skipping = form(NextRound, context, "The next round", f"It goes on without {join(late)}.", skip=True)
    branches: dict[str, Branch | None] = {
        "Bring in a unit": submenu("Which unit joins?", joinings),
        "Withdraw a unit": submenu("Which unit withdraws?", withdrawals),
        "Hand over a unit": _hand_overs(context),
        "Boarding": submenu("Which party?", boardings),
        "Add an individual": form(Enlist, context, "An individual") if len(people) < MOST_INDIVIDUALS else None,
        "Change an individual": submenu("Who?", {name: form(Enlist, context, name, name=name) for name in people}),
        "Withdraw an individual": submenu("Who leaves?", {name: Leave(who=name) for name in people}),
        "Skip ahead": skipping if late else None,
        "Narrate the next round": None if late else form(NextRound, context, "The next round", skip=False),
        "End the battle": partial(confirm, f"Stop {battle.title} now?", "End it", End()),
    }
    return choose("What happens?", branches)
