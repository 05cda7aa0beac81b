"""Making an open challenge's next test, and closing one."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.challenges.bonds import bond_named, call_on, free_bonds
from rules.challenges.inputs import BaneCount, BoonCount, chosen_sheets
from rules.challenges.sheets.sheet import DEAD, Sheet
from rules.challenges.state import ROLL, ChallengeAction, Character, Context, GmAction, State, Task
from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Option, Steps, choose, confirm
from rules.core.errors import RuleError
from rules.core.events import TABLE, Headline
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, find, join, pick, spell
from rules.core.table import Table


def _task_meant(state: State, typed: str | None, mine: list[Task], verb: str) -> Task:
    if typed:
        # When a whole party faces “Cold”, theirs may be “Cold 2”.
        known = {each.name: each for each in state.tasks} | {str(each.title): each for each in reversed(mine)}
        return pick(typed, known | {each.name: each for each in mine}, "an open challenge")
    if len(mine) != 1:
        names = join((each.name for each in mine), "or")
        raise RuleError(f"Say which challenge to {verb}: {names}." if mine else f"You have no challenge to {verb}.")
    return mine[0]


def _open_tasks(context: Context) -> list[Task]:
    return [task for sheet in chosen_sheets(context) for task in context.state.tasks_of(sheet)]


def _task_choices(context: Context) -> list[Option[str]]:
    return [Option(task.name, task.name, task.character or "") for task in _open_tasks(context)]


def _ways(context: Context) -> list[str]:
    named = context.given.get("task")
    tasks = [each for each in _open_tasks(context) if not named or find(named, [each.name])]
    return [way for task in tasks if task.ways() != [ROLL] for way in task.ways()]


def _has_edge(context: Context) -> bool:
    return any(each.edge for each in chosen_sheets(context))


WhichTask = Annotated[str | None, Input("Which challenge", _task_choices, name="challenge")]


class RollAction(ChallengeAction):
    """What a player can bring to any test."""

    edge: Annotated[bool, Input("Spend an Edge for a boon", when=_has_edge)] = False
    boons: BoonCount = 0
    banes: BaneCount = 0
    bond: Annotated[str | None, Input("A bond's free call, if the GM allows a boon", free_bonds, skip="No bond")] = None
    character: Character = None
    text: Annotated[Prose, Input("What you do, in your own words")] = ""

    def make_test(self, state: State, task: Task, sheet: Sheet, play: Play, way: str) -> None:
        start = len(play.events)
        play.quote(self.text)
        check = task.next_check(state, sheet, way, self._pay_for_boons(sheet, play))
        result = task.roll(state, sheet, check, play)
        title = f"{sheet.name}: {task.name}"
        headline = Headline(f"{title} · {result}", result.tone) if check.tn else Headline(title)
        play.events.insert(start, (TABLE, headline))
        task.made[sheet.name] = task.made.get(sheet.name, 0) + 1
        task.awaited = task.due = False
        task.resolve(state, sheet, result, way, play)

    def _pay_for_boons(self, sheet: Sheet, play: Play) -> dict[str, int]:
        boons = {"this roll": self.boons - self.banes}
        if self.bond:
            if (bond := bond_named(sheet, self.bond)).used:
                raise RuleError(f"{bond.label} has had its free call in this chapter. An Edge buys a boon too.")
            call_on(play, sheet, bond, edge=False)
            boons[bond.label] = 1
        if self.edge:
            sheet.spend_edge(play)
            boons["Edge"] = 1
        return boons


class Roll(RollAction):
    task: WhichTask = None
    way: Annotated[str | None, Input("In engineering: rush, or which skill", _ways, skip=None)] = None

    def apply(self, state: State, play: Play) -> None:
        named = state.own_sheet(play, self.character) if self.character else None
        own = [name for name, each in state.sheets.items() if play.actor in play.table.runners(each.player)]
        mine = [named.name] if named else own
        any_sheet = play.by_gm and self.task and not named
        rollable = [each for each in state.tasks if any_sheet or set(each.rollers) & set(mine)]
        task = _task_meant(state, self.task, rollable, "roll")
        rollers = [name for name in task.rollers if name in mine] or ([] if named else task.rollers)
        if not rollers:
            raise RuleError(f"{task.name} is waiting for {join(task.rollers)}.")
        way = spell(self.way, task.ways(), "a way to make this test") if self.way else task.ways()[0]
        self.make_test(state, task, state.own_sheet(play, rollers[0]), play, way)


class CallNext(GmAction):
    """A challenge's next interval has come, so play waits for its test."""

    task: str

    def apply(self, state: State, play: Play) -> None:
        task = _task_meant(state, self.task, [], "call")
        task.due = True
        play.headline(f"{task.character}: {task.name}")
        play.note(f"It is time for the next test.\n{task.next_test_text(state)}")


class Close(ChallengeAction):
    task: WhichTask = None

    def apply(self, state: State, play: Play) -> None:
        names = [each.name for each in state.living_sheets(play.actor)]
        mine: list[Task] = [each for each in state.tasks if play.by_gm or {each.character, *each.rollers} & {*names}]
        task = _task_meant(state, self.task, mine, "end")
        sheet = state.sheet(task.character or "")
        declining = [name for name in names if task.may_decline(state, play.table, name)]
        if not (play.by_gm or declining or (sheet.name in names and task.close_label())):
            raise RuleError(f"Only a GM can end {task.name} early.")
        play.headline(f"{sheet.name}: {task.name} is over")
        if declining:
            play.note(f"{declining[0]} declines.")
        task.finish()
        task.close(state, sheet, play)


def settle(state: State, play: Play) -> None:
    for task in state.tasks:
        for name in dict.fromkeys(filter(None, task.involved)):
            if state.sheets[name].has(DEAD):
                task.on_death(name)
    state.tasks = [each for each in state.tasks if each.rollers]


def _task_key(task: Task) -> str:
    return f"challenges.{task.id} {task.name}"


def roll_decisions(state: State, table: Table, task: Task) -> Iterator[Decision]:
    for name in task.rollers:
        sheet = state.sheets[name]
        # A roll can wound or kill, so it has no default. A GM can stand in for a player who is late.
        waits = f"{name} to roll {task.name}" if task.waits_for(name) else ""
        steps = partial(_roll_steps, Context(state, table), task, sheet)
        # Each test has a key of its own, since a new key pings its player.
        test = f"{_task_key(task)};{name};{task.made.get(name, 0)}{';due' if task.due else ''}"
        yield Decision(test, f"{name}: {task.name}", table.runners(sheet.player), steps, waits)


def _roll_steps(context: Context, task: Task, sheet: Sheet) -> Steps:
    state, fixed = context.state, {"task": task.name, "character": sheet.name}
    options: list[Option[Branch]] = [
        Option(Roll(way=way, **fixed), way, str(task.next_check(state, sheet, way, {}))) for way in task.ways()
    ]
    if sheet.edge:
        options += [Option(Roll(way=way, edge=True, **fixed), f"{way} with an Edge") for way in task.ways()]
    options.append(Option(form(Roll, context, task.name, **fixed), "Add words, a bond or boons"))
    if task.may_decline(state, context.table, sheet.name):
        options.append(Option(Close(task=task.name), "Decline"))
    if task.close_label() and sheet.name == task.character:
        options.append(Option(Close(task=task.name), task.close_label()))
    edge = f"{sheet.name} has {sheet.edge} Edge{', and one buys a boon' if sheet.edge else ''}."
    return choose(f"{task.progress()}\n{edge}".strip(), options)


def end_decisions(state: State, table: Table) -> Iterator[Decision]:
    """For the challenges that no player's button can end."""
    for task in state.tasks:
        if task.called or not task.close_label() or task.rollers != [task.character]:
            end = partial(confirm, f"End {task.name} for {task.character}?", "End it", Close(task=task.name))
            yield Decision(f"{_task_key(task)} end", f"End {task.name}", table.gms, end)
