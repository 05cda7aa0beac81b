"""The inputs that several actions share."""

from typing import Annotated

from rules.challenges.intervals import Interval
from rules.challenges.rolls.dice import SKILLS, TN, Boons
from rules.challenges.sheets.sheet import DEAD, Sheet, Stat
from rules.challenges.state import Context, usable_sheets
from rules.core.decisions import Option
from rules.core.inputs import Input
from rules.core.names import Name, find


def chosen_sheets(context: Context) -> list[Sheet]:
    """The character that was named, or else all that this person may use."""
    named = find(context.given.get("character") or "", context.state.sheets)
    return [context.state.sheets[name] for name in ([named] if named else usable_sheets(context))]


def other_characters(context: Context) -> list[str]:
    """The living, apart from the one who acts."""
    acting = chosen_sheets(context)
    return [name for name, each in context.state.sheets.items() if [each] != acting and not each.has(DEAD)]


def skill_choices(context: Context) -> list[Option[str]]:
    ranks = {name: rank for sheet in chosen_sheets(context) for name, rank in sheet.skills.items()}
    return [Option(name, name, f"rank {ranks[name]}" if name in ranks else "") for name in ranks | SKILLS]


WhichSkill = Annotated[Name | None, Input("Which skill", skill_choices, skip="No skill")]
WhichStat = Annotated[Stat | None, Input("Which stat, if not the skill's usual", skip="The skill's usual")]
TargetNumber = Annotated[TN, Input("Target number")]
OtherTN = Annotated[TN | None, Input("Target number, if not the usual")]
BoonCount = Annotated[Boons, Input("How many boons")]
BaneCount = Annotated[Boons, Input("How many banes")]
TestInterval = Annotated[Interval | None, Input("Time between tests, as in 1 day")]
