"""The challenge rules as one record, their fields, and what each viewer may know."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.challenges.bonds import BOND_COSTS
from rules.challenges.computers.administrators_and_tracing import administrator_decisions
from rules.challenges.computers.hacking import INTERVALS
from rules.challenges.computers.state import Access, Machine, Quality
from rules.challenges.dangers.flames import burning_decisions
from rules.challenges.loading import LoadedState, hack_goals_as_flags
from rules.challenges.menus import menu_decisions
from rules.challenges.rolls.dice import RATINGS
from rules.challenges.rolls.open_challenges import end_decisions, roll_decisions, settle
from rules.challenges.rolls.single_tests_and_clues import PlainTest
from rules.challenges.sheets.editing import NUMBERS
from rules.challenges.sheets.sheet import RANGES, SKILL_RANGE, STAT_RANGE, Sheet
from rules.challenges.sheets.transfers import ROSTER
from rules.challenges.state import ChallengeAction, State
from rules.core.decisions import Decision
from rules.core.events import GMS, Viewer
from rules.core.fields import YES_NO, Field, NamedFields, one_of
from rules.core.game import Rules
from rules.core.table import Table
from rules.core.transfers.game import with_transfers

_SECRETS = ("clue", "complication")
_HOUSE = {
    "stat": (STAT_RANGE, "Each stat that a new sheet leaves out."),
    "edge": (RANGES["edge"], "A new sheet's Edge, if it leaves that out."),
    "move": (RANGES["move"], "A new sheet's Move, if it leaves that out."),
    "admin": (RATINGS, "The stat plus skill of a new machine's administrator."),
}


def decisions(state: State, table: Table) -> Iterator[Decision]:
    for task in state.tasks:
        yield from roll_decisions(state, table, task)
    yield from burning_decisions(state, table)
    yield from administrator_decisions(state, table)


def extras(state: State, table: Table) -> Iterator[Decision]:
    yield from end_decisions(state, table)
    yield from menu_decisions(state, table)


@dataclass
class _Entry:
    """Lets a field stand for one value in a dict."""

    holder: dict[str, int]
    key: str

    @property
    def value(self) -> int:
        return self.holder[self.key]

    @value.setter
    def value(self, new: int) -> None:
        self.holder[self.key] = new


def fields(state: State, _: int | None) -> dict[str, Field]:
    found = {"gravity": Field(state, "gravity", None, about="Use /challenge gravity.")}
    for name, sheet in state.sheets.items():
        found |= {f"sheets.{name}.{what}": field for what, field in _sheet(sheet)}
    for task in state.tasks:
        found |= {f"open.{task.name}.{what}": Field(task, what, span) for what, span in task.counters.items()}
        for secret in (each for each in _SECRETS if getattr(task, each, "")):
            found[f"open.{task.name}.{secret}"] = Field(task, secret, None, GMS, "End the test and call it again.")
    for name, machine in state.machines.items():
        found |= {f"machines.{name}.{what}": field for what, field in _machine(machine)}
    house = {
        f"house.challenges-{name}": Field(state.house, name, span, about=about)
        for name, (span, about) in _HOUSE.items()
    }
    about = "Whether nobody falls in microgravity, and high gravity multiplies a fall's distance."
    house["house.challenges-falls"] = Field(state.house, "falls_by_gravity", YES_NO, about=about)
    return {f"challenges.{name}": field for name, field in found.items()} | house


def _sheet(sheet: Sheet) -> NamedFields:
    for name, span in (NUMBERS | RANGES).items():
        yield name, Field(sheet, name, span)
    yield "health", Field(sheet, "health", None, about="It is Strength plus Endurance.")
    yield "adapted", Field(sheet, "adapted", YES_NO, about="Whether they are spared the penalties of high gravity.")
    for skill in sheet.skills:
        yield f"skills.{skill}", Field(_Entry(sheet.skills, skill), "value", SKILL_RANGE)
    for bond in sheet.bonds:
        yield f"bonds.{bond.label}.used", Field(bond, "used", YES_NO)
        yield f"bonds.{bond.label}.cost", Field(bond, "cost", BOND_COSTS)


def _machine(machine: Machine) -> NamedFields:
    yield "security", Field(machine, "security", one_of(Quality))
    yield "admin", Field(machine, "admin", RATINGS)
    for hacker, intrusion in machine.intrusions.items():
        yield f"{hacker}.access", Field(intrusion, "access", one_of(Access))
        yield f"{hacker}.tries", Field(intrusion, "tries", range(INTERVALS))
        yield f"{hacker}.traces", Field(intrusion, "traces", range(INTERVALS + 1))
        yield f"{hacker}.locked", Field(intrusion, "locked", YES_NO)
        yield f"{hacker}.opposed", Field(intrusion, "opposed", YES_NO)


def view(state: State, viewer: Viewer) -> State:
    if viewer.gm:
        return state
    hidden = dict.fromkeys(_SECRETS, "")
    tasks = [each.model_copy(update=hidden) if isinstance(each, PlainTest) else each for each in state.tasks]
    return state.model_copy(update={"tasks": tasks})


def forget(state: State, person: int) -> None:
    for sheet in state.sheets_of(person):
        state.remove(sheet)


_OWN_RULES = Rules[State](
    key=ChallengeAction.game,
    title="Challenges",
    state=LoadedState,
    decisions=decisions,
    extras=extras,
    fields=fields,
    view=view,
    settle=settle,
    forget=forget,
    upgrades=[hack_goals_as_flags],
)
RULES = with_transfers(_OWN_RULES, ROSTER)
