"""Harm that needs no test, and recovering from any."""

import pydantic

from rules.challenges.catalogue import BURNING, CONSEQUENCES, DEAD, GRAVE_WOUND, SYMPTOMS
from rules.challenges.sheet import MOST_COUNT, RANGES, Sheet
from rules.challenges.state import ChallengeAction, State
from rules.challenges.tasks.accidents import AGEING, IN_STASIS, TOO_DEEP
from rules.challenges.tasks.ordeals import Hazard
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Name, count, find, join, pick

STASIS_SICKNESS = "Stasis Sickness"
KNOWN_CONSEQUENCES = sorted(
    {*CONSEQUENCES, *SYMPTOMS.values(), BURNING, DEAD, GRAVE_WOUND, "Prone", "Stressed", "Unconscious", "Dying"}
)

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
