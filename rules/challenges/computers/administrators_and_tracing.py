"""Adding machines, and what their administrators can do about a hacker."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rules.challenges.computers.computing import COMPUTER_TN
from rules.challenges.computers.hacking import SECURITY_TN, Hack, WhichMachine
from rules.challenges.computers.state import Intrusion, Machine, Network, Quality
from rules.challenges.rolls.dice import Rating, Result, roll_rating
from rules.challenges.sheets.sheet import DEAD
from rules.challenges.state import Context, GmAction, State
from rules.core.actions import Play
from rules.core.characters import check_name_is_free, check_room
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import Name, spell
from rules.core.table import Table

MOST_MACHINES = 20


class AddMachine(GmAction):
    name: Annotated[Name, Input("What it is called")]
    security: Annotated[Quality, Input("Its security, which sets the TN")]
    network: Annotated[Network, Input("Its network. A bridge is on both")] = "public"
    admin: Annotated[Rating | None, Input("Its administrator's stat plus skill")] = None

    def apply(self, state: State, play: Play) -> None:
        check_name_is_free(self.name, state.machines, "machine")
        check_room(len(state.machines), MOST_MACHINES, "machines", "Make room with /challenge machine remove.")
        admin = state.house.admin if self.admin is None else self.admin
        state.machines[self.name] = Machine(name=self.name, security=self.security, network=self.network, admin=admin)
        play.note(f"{self.name}: {self.security} security (TN {SECURITY_TN[self.security]}), {self.network}.")


def hacks_using(state: State, machine: str) -> list[str]:
    return [each.name for each in state.tasks if isinstance(each, Hack) and machine in (each.machine, *each.chain)]


class RemoveMachine(GmAction):
    machine: WhichMachine

    def apply(self, state: State, play: Play) -> None:
        name = state.machine(self.machine).name
        if hacks := hacks_using(state, name):
            raise RuleError(f"{hacks[0]} needs {name}. End that first.")
        del state.machines[name]
        play.note(f"{name} is gone.")


def _hackers(context: Context) -> list[str]:
    return [hacker for machine in context.state.machines.values() for hacker in machine.intrusions]


class Respond(GmAction):
    """An administrator answers one hacker."""

    response: Annotated[Literal["trace", "oppose", "unlock"], Input("What happens")]
    machine: WhichMachine
    hacker: Annotated[str, Input("Which hacker", _hackers)]

    def apply(self, state: State, play: Play) -> None:
        machine = state.machine(self.machine)
        hacker = spell(self.hacker, machine.intrusions, f"someone who has tried {machine.name}")
        respond = {"trace": _trace, "oppose": _oppose, "unlock": _unlock}[self.response]
        respond(play, machine, hacker, machine.intrusions[hacker])


def _trace(play: Play, machine: Machine, hacker: str, intrusion: Intrusion) -> None:
    if not intrusion.traces:
        raise RuleError(f"The administrator gets one trace for each test that {hacker} fails, and has none left.")
    intrusion.traces -= 1
    play.headline(f"{machine.name} traces the connection")
    if not Result(roll_rating(play, f"Against TN {COMPUTER_TN}", machine.admin), COMPUTER_TN).success:
        play.note("The trace fails.")
        return
    trail = [*reversed(intrusion.chain), f"{hacker}'s own machine"]
    intrusion.traced = min(intrusion.traced + 1, len(trail))
    play.note(f"The administrator learns the identifier and region of {trail[intrusion.traced - 1]}.")


def _oppose(play: Play, machine: Machine, hacker: str, intrusion: Intrusion) -> None:
    if not intrusion.alerted:
        raise RuleError(f"The administrator has not noticed a hack by {hacker} that is still going.")
    intrusion.opposed = True
    play.note(f"The administrator of {machine.name} opposes the rest of {hacker}'s hack.")


def _unlock(play: Play, machine: Machine, hacker: str, intrusion: Intrusion) -> None:
    if not intrusion.locked:
        raise RuleError(f"{hacker} is not locked out of {machine.name}.")
    intrusion.locked = False
    play.note(f"{machine.name} no longer locks {hacker} out.")


def administrator_decisions(state: State, table: Table) -> Iterator[Decision]:
    for name, machine in state.machines.items():
        for hacker, each in machine.intrusions.items():
            chances = {"trace": each.traces, "oppose": each.alerted and not each.opposed, "unlock": each.locked}
            for response, left in chances.items():
                if left and not state.sheets[hacker].has(DEAD):
                    key, label = f"challenges.{response} {name};{hacker} {left}", f"{name}: {response} {hacker}"
                    yield Decision(key, label, table.gms, Respond(response=response, machine=name, hacker=hacker))
