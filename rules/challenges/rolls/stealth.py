"""Sneaking past passive or active guards, alone or in a group."""

from typing import Annotated, Literal

from rules.challenges.inputs import other_characters
from rules.challenges.rolls.dice import Check, Result
from rules.challenges.rolls.opposed import Opposed
from rules.challenges.sheets.sheet import Sheet, Stat
from rules.challenges.state import State
from rules.core.actions import Play
from rules.core.inputs import Input
from rules.core.names import Name

PASSIVE_GUARDS = 12


class Sneak(Opposed):
    kind: Literal["sneak"] = "sneak"  # type: ignore[assignment]

    skill: Name | None = "Stealth"
    stat: Stat | None = None
    their_skill: Name | None = "Awareness"
    their_stat: Stat | None = None
    defender: Annotated[str | None, Input("A guard with a sheet", other_characters, name="guard")] = None
    active: Annotated[bool, Input("The guards are on full alert")] = False
    close_by: Annotated[bool, Input("Within 5 meters", name="close")] = False
    group: Annotated[list[str], Input("Who else follows", other_characters)] = []

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        self.group = [*dict.fromkeys([sheet.name, *(state.sheet(each).name for each in self.group)])]
        for name in self.group:
            state.sheets[name].check_alive()
        self.active |= self.close_by
        if self.active or self._guarded:
            self._find_defender(state, sheet)
        if self.active:
            self.call_both_sides()
        return "Stealth"

    @property
    def involved(self) -> list[str | None]:
        return [*super().involved, *self.group]

    def on_death(self, name: str) -> None:
        if name in (self.character, self.defender):
            self.finish()
        else:
            self.group.remove(name)

    @property
    def _guarded(self) -> bool:
        return self.defender is not None or self.rating is not None

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        if sheet.name == self.defender:
            return super().check(state, sheet, way)
        group = [state.sheets[name] for name in self.group] if len(self.group) > 1 else []
        unskilled = sum(not each.rank("Stealth") for each in group)
        return self.chosen_check(sheet, None if self.active else PASSIVE_GUARDS, {"unskilled in the group": -unskilled})

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        if self.active:
            super().resolve(state, sheet, result, way, play)
            return
        self.finish()
        if result.success:
            self.conclude(play, won=True)
            return
        play.note("The guards grow suspicious, and are now active.")
        if self._guarded:
            self.active = True
            self.call_both_sides()

    def conclude(self, play: Play, *, won: bool) -> None:
        play.note(f"{self.character} {'slips by unseen' if won else 'is spotted'}.")
