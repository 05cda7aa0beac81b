"""Single tests, made at once or called for, and an investigation's clue and complication."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from rules.challenges.gravity.bands_and_move import move_in
from rules.challenges.inputs import BaneCount, BoonCount, TargetNumber, WhichSkill, WhichStat, skill_choices
from rules.challenges.rolls.dice import SKILLS, TN, TN_RANGE, Check, Result, check_for
from rules.challenges.rolls.open_challenges import RollAction
from rules.challenges.sheets.sheet import Sheet, Stat
from rules.challenges.state import ROLL, Context, State, Task
from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.files import packaged
from rules.core.inputs import Input
from rules.core.names import Name, check_known, find, spell
from rules.core.references import NOBODY

SECRET_LENGTH = 500
Secret = Annotated[str, Field(max_length=SECRET_LENGTH), AfterValidator(str.strip)]
STRESSED = "Stressed"


class Situation(BaseModel, frozen=True, extra="forbid"):
    skill: str
    stat: Stat | None = None
    tn: int | None = None
    conditions: dict[str, int] = {}
    moves: bool = False
    """Whether a success is movement at half pace."""


_FILES = ("persuasion_and_socializing", "research", "piloting_and_swimming")
SITUATIONS = {name: Situation(**row) for file in _FILES for name, row in packaged(__package__, f"{file}.yaml").items()}


class SkillTask(Task):
    """A challenge for which people choose the stat and the skill."""

    skill: WhichSkill = None
    stat: WhichStat = None
    boons: BoonCount = 0
    banes: BaneCount = 0

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        check = check_for(sheet, self.stat, self.skill)
        self.stat, self.skill = check.stat, check.skill or None
        return check.skill or check.stat.title()

    def check_stored(self, state: State) -> None:
        if not self.stat:
            check_known([self.skill], SKILLS, "a skill with a usual stat")

    def chosen_check(self, sheet: Sheet, tn: int | None, net_boons: dict[str, int] | None = None) -> Check:
        net_boons = {"circumstances": self.boons - self.banes} | (net_boons or {})
        return replace(check_for(sheet, self.stat, self.skill, tn), net_boons=net_boons)


def _conditions_of(situation: str | None) -> dict[str, int]:
    return SITUATIONS[situation].conditions if situation else {}


def _conditions(context: Context) -> list[Option[str]]:
    conditions = _conditions_of(find(context.given.get("situation") or "", SITUATIONS))
    return [Option(name, name, "1 boon" if net > 0 else "1 bane") for name, net in conditions.items()]


def _target_numbers(context: Context) -> list[Option[int]]:
    situation = SITUATIONS.get(context.given.get("situation") or "")
    return [Option(tn, f"TN {tn}", "The usual" if situation and situation.tn == tn else "") for tn in TN_RANGE]


class PlainTest(SkillTask):
    kind: Literal["test"] = "test"
    counters = {"tn": TN_RANGE}

    situation: Annotated[
        str | None, Input("A situation, to fill in the stat and skill", SITUATIONS, first=True, skip="A plain test")
    ] = None
    tn: Annotated[TN | None, Input("Target number", _target_numbers, first=True, skip=None)] = None
    conditions: Annotated[list[str], Input("Its conditions", _conditions)] = []
    clue: Annotated[Secret, Input("A clue, found even on a failure. Only GMs see it until the roll")] = ""
    complication: Annotated[Secret, Input("What comes of a failure. Only GMs see it until the roll")] = ""

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        if self.situation:
            self.situation = spell(self.situation, SITUATIONS, "a situation")
            row = SITUATIONS[self.situation]
            self.stat, self.skill, self.tn = self.stat or row.stat, self.skill or row.skill, self.tn or row.tn
        known = _conditions_of(self.situation)
        spelt = (spell(each, known, "a condition of this situation") for each in self.conditions)
        self.conditions = list(dict.fromkeys(spelt))
        if not self.tn:
            raise RuleError("Give the test a TN.")
        if (self.clue or self.complication) and not play.by_gm:
            raise RuleError("Only a GM can set a clue or a complication.")
        if self.clue:
            play.note(f"The clue for {sheet.name}: {self.clue}", to=GMS)
        if self.complication:
            play.note(f"If {sheet.name} fails: {self.complication}", to=GMS)
        title = super().prepare(state, sheet, play)
        return self.situation or title

    def check_stored(self, state: State) -> None:
        super().check_stored(state)
        check_known(filter(None, [self.situation]), SITUATIONS, "a situation")
        check_known(self.conditions, _conditions_of(self.situation), "a condition")

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        known = _conditions_of(self.situation)
        return self.chosen_check(sheet, self.tn, {name.lower(): known[name] for name in self.conditions})

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.finish()
        if result.success and self.situation and SITUATIONS[self.situation].moves:
            play.note(f"{sheet.name} moves {move_in(sheet, state.gravity) // 2}.")
        if self.clue:
            play.note("The clue:")
            play.quote(self.clue, by=NOBODY)
        if not result.success and self.complication:
            play.note("The complication:")
            play.quote(self.complication, by=NOBODY)
        elif not result.success and (self.clue or self.situation == "Investigation"):
            sheet.gain(play, STRESSED)


class QuickTest(RollAction):
    """A plain test that is rolled at once, and so is never stored."""

    tn: TargetNumber
    skill: Annotated[Name | None, Input("Which skill", skill_choices, first=True, skip="No skill")] = None
    stat: WhichStat = None

    def apply(self, state: State, play: Play) -> None:
        sheet, test = state.own_sheet(play, self.character), PlainTest(stat=self.stat, skill=self.skill, tn=self.tn)
        sheet.check_alive()
        test.name = test.prepare(state, sheet, play)
        self.make_test(state, test, sheet, play, ROLL)
