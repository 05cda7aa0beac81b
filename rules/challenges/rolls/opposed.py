"""Opposed tests."""

from typing import Annotated, Literal

from rules.challenges.inputs import other_characters
from rules.challenges.rolls.dice import SKILLS, Check, Rating, Result, check_for, roll_rating
from rules.challenges.rolls.single_tests_and_clues import SkillTask
from rules.challenges.sheets.sheet import Sheet, Stat
from rules.challenges.state import State
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import Name
from rules.core.table import Table


class Opposed(SkillTask):
    """Each side rolls when it can. The defender has a sheet, or else a rating that the bot rolls."""

    kind: Literal["opposed"] = "opposed"

    defender: Annotated[
        str | None, Input("The defender", other_characters, name="against", skip="Someone with no sheet")
    ] = None
    rating: Annotated[Rating | None, Input("Their stat plus skill, if they have no sheet")] = None
    their_skill: Annotated[Name | None, Input("Their skill, if it differs", SKILLS)] = None
    their_stat: Annotated[Stat | None, Input("Their stat, if it differs")] = None
    totals: dict[str, int] = {}

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        title = super().prepare(state, sheet, play)
        if not (self.their_stat or self.their_skill):
            self.their_stat, self.their_skill = self.stat, self.skill
        self._find_defender(state, sheet)
        self.call_both_sides()
        return f"Opposed {title}"

    def _find_defender(self, state: State, sheet: Sheet) -> None:
        if (self.defender is None) == (self.rating is None):
            raise RuleError("Name an opponent who has a sheet, or give a rating (stat plus skill), but not both.")
        if self.defender is not None:
            if (defender := state.sheet(self.defender)) is sheet:
                raise RuleError(f"{sheet.name} needs someone else to oppose.")
            defender.check_alive()
            check_for(defender, self.their_stat, self.their_skill)
            self.defender = defender.name

    @property
    def involved(self) -> list[str | None]:
        return [self.character, self.defender]

    def call_both_sides(self) -> None:
        self.rollers, self.awaited = [each for each in (self.character, self.defender) if each], True

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        if sheet.name == self.defender:
            return check_for(sheet, self.their_stat, self.their_skill)
        return self.chosen_check(sheet, None)

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.totals[sheet.name] = 0 if result.fumbled else result.total
        self.rollers.remove(sheet.name)
        if self.rollers:
            self.awaited = True
            return
        defender = self.defender or "The opposition"
        theirs = self.totals[defender] if self.rating is None else roll_rating(play, defender, self.rating)
        mine = self.totals[self.character or ""]
        if mine == theirs:
            play.note(f"Both total {mine}. {defender} wins the tie, as the defender.")
        else:
            winner = self.character if mine > theirs else defender
            play.note(f"{winner} wins, {max(mine, theirs)} to {min(mine, theirs)}.")
        self.conclude(play, won=mine > theirs)

    def conclude(self, play: Play, *, won: bool) -> None:
        pass

    def may_decline(self, state: State, table: Table, name: str) -> bool:
        """One player cannot make another roll, though a GM can."""
        by_a_player = not self.called and state.sheets[self.character or ""].player not in table.gms
        return by_a_player and name == self.defender and name in self.rollers

    def close_label(self) -> str:
        return "" if self.totals else super().close_label()
