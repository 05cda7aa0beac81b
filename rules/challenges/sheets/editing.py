"""Making, changing and removing sheets."""

import re
from typing import Annotated

from rules.challenges.rolls.dice import skill_name
from rules.challenges.sheets.sheet import MOST_SKILLS, RANGES, SKILL_RANGE, STAT_RANGE, STATS, Sheet
from rules.challenges.state import ChallengeAction, Character, State, usable_sheets
from rules.core.actions import Play
from rules.core.characters import check_name_is_free, check_room
from rules.core.errors import RuleError, refuse_if
from rules.core.events import Change
from rules.core.inputs import Input
from rules.core.names import NAME_LENGTH, Name, Prose, join, spell, split

MOST_SHEETS = 30
NUMBERS: dict[str, range] = {
    **dict.fromkeys(STATS, STAT_RANGE),
    **{name: RANGES[name] for name in ("edge", "size", "move")},
}
SHORT_STATS = dict(zip(("str", "dex", "spd", "end", "int", "per", "chr", "det"), STATS, strict=True))
_SCORE = re.compile(r"(.*?[^\s:=])[\s:=]+([+-]?\d{1,4})")
_SCORE_ENDS = re.compile(r"([\s:=][+-]?\d+)[\s,·]+")


def _scores(typed: str) -> list[tuple[str, int]]:
    """From text such as "Stealth 2; Medicine 1", or the same with commas, spaces or lines between."""
    found = [(each, _SCORE.fullmatch(each)) for each in split(_SCORE_ENDS.sub(r"\1;", typed))]
    if bad := [each for each, score in found if not score or len(score[1]) > NAME_LENGTH]:
        raise RuleError(f"“{bad[0][:60]}” should be a short name and a number, as in “Stealth 2; Medicine 1”.")
    return [(score[1], int(score[2])) for _, score in found if score]


def _in_range(name: str, value: int, span: range) -> int:
    if value not in span:
        raise RuleError(f"{name} goes from {span[0]} to {span[-1]}.")
    return value


def _write_scores(sheet: Sheet, stats: str, skills: str) -> list[Change]:
    changes = []
    for typed, value in _scores(stats):
        name = SHORT_STATS.get(typed.lower()) or spell(typed, NUMBERS, "a stat, Edge, Size or Move")
        changes.append(Change(sheet.name, name.title(), getattr(sheet, name), value))
        setattr(sheet, name, _in_range(name.title(), value, NUMBERS[name]))
    for typed, value in _scores(skills):
        name = skill_name(sheet, typed)
        changes.append(Change(sheet.name, name, sheet.rank(name), value))
        sheet.skills[name] = _in_range(name, value, SKILL_RANGE)
    sheet.skills = {name: rank for name, rank in sheet.skills.items() if rank}
    if len(sheet.skills) > MOST_SKILLS:
        raise RuleError(f"A sheet holds {MOST_SKILLS} skills.")
    return changes


def stat_line(sheet: Sheet) -> str:
    return " · ".join(f"{short.title()}\u00a0{getattr(sheet, stat)}" for short, stat in SHORT_STATS.items())


def skill_line(sheet: Sheet) -> str:
    return ", ".join(f"{name} {rank}" for name, rank in sorted(sheet.skills.items()))


TypedStats = Annotated[Prose, Input("Stats, as in “Str 6; Dex 7; Edge 3; Size 0”")]
TypedSkills = Annotated[Prose, Input("Skills, as in “Stealth 2; Medicine 1”")]


class Create(ChallengeAction):
    name: Annotated[Name, Input("The character's name")]
    stats: TypedStats = ""
    skills: TypedSkills = ""

    def apply(self, state: State, play: Play) -> None:
        check_name_is_free(self.name, state.sheets)
        check_room(len(state.sheets), MOST_SHEETS, "sheets", "Make room with /challenge sheet remove.")
        house = state.house
        usual = {"name": self.name, "player": play.actor, "edge": house.edge, "move": house.move}
        sheet = state.sheets[self.name] = Sheet.model_validate(usual | dict.fromkeys(STATS, house.stat))
        _write_scores(sheet, self.stats, self.skills)
        play.headline(f"{sheet.name} has a sheet")
        play.note(
            "\n".join(filter(None, [stat_line(sheet), skill_line(sheet), f"Health {sheet.health} · Edge {sheet.edge}"]))
        )


class Edit(ChallengeAction):
    stats: TypedStats = ""
    skills: TypedSkills = ""
    player: Annotated[int | None, Input("Its new player", person=True)] = None
    character: Character = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        play.headline(f"{sheet.name}'s sheet")
        for change in _write_scores(sheet, self.stats, self.skills):
            play.change(change)
        if self.player:
            play.table.check_seated(self.player)
            state.transfers.require_no_loan(sheet.name)
            sheet.player = self.player
            play.note(f"It now belongs to {play.table.called(self.player)}.")
        if len(play.events) == 1:
            raise RuleError("That changes nothing. Give new stats, skills or a player.")


def cannot_remove(state: State, sheet: Sheet) -> str | None:
    if on_loan := state.transfers.not_theirs_to_give(sheet.name):
        return on_loan
    busy = [each.name for each in state.tasks if sheet.name in each.involved]
    return f"{sheet.name} is still in {join(busy)}. Finish that first, or use /challenge end." if busy else None


class Remove(ChallengeAction):
    character: Annotated[str, Input("Which character", usable_sheets, name="who")]

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        refuse_if(cannot_remove(state, sheet))
        state.remove(sheet)
        play.note(f"{sheet.name}'s sheet is put away.")
