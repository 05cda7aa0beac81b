"""Switching toolkits on and off. One that is off keeps its state."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.table import Table
from rules.table.seats import TableAction


class SetToolkit(TableAction):
    seat = "gm"

    key: str
    title: str
    on: bool

    def apply(self, table: Table, play: Play) -> None:
        word = "on" if self.on else "off"
        if self.on == (self.key in table.toolkits):
            raise RuleError(f"The {self.title} toolkit is already {word}.")
        table.toolkits = sorted(set(table.toolkits) ^ {self.key})
        play.note(f"The {self.title} toolkit is {word}.")
