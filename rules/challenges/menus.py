"""A player's menu and the GM's, which lead to each feature's steps."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from rules.challenges.bonds import AddBond, DropBond, NewChapter, call_steps
from rules.challenges.computers.administrators_and_tracing import MOST_MACHINES, AddMachine, RemoveMachine, hacks_using
from rules.challenges.computers.computing import CountPrograms
from rules.challenges.computers.encryption import Decrypt
from rules.challenges.computers.hacking import hack_steps, hackable
from rules.challenges.dangers.falls_and_collisions import Collision, Fall, fall_factor
from rules.challenges.dangers.flames import Flames
from rules.challenges.dangers.stasis import IN_STASIS, Stasis, Wake, passengers
from rules.challenges.dangers.underwater_attacks import UnderwaterAttack
from rules.challenges.dangers.vacuum_and_pressure import Bends, Decompression
from rules.challenges.engineering import project_steps
from rules.challenges.gravity.bands_and_move import gravity_band
from rules.challenges.gravity.changing import SetGravity
from rules.challenges.gravity.microgravity_leaps import Leap
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.maladies.resisting import Malady
from rules.challenges.rolls.extended_and_spacecraft import Dogfight, Extended
from rules.challenges.rolls.open_challenges import CallNext
from rules.challenges.rolls.opposed import Opposed
from rules.challenges.rolls.single_tests_and_clues import PlainTest, QuickTest
from rules.challenges.rolls.stealth import Sneak
from rules.challenges.sheets.editing import MOST_SHEETS, Create, Edit, Remove, cannot_remove
from rules.challenges.sheets.harm import Clear, Harm, Heal
from rules.challenges.sheets.sheet import DEAD, MOST_CONSEQUENCES, Sheet
from rules.challenges.state import MOST_TASKS, Context, State
from rules.core.actions import Action
from rules.core.decisions import Branch, Decision, Option, Steps, ask, choose, confirm, submenu
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.table import NO_GAME, Table


def menu_decisions(state: State, table: Table) -> Iterator[Decision]:
    for person in table.people:
        steps = partial(_player_menu, Context(state, table, person))
        needs_a_sheet = table.game == NO_GAME and person in table.players and not state.sheets_of(person)
        advice = "Make a sheet for your character." if needs_a_sheet and len(state.sheets) < MOST_SHEETS else ""
        yield Decision(f"challenges.menu {person}", "Tests and bonds", [person], steps, suggests=advice)
    if state.sheets:
        steps = partial(_gm_menu, Context(state, table, table.gms[0]))  # every GM has the same choices
        yield Decision("challenges.direct", "Set a challenge", table.gms, steps, audience=GMS)


def _has_room(state: State, sheet: Sheet) -> bool:
    return len(state.tasks_of(sheet)) < MOST_TASKS and len(sheet.consequences) < MOST_CONSEQUENCES


def _forms(context: Context, sheet: Sheet, actions: Mapping[str, type[Action[Any]] | None]) -> dict[str, Branch | None]:
    return {label: form(each, context, label, character=sheet.name) for label, each in actions.items() if each}


def _player_menu(context: Context) -> Steps:
    state, create = context.state, form(Create, context, "A sheet for challenges")
    if not (mine := state.living_sheets(context.person)):
        return (yield from create())
    sheet = yield from ask("Which character?", (Option(each, each.name) for each in mine))
    branches = _forms(context, sheet, {"Make a test": QuickTest})
    if any(sheet.edge or not each.used for each in sheet.bonds):
        branches["Call on a bond"] = partial(call_steps, context, sheet)
    if _has_room(state, sheet):
        branches["Begin a challenge"] = partial(_challenges, context, sheet)
        branches["Face a danger"] = partial(choose, "Which?", _dangers(context, sheet))
    branches |= _sheet_changes(context, sheet)
    branches["Calculate"] = _calculations(context)
    branches["Make another sheet"] = create if len(state.sheets) < MOST_SHEETS else None
    harm = f"Damage {sheet.damage} + fatigue {sheet.fatigue} of Health {sheet.health}"
    condition = " · ".join([harm, f"Edge {sheet.edge}", *map(str, sheet.consequences)])
    return (yield from choose(f"{condition}\nWhat does {sheet.name} do?", branches))


def _calculations(context: Context) -> Branch | None:
    programs, shot = form(CountPrograms, context, "Computing"), form(UnderwaterAttack, context, "Under water")
    return submenu("Which?", {"Programs on a computer": programs, "A shot under water": shot})


def _sheet_changes(context: Context, sheet: Sheet) -> dict[str, Branch | None]:
    name = sheet.name
    remove = partial(confirm, f"{name} goes for good.", "Remove", Remove(character=name))
    clears = {str(each): Clear(character=name, consequence=str(each)) for each in sheet.consequences}
    drops = {each.label: DropBond(character=name, bond=each.label) for each in sheet.bonds}
    return {
        **_forms(context, sheet, {"Harm": Harm, "Heal": Heal if sheet.damage or sheet.fatigue else None}),
        "Clear a consequence": submenu("Which is gone?", clears),
        **_forms(context, sheet, {"Add a bond": AddBond, "Change the sheet": Edit}),
        "Drop a bond": submenu("Which has faded? Its cost is refunded.", drops),
        "Remove the sheet": None if cannot_remove(context.state, sheet) else remove,
    }


def _challenges(context: Context, sheet: Sheet) -> Steps:
    state = context.state
    actions: dict[str, type[Action[Any]] | None] = {
        "Opposed test": Opposed,
        "Extended action": Extended,
        "Dogfight": Dogfight,
        "Sneak": Sneak,
        "Decrypt": Decrypt,
        "Leap": Leap if gravity_band(state.gravity) == "micro" else None,
    }
    put_under = {name: Stasis(character=sheet.name, passenger=name) for name in passengers(context)}
    branches = _forms(context, sheet, actions) | {
        "Put someone in stasis": submenu("Who goes under?", put_under),
        "Engineer": partial(project_steps, context, sheet.name),
        "Hack": partial(hack_steps, state, sheet) if hackable(state, sheet) else None,
        "Persuade, research, swim…": form(PlainTest, context, "A test", character=sheet.name, clue="", complication=""),
    }
    return choose("Of what kind?", branches)


def _gm_menu(context: Context) -> Steps:
    state = context.state
    options: list[Option[Branch]] = [
        Option(partial(_for_one, context, each), name) for name, each in state.sheets.items()
    ]
    if idle := [task for task in state.tasks if not any(map(task.waits_for, task.rollers))]:
        calls = [Option(CallNext(task=t.name), f"{t.name}, for {t.character}", t.progress()) for t in idle]
        options.append(Option(partial(choose, "Whose next interval has come?", calls), "The next test"))
    return choose("For whom?", [*options, Option(partial(_for_everyone, context), "Everyone")])


def _dangers(context: Context, sheet: Sheet) -> dict[str, Branch | None]:
    actions: dict[str, type[Action[Any]] | None] = {
        "A hazard": Hazard,
        "A poison or disease": Malady,
        "A fall": Fall if fall_factor(context.state) else None,
        "A collision": Collision,
        "Flames": Flames,
        "Vacuum": Decompression,
    }
    bends = partial(confirm, "A critical failure kills.", "The bends", Bends(character=sheet.name))
    return _forms(context, sheet, actions) | {"The bends": bends}


def _for_one(context: Context, sheet: Sheet) -> Steps:
    branches: dict[str, Branch | None] = {}
    if _has_room(context.state, sheet) and not sheet.has(DEAD):
        branches = {
            **_forms(context, sheet, {"A test": PlainTest}),
            **_dangers(context, sheet),
            **_forms(context, sheet, {"Waking from stasis": Wake if sheet.has(IN_STASIS) else None}),
            "A longer challenge": partial(_challenges, context, sheet),
        }
    return choose(f"What happens to {sheet.name}?", branches | _sheet_changes(context, sheet))


def _for_everyone(context: Context) -> Steps:
    state = context.state
    unused = {name: RemoveMachine(machine=name) for name in state.machines if not hacks_using(state, name)}
    branches: dict[str, Branch | None] = {
        "A new chapter": partial(confirm, "Every bond gets its free call back.", "Begin it", NewChapter()),
        "Gravity": form(SetGravity, context, "Gravity", f"It is now {state.gravity:g} g."),
        "A machine to hack": form(AddMachine, context, "A machine") if len(state.machines) < MOST_MACHINES else None,
        "Remove a machine": submenu("Which machine?", unused),
        "Calculate": _calculations(context),
    }
    return choose("What changes?", branches)
