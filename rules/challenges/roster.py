"""Making and keeping sheets."""

import re

import pydantic

from rules.challenges.catalogue import BURNING, CONSEQUENCES, DEAD, GRAVE_WOUND, STATS, SYMPTOMS
from rules.challenges.checks import skill_name
from rules.challenges.sheet import MOST_COUNT, MOST_SKILLS, RANGES, SKILL_RANGE, STAT_RANGE, Sheet
from rules.challenges.state import ChallengeAction, State
from rules.challenges.tasks.accidents import AGEING, IN_STASIS, TOO_DEEP
from rules.challenges.tasks.ordeals import Hazard
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Change
from rules.core.names import NAME_LENGTH, Name, Prose, count, find, join, pick, spell, split

MOST_SHEETS = 30
STASIS_SICKNESS = "Stasis Sickness"
KNOWN_CONSEQUENCES = sorted(
    {*CONSEQUENCES, *SYMPTOMS.values(), BURNING, DEAD, GRAVE_WOUND, "Prone", "Stressed", "Unconscious", "Dying"}
)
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


def _within(name: str, value: int, span: range) -> int:
    if value not in span:
        raise RuleError(f"{name} goes from {span[0]} to {span[-1]}.")
    return value


def _write(sheet: Sheet, stats: str, skills: str) -> list[Change]:
    changes = []
    for typed, value in _scores(stats):
        name = SHORT_STATS.get(typed.lower()) or spell(typed, NUMBERS, "a stat, Edge, Size or Move")
        changes.append(Change(sheet.name, name.title(), getattr(sheet, name), value))
        setattr(sheet, name, _within(name.title(), value, NUMBERS[name]))
    for typed, value in _scores(skills):
        name = skill_name(sheet, typed)
        changes.append(Change(sheet.name, name, sheet.rank(name), value))
        sheet.skills[name] = _within(name, value, SKILL_RANGE)
    sheet.skills = {name: rank for name, rank in sheet.skills.items() if rank}
    if len(sheet.skills) > MOST_SKILLS:
        raise RuleError(f"A sheet holds {MOST_SKILLS} skills.")
    return changes


def stat_line(sheet: Sheet) -> str:
    return " · ".join(f"{short.title()}\u00a0{getattr(sheet, stat)}" for short, stat in SHORT_STATS.items())


def skill_line(sheet: Sheet) -> str:
    return ", ".join(f"{name} {rank}" for name, rank in sorted(sheet.skills.items()))


class Create(ChallengeAction):
    name: Name
    stats: Prose = ""
    skills: Prose = ""

    def apply(self, state: State, play: Play) -> None:
        if find(self.name, state.sheets):
            raise RuleError(f"{self.name} already has a sheet.")
        if len(state.sheets) >= MOST_SHEETS:
            raise RuleError(f"A campaign holds {MOST_SHEETS} sheets. Make room with /challenge sheet remove.")
        house = state.house
        usual = {"name": self.name, "player": play.actor, "edge": house.edge, "move": house.move}
        sheet = state.sheets[self.name] = Sheet.model_validate(usual | dict.fromkeys(STATS, house.stat))
        _write(sheet, self.stats, self.skills)
        play.headline(f"{sheet.name} has a sheet")
        play.note(
            "\n".join(filter(None, [stat_line(sheet), skill_line(sheet), f"Health {sheet.health} · Edge {sheet.edge}"]))
        )


class Edit(ChallengeAction):
    character: str | None = None
    stats: Prose = ""
    skills: Prose = ""
    player: int | None = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        play.headline(f"{sheet.name}'s sheet")
        for change in _write(sheet, self.stats, self.skills):
            play.change(change)
        if self.player and self.player not in play.table.people:
            raise RuleError("A sheet can only go to someone with a seat in this campaign.")
        if self.player:
            sheet.player = self.player
            play.note(f"It now belongs to {play.table.called(self.player)}.")
        if len(play.events) == 1:
            raise RuleError("That changes nothing. Give new stats, skills or a player.")


class Remove(ChallengeAction):
    character: str

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        if busy := [each.name for each in state.tasks if sheet.name in each.involved]:
            raise RuleError(f"{sheet.name} is still in {join(busy)}. Finish that first, or use /challenge end.")
        state.remove(sheet)
        play.note(f"{sheet.name}'s sheet is put away.")


Amount = pydantic.Field(default=0, ge=0, le=RANGES["damage"][-1])


class Harm(ChallengeAction):
    logged = True

    character: str | None = None
    damage: int = Amount
    fatigue: int = Amount
    critical: bool = False
    consequence: Name | None = None
    times: int = pydantic.Field(default=1, ge=1, le=MOST_COUNT)

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        if not (self.damage or self.fatigue or self.critical or self.consequence):
            raise RuleError("Give some damage, fatigue or a consequence.")
        sheet.check_room()
        sheet.shift(play, "fatigue", self.fatigue)
        sheet.shift(play, "damage", self.damage)
        if self.critical or ((self.damage or self.fatigue) and sheet.spent):
            sheet.gain(play, GRAVE_WOUND)
        if self.consequence:
            known = [*KNOWN_CONSEQUENCES, *(each.name for each in sheet.consequences)]
            sheet.gain(play, find(self.consequence, known) or self.consequence, self.times)


def held_fatigue(state: State, sheet: Sheet) -> list[Hazard]:
    return [each for each in state.tasks_of(sheet) if isinstance(each, Hazard) and each.held]


class Heal(ChallengeAction):
    logged = True

    character: str | None = None
    damage: int = Amount
    fatigue: int = Amount

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        hazards = held_fatigue(state, sheet)
        fatigue = min(self.fatigue, max(0, sheet.fatigue - sum(each.held for each in hazards)))
        stuck = f"The rest of the fatigue cannot heal without {join(each.row.relief for each in hazards)}."
        if not (fatigue or min(self.damage, sheet.damage)):
            raise RuleError(stuck if hazards and self.fatigue else f"That heals nothing that {sheet.name} has.")
        sheet.shift(play, "damage", -self.damage)
        sheet.shift(play, "fatigue", -fatigue)
        if hazards and fatigue < self.fatigue:
            play.note(stuck)


class Clear(ChallengeAction):
    """Removes one of a consequence."""

    character: str | None = None
    consequence: str

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        known = {each.name: each for each in reversed(sheet.consequences)} | {str(c): c for c in sheet.consequences}
        held = pick(self.consequence, known, f"a consequence that {sheet.name} has")
        if held.name == DEAD and not play.by_gm:
            raise RuleError("Only a GM can undo a death.")
        if held.count > 1:
            held.count -= 1
            play.note(f"{sheet.name} is down to {held}.")
            return
        sheet.lose(play, [held])
        if held.name == GRAVE_WOUND and held.source and all(each.name != held.source for each in state.tasks_of(sheet)):
            sheet.shake_off(play, held.source)


class Wake(ChallengeAction):
    seat = "gm"

    character: str
    days: int = pydantic.Field(ge=0, le=1_000_000)

    def apply(self, state: State, play: Play) -> None:
        sheet = state.sheet(self.character)
        if not sheet.has(IN_STASIS):
            raise RuleError(f"{sheet.name} is not in stasis.")
        if sheet.has(TOO_DEEP):
            raise RuleError(f"{sheet.name} needs minor surgery first. After it, clear {TOO_DEEP} from the sheet.")
        aged, healed = self.days // (4 if sheet.has(AGEING) else 10), self.days // 10
        play.headline(f"{sheet.name} wakes after {count(self.days, 'day')}")
        play.note(f"They have aged {count(aged, 'day')}, and had {count(healed, 'day')} of natural healing.")
        sheet.lose(play, [each for each in sheet.consequences if each.name in (IN_STASIS, AGEING)])
        sheet.gain(play, STASIS_SICKNESS)
