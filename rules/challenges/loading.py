"""The state as it is loaded. This lists every kind of challenge, which `State` cannot, since they import it."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from rules.challenges.computers.encryption import Decrypt
from rules.challenges.computers.hacking import Hack
from rules.challenges.dangers.falls_and_collisions import Collision, Fall
from rules.challenges.dangers.flames import Flames
from rules.challenges.dangers.stasis import Stasis
from rules.challenges.dangers.vacuum_and_pressure import Bends, Decompression
from rules.challenges.engineering import Project
from rules.challenges.gravity.microgravity_leaps import Leap
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.maladies.resisting import Malady
from rules.challenges.rolls.extended_and_spacecraft import Dogfight, Extended
from rules.challenges.rolls.opposed import Opposed
from rules.challenges.rolls.single_tests_and_clues import PlainTest
from rules.challenges.rolls.stealth import Sneak
from rules.challenges.state import State
from rules.core.names import check_known

AnyTask = Annotated[
    PlainTest | Opposed | Sneak | Extended | Dogfight | Project | Decrypt | Hack | Malady | Hazard
    | Fall | Collision | Flames | Leap | Decompression | Bends | Stasis,
    Field(discriminator="kind"),
]  # fmt: skip


class LoadedState(State):
    tasks: list[AnyTask] = []

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        """A stored state that names something unknown would fail later, in the middle of play."""
        for name, sheet in self.sheets.items():
            check_known([name], [sheet.name], "the name on its sheet")
        for machine in self.machines.values():
            check_known(machine.intrusions, self.sheets, "a character")
        for task in self.tasks:
            check_known([task.character, *filter(None, task.involved)], self.sheets, "a character")
            task.check_stored(self)
        return self


def hack_goals_as_flags(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 stored a hack's goal as "user" or "root"."""
    for task in state.get("tasks", []):
        if task["kind"] == "hack":
            task["root"] = task.pop("goal", "user") == "root"
    return state
