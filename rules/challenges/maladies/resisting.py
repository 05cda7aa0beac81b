"""Resisting a poison or a disease: its vector, the extended action, and the effect of each failure."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from rules.challenges.inputs import OtherTN, TestInterval
from rules.challenges.rolls.dice import TN_RANGE, Check, Result
from rules.challenges.sheets.sheet import GRAVE_WOUND, Sheet
from rules.challenges.state import State, Task
from rules.core.actions import Play
from rules.core.files import packaged
from rules.core.inputs import Input
from rules.core.names import Title, check_known, count, join, spell

Toxicity = Literal["none", "half", "margin"]


class MaladyRow(BaseModel, frozen=True, extra="forbid"):
    tn: int
    interval: str
    damage: Toxicity


MALADIES = {
    name: MaladyRow(**row)
    for file in ("diseases.yaml", "poisons.yaml")
    for name, row in packaged(__package__, file).items()
}
SYMPTOMS: dict[str, str] = packaged(__package__, "symptoms.yaml")["symptoms"]
VECTORS = ("contact", "ingestion", "inhalation", "injury")
RECOVERY_TALLY = 5
TRANSIENT_EFFECTS = 3


class Malady(Task):
    kind: Literal["malady"] = "malady"
    counters = {"tn": TN_RANGE, "tally": range(RECOVERY_TALLY), "effects": range(1000)}

    template: Annotated[str, Input("Which poison or disease", MALADIES, first=True)]
    title: Annotated[Title | None, Input("What to call it", name="name")] = None
    vectors: Annotated[list[str], Input("How it spreads", VECTORS)] = []
    symptoms: Annotated[list[str], Input("Its symptoms", SYMPTOMS)] = []
    tn: OtherTN = None
    interval: TestInterval = None
    damage: Annotated[Toxicity | None, Input("How much of the Margin is damage")] = None
    extra: Annotated[int, Field(ge=0, le=5), Input("Extra damage")] = 0
    transient: Annotated[bool, Input("It passes after the third effect")] = False
    tally: int = 0
    effects: int = 0

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        self.template = spell(self.template, MALADIES, "a poison or a disease")
        row = MALADIES[self.template]
        self.tn = self.tn or row.tn
        self.interval = self.interval or row.interval
        self.damage = self.damage or row.damage
        self.vectors = sorted({spell(each, VECTORS, "a vector") for each in self.vectors})
        self.symptoms = sorted({spell(each, SYMPTOMS, "a symptom") for each in self.symptoms})
        return self.template

    def check_stored(self, state: State) -> None:
        check_known([self.template], MALADIES, "a poison or a disease")
        check_known(self.symptoms, SYMPTOMS, "a symptom")

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        return Check("endurance", tn=self.tn)

    def progress(self) -> str:
        notes = [
            f"Tally {self.tally} of {RECOVERY_TALLY}",
            count(self.effects, "effect"),
            f"a test every {self.interval}",
        ]
        if self.vectors:
            notes.append(f"by {join(self.vectors, 'or')}")
        return " · ".join(notes)

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.tally += result.gain
        if not result.success:
            self._take_effect(sheet, result.loss, play)
        play.note(self.progress())
        if self.tally >= RECOVERY_TALLY or (self.transient and self.effects >= TRANSIENT_EFFECTS):
            play.note(f"{self.name} has run its course.")
            self.finish()
            self.close(state, sheet, play)

    def _take_effect(self, sheet: Sheet, margin: int, play: Play) -> None:
        self.effects += 1
        damage = {"half": margin // 2, "margin": margin}.get(self.damage or "", 0) + self.extra
        sheet.suffer(play, "damage", damage, "toxic", source=self.name)
        for name in (SYMPTOMS[each] for each in self.symptoms):
            if not any((each.name, each.source) == (name, self.name) for each in sheet.consequences):
                sheet.gain(play, name, source=self.name)

    def close_label(self) -> str:
        return ""

    def close(self, state: State, sheet: Sheet, play: Play) -> None:
        end_symptoms(play, sheet, self.name)


def end_symptoms(play: Play, sheet: Sheet, malady: str) -> None:
    """A Grave Wound from a malady keeps its symptoms going."""
    symptoms = [each for each in sheet.consequences if each.source == malady]
    if any(each.name == GRAVE_WOUND for each in symptoms):
        play.note(f"The effects of {malady} last until its Grave Wound is gone.")
    else:
        sheet.lose(play, symptoms)
