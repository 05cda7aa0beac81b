"""What a GM does with the world: gravity, machines and their administrators."""

import pydantic

from rules.challenges.catalogue import Quality
from rules.challenges.checks import Rating, Result, roll_rating
from rules.challenges.state import ChallengeAction, State
from rules.challenges.tasks.computers import COMPUTER_TN, MOST_RATING, Hack
from rules.challenges.world import Intrusion, Machine, Network, band
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Name, count, find, spell

MOST_MACHINES = 20
WATER_PER_METER = 5
GRAVITY = {
    "micro": "Move is halved. Leaps need a test, and recoil or a big movement leaves the untethered Prone.",
    "low": "Move and jumps are doubled, and falls count as half as far.",
    "normal": "No special rules apply.",
    "high": "Every test has a bane, and Move drops. Exertion tires, and 5 g or more crushes.",
}


def programs(computer: int, software: int) -> str:
    if not (1 <= computer <= MOST_RATING and 1 <= software <= MOST_RATING):
        raise RuleError(f"Ratings go from 1 to {MOST_RATING}.")
    running = f"runs {10 ** (computer - software):,} at once" if computer >= software else "cannot run it"
    return f"Software {software}: Computer {computer} {running}."


def underwater(damage: int, meters: int) -> str:
    if min(damage, meters) < 0:
        raise RuleError("Damage and distance cannot be negative.")
    return f"After {count(meters, 'meter')} of water, {max(0, damage - WATER_PER_METER * meters)} damage is left."


class SetGravity(ChallengeAction):
    seat = "gm"

    g: float = pydantic.Field(ge=0, le=100)

    @pydantic.field_validator("g", mode="before")
    @classmethod
    def _without_its_unit(cls, typed: object) -> object:
        return typed.lower().strip().removesuffix("g").strip() if isinstance(typed, str) else typed

    def apply(self, state: State, play: Play) -> None:
        state.gravity = self.g
        play.headline(f"Gravity is {self.g:g} g: {band(self.g)}")
        play.note(GRAVITY[band(self.g)])


class AddMachine(ChallengeAction):
    seat = "gm"

    name: Name
    security: Quality
    network: Network = "public"
    admin: Rating | None = None

    def apply(self, state: State, play: Play) -> None:
        if find(self.name, state.machines):
            raise RuleError(f"There is already a machine called {self.name}.")
        if len(state.machines) >= MOST_MACHINES:
            raise RuleError(f"A campaign holds {MOST_MACHINES} machines. Make room with /challenge machine remove.")
        admin = state.house.admin if self.admin is None else self.admin
        machine = Machine(name=self.name, security=self.security, network=self.network, admin=admin)
        state.machines[self.name] = machine
        play.note(f"{self.name}: {self.security} security (TN {machine.tn}), {self.network}.")


class RemoveMachine(ChallengeAction):
    seat = "gm"

    machine: str

    def apply(self, state: State, play: Play) -> None:
        name = state.machine(self.machine).name
        for task in state.tasks:
            if isinstance(task, Hack) and name in (task.machine, *task.chain):
                raise RuleError(f"{task.name} needs {name}. End that first.")
        del state.machines[name]
        play.note(f"{name} is gone.")


class Response(ChallengeAction):
    """Of an administrator, to one hacker."""

    seat = "gm"

    machine: str
    hacker: str

    def intrusion(self, state: State) -> tuple[Machine, str, Intrusion]:
        machine = state.machine(self.machine)
        hacker = spell(self.hacker, machine.intrusions, f"someone who has tried {machine.name}")
        return machine, hacker, machine.intrusions[hacker]


class Trace(Response):
    def apply(self, state: State, play: Play) -> None:
        machine, hacker, intrusion = self.intrusion(state)
        if not intrusion.traces:
            raise RuleError(f"The administrator gets one trace for each test that {hacker} fails, and has none left.")
        intrusion.traces -= 1
        play.headline(f"{machine.name} traces the connection")
        result = Result(roll_rating(play, f"Against TN {COMPUTER_TN}", machine.admin), COMPUTER_TN)
        if not result.success:
            play.note("The trace fails.")
            return
        trail = [*reversed(intrusion.chain), f"{hacker}'s own machine"]
        play.note(
            f"The administrator learns the identifier and region of {trail[min(intrusion.traced, len(trail) - 1)]}."
        )
        intrusion.traced = min(intrusion.traced + 1, len(trail))


class Resist(Response):
    def apply(self, state: State, play: Play) -> None:
        machine, hacker, intrusion = self.intrusion(state)
        if not intrusion.alerted:
            raise RuleError(f"The administrator has not noticed a hack by {hacker} that is still going.")
        intrusion.opposed = True
        play.note(f"The administrator of {machine.name} opposes the rest of {hacker}'s hack.")


class Unlock(Response):
    def apply(self, state: State, play: Play) -> None:
        machine, hacker, intrusion = self.intrusion(state)
        if not intrusion.locked:
            raise RuleError(f"{hacker} is not locked out of {machine.name}.")
        intrusion.locked = False
        play.note(f"{machine.name} no longer locks {hacker} out.")
