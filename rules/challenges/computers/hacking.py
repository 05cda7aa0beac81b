"""Hacking: security, access levels, chaining, private networks and bridges."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from rules.challenges.computers.computing import COMPUTERS
from rules.challenges.computers.state import Access, Intrusion, Machine, Quality
from rules.challenges.inputs import chosen_sheets
from rules.challenges.rolls.dice import SKILLS, Check, Result, roll_rating
from rules.challenges.sheets.sheet import Sheet
from rules.challenges.state import Context, State, Task
from rules.core.actions import Play
from rules.core.decisions import Option, Steps, ask, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.events import Change
from rules.core.inputs import Input
from rules.core.names import check_known, join

MOST_CHAINED = 5
INTERVALS = 3
SECURITY_TN: dict[Quality, int] = {"basic": 10, "pro": 12, "deluxe": 14, "ultimate": 16}
ACCESS: dict[Access, int] = {"root": 15, "user": 10, "none": 0}  # the Tally for each


def hack_obstacle(state: State, sheet: Sheet, machine: Machine, goal: Access) -> str:
    intrusion = machine.intrusions.get(sheet.name, Intrusion())
    if intrusion.locked:
        return f"{machine.name} has locked {sheet.name} out for a day or more. A GM says when that ends."
    if ACCESS[intrusion.access] >= ACCESS[goal]:
        return f"{sheet.name} already has {intrusion.access} access to {machine.name}."
    if any(isinstance(each, Hack) and each.machine == machine.name for each in state.tasks_of(sheet)):
        return f"{sheet.name} is already hacking {machine.name}."
    return ""


def reaches(chain: list[Machine], *, physical: bool) -> bool:
    """A private machine must follow a bridge or another private one, or come first with physical access."""
    before = ["private" if physical else "public", *(each.network for each in chain)]
    return all(each.network != "private" or last != "public" for last, each in zip(before, chain, strict=False))


def _hacked(context: Context) -> list[str]:
    sheets = chosen_sheets(context)
    return [name for name, each in context.state.machines.items() if any(each.admits(sheet.name) for sheet in sheets)]


WhichMachine = Annotated[str, Input("Which machine", lambda context: context.state.machines)]


class Hack(Task):
    kind: Literal["hack"] = "hack"
    counters = {"tally": range(ACCESS["root"])}

    machine: WhichMachine
    root: Annotated[bool, Input("Try for root access")] = False
    chain: Annotated[
        list[str], Field(max_length=MOST_CHAINED), Input("Hacked machines to go through, nearest first", _hacked)
    ] = []
    physical: Annotated[bool, Input("You can touch its network")] = False
    tally: int = 0

    @property
    def goal(self) -> Access:
        return "root" if self.root else "user"

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        machine, links = state.machine(self.machine), [state.machine(each) for each in self.chain]
        self.machine, self.chain = machine.name, [each.name for each in links]
        refuse_if(hack_obstacle(state, sheet, machine, self.goal))
        if len({*self.chain, self.machine}) <= len(self.chain):
            raise RuleError("A machine can appear only once in a chain, and not as its own target.")
        if closed := [each.name for each in links if not each.admits(sheet.name)]:
            raise RuleError(f"{sheet.name} has no access to {join(closed)}, so cannot chain through there.")
        if not reaches([*links, machine], physical=self.physical):
            raise RuleError("A private network needs physical access, or a hacked bridge just before it in the chain.")
        intrusion = machine.intrusions.setdefault(sheet.name, Intrusion())
        if intrusion.chain != self.chain:
            intrusion.chain, intrusion.traced = self.chain, 0
        return f"Hacking {machine.name}"

    def check_stored(self, state: State) -> None:
        check_known([self.machine, *self.chain], state.machines, "a machine")
        check_known(self.rollers, state.machines[self.machine].intrusions, f"someone who has tried {self.machine}")

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        tn = SECURITY_TN[state.machines[self.machine].security]
        return Check(SKILLS[COMPUTERS], COMPUTERS, tn, {"chain": -len(self.chain)})

    def progress(self) -> str:
        return f"Tally {self.tally} of {ACCESS[self.goal]}, for {self.goal} access"

    def roll(self, state: State, sheet: Sheet, check: Check, play: Play) -> Result:
        machine = state.machines[self.machine]
        if machine.intrusions[sheet.name].opposed:
            to_beat = roll_rating(play, "The administrator", machine.admin)
            check = replace(check, tn=max(SECURITY_TN[machine.security], to_beat + 1))
        return super().roll(state, sheet, check, play)

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        intrusion = state.machines[self.machine].intrusions[sheet.name]
        self.tally += result.gain
        intrusion.tries += 1
        play.note(f"{self.progress()} · hour {intrusion.tries} of {INTERVALS}")
        if not result.success:
            intrusion.alerted, intrusion.traces = True, min(intrusion.traces + 1, INTERVALS)
            play.note("The administrator is alerted, and may trace or oppose.")
        earned = next(level for level, tally in ACCESS.items() if max(self.tally, ACCESS[intrusion.access]) >= tally)
        play.change(Change(sheet.name, f"access to {self.machine}", intrusion.access, earned))
        intrusion.access = earned
        if (won := self.tally >= ACCESS[self.goal]) or intrusion.tries >= INTERVALS:
            intrusion.tries, intrusion.locked, intrusion.alerted, intrusion.opposed = 0, not won, False, False
            self.finish()
            if not won:
                play.note(f"{self.machine} locks {sheet.name} out for at least a day.")

    def close_label(self) -> str:
        return "Give up"


def hackable(state: State, sheet: Sheet) -> list[Machine]:
    return [each for each in state.machines.values() if not hack_obstacle(state, sheet, each, "root")]


def hack_steps(state: State, sheet: Sheet) -> Steps:
    """A chain has an order, so its links are asked for one at a time."""
    machines = (Option(m, m.name, f"TN {SECURITY_TN[m.security]}, {m.network}") for m in hackable(state, sheet))
    target = yield from ask("Which machine?", machines)
    chain: list[Machine] = []
    while len(chain) < MOST_CHAINED:
        held = [m for m in state.machines.values() if m.admits(sheet.name) and m is not target and m not in chain]
        links = [Option(each, f"Through {each.name}", f"{each.network}; 1 bane") for each in held]
        if not (link := (yield from ask("By what route?", [Option(None, "Straight there"), *links]))):
            break
        chain.append(link)
    if broken := not reaches([*chain, target], physical=True):
        chain = []
    physical = not reaches([*chain, target], physical=False)
    names = [each.name for each in chain]
    hack = partial(Hack, character=sheet.name, machine=target.name, chain=names, physical=physical)
    route = f" through {', '.join(names)}" if chain else ""
    warning = " With no bridge to go through, this needs physical access." if physical else ""
    goals = (each for each in (hack(root=False), hack(root=True)) if not hack_obstacle(state, sheet, target, each.goal))
    options = (Option(each, f"Try for {each.goal} access") for each in goals)
    dropped = "That route lacks a bridge, so it is left out. " if broken else ""
    return (yield from choose(f"{dropped}Hack {target.name}{route}.{warning}", options))
