"""Harm that needs no test, and recovering from any."""

from typing import Annotated

from pydantic import Field

from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.inputs import chosen_sheets
from rules.challenges.maladies.resisting import SYMPTOMS, end_symptoms
from rules.challenges.sheets.sheet import BURNING, CONSEQUENCES, DEAD, GRAVE_WOUND, MOST_COUNT, RANGES, Sheet
from rules.challenges.state import ChallengeAction, Character, Context, State
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.inputs import Input, within
from rules.core.names import Name, find, join, pick

KNOWN_CONSEQUENCES = sorted(
    {*CONSEQUENCES, *SYMPTOMS.values(), BURNING, DEAD, GRAVE_WOUND, "Prone", "Stressed", "Unconscious", "Dying"}
)


Damage = Annotated[int, within(RANGES["damage"]), Input("How much damage")]
Fatigue = Annotated[Damage, Input("How much fatigue")]


class Harm(ChallengeAction):
    logged = True

    damage: Damage = 0
    fatigue: Fatigue = 0
    critical: Annotated[bool, Input("A critical hit, for a Grave Wound")] = False
    consequence: Annotated[Name | None, Input("A consequence. Any name will do", KNOWN_CONSEQUENCES, free=True)] = None
    times: Annotated[int, Field(ge=1, le=MOST_COUNT), Input("How many of that consequence", name="count")] = 1
    character: Character = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        if not (self.damage or self.fatigue or self.critical or self.consequence):
            raise RuleError("Give some damage, fatigue or a consequence.")
        sheet.check_consequence_room()
        sheet.adjust(play, "fatigue", self.fatigue)
        sheet.adjust(play, "damage", self.damage)
        if self.critical or ((self.damage or self.fatigue) and sheet.at_health):
            sheet.gain(play, GRAVE_WOUND)
        if self.consequence:
            known = [*KNOWN_CONSEQUENCES, *(each.name for each in sheet.consequences)]
            sheet.gain(play, find(self.consequence, known) or self.consequence, self.times)


def hazards_holding_fatigue(state: State, sheet: Sheet) -> list[Hazard]:
    return [each for each in state.tasks_of(sheet) if isinstance(each, Hazard) and each.held]


class Heal(ChallengeAction):
    logged = True

    damage: Damage = 0
    fatigue: Fatigue = 0
    character: Character = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        hazards = hazards_holding_fatigue(state, sheet)
        fatigue = min(self.fatigue, max(0, sheet.fatigue - sum(each.held for each in hazards)))
        stuck = f"The rest of the fatigue cannot heal without {join(each.row.relief for each in hazards)}."
        if not (fatigue or min(self.damage, sheet.damage)):
            raise RuleError(stuck if hazards and self.fatigue else f"That heals nothing that {sheet.name} has.")
        sheet.adjust(play, "damage", -self.damage)
        sheet.adjust(play, "fatigue", -fatigue)
        if hazards and fatigue < self.fatigue:
            play.note(stuck)


def _consequences(context: Context) -> list[str]:
    return [str(each) for sheet in chosen_sheets(context) for each in sheet.consequences]


class Clear(ChallengeAction):
    """Removes one of a consequence."""

    consequence: Annotated[str, Input("Which consequence", _consequences)]
    character: Character = None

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
            end_symptoms(play, sheet, held.source)
