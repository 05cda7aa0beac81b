"""Sheets, open challenges and the world around them."""

from typing import Annotated

from pydantic import BaseModel, Field

from rules.challenges.sheet import Sheet
from rules.challenges.tasks.accidents import Bends, Collision, Decompression, Fall, Flames, Leap, Stasis
from rules.challenges.tasks.computers import Decrypt, Hack
from rules.challenges.tasks.engineering import Project
from rules.challenges.tasks.ordeals import Hazard, Malady
from rules.challenges.tasks.skills import Extended, Opposed, PlainTest, Sneak
from rules.challenges.tasks.task import Task
from rules.challenges.world import Machine
from rules.core.actions import Action, Play
from rules.core.errors import RuleError
from rules.core.names import join, pick

AnyTask = Annotated[
    PlainTest | Opposed | Sneak | Extended | Project | Decrypt | Hack | Malady | Hazard
    | Fall | Collision | Flames | Leap | Decompression | Bends | Stasis,
    Field(discriminator="kind"),
]  # fmt: skip


class House(BaseModel):
    stat: int = 5
    edge: int = 3
    move: int = 5
    admin: int = 8


class State(BaseModel):
    sheets: dict[str, Sheet] = {}
    tasks: list[AnyTask] = []
    machines: dict[str, Machine] = {}
    gravity: float = 1
    house: House = House()

    def sheet(self, typed: str) -> Sheet:
        return pick(typed, self.sheets, "a character with a sheet from /challenge sheet create")

    def own_sheet(self, play: Play, typed: str | None) -> Sheet:
        """The named sheet, or the actor's only one. A GM may use any."""
        mine = [name for name, each in self.sheets.items() if each.player == play.actor]
        if not typed and len(mine) != 1:
            advice = f"Say which character: {join(mine, 'or')}." if mine else ""
            raise RuleError(advice or "Name a character, or make your own with /challenge sheet create.")
        sheet = self.sheet(typed or mine[0])
        if not (play.by_gm or sheet.player == play.actor):
            raise RuleError(f"{sheet.name} is not your character.")
        return sheet

    def machine(self, typed: str) -> Machine:
        return pick(typed, self.machines, "a machine that the GM has added")

    def remove(self, sheet: Sheet) -> None:
        del self.sheets[sheet.name]
        self.tasks = [each for each in self.tasks if sheet.name not in each.involved]
        for machine in self.machines.values():
            machine.intrusions.pop(sheet.name, None)

    def tasks_of(self, sheet: Sheet) -> list[Task]:
        return [each for each in self.tasks if sheet.name in (each.character, *each.rollers)]


class ChallengeAction(Action[State]):
    game = Task.game
