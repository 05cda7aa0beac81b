"""Putting a passenger into stasis, and waking them."""

from typing import Annotated, Literal

from pydantic import Field

from rules.challenges.dangers.accident import Accident
from rules.challenges.rolls.dice import SKILLS, TN, Result, d10
from rules.challenges.sheets.sheet import DEAD, GRAVE_WOUND, Sheet
from rules.challenges.state import Context, GmAction, State, usable_sheets
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import count

STASIS_SICKNESS = "Stasis Sickness"
IN_STASIS, TOO_DEEP, AGEING = "In Stasis", "Too Far Under", "Ageing in Stasis"

# By suit, in a deck of 54 whose last two cards are Jokers.
STASIS_COMPLICATIONS = (
    ("♠", "", "It does not take, and can be tried again."),
    ("♥", "Lost Memories", "The last 24 hours may never come back."),
    ("♦", TOO_DEEP, "Only minor surgery will wake them."),
    ("♣", AGEING, "They will age at a quarter of the usual rate, not a tenth."),
    ("Joker", GRAVE_WOUND, "Their organs are damaged."),
)


def passengers(context: Context) -> list[str]:
    sheets = (context.state.sheets[name] for name in usable_sheets(context))
    return [each.name for each in sheets if not each.has(IN_STASIS) and not each.has(DEAD)]


def _sleepers(context: Context) -> list[str]:
    return [name for name, each in context.state.sheets.items() if each.has(IN_STASIS)]


class Stasis(Accident):
    kind: Literal["stasis"] = "stasis"
    stat, skill = SKILLS["Medicine"], "Medicine"

    tn: TN = 10
    passenger: Annotated[str, Input("Who goes under", passengers)]
    character: Annotated[str | None, Input("The technician", usable_sheets, name="who")] = None

    @property
    def involved(self) -> list[str | None]:
        return [self.character, self.passenger]

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        passenger = state.sheet(self.passenger)
        if not (play.by_gm or passenger.player == play.actor):
            raise RuleError(f"Only a GM can have another player's character, such as {passenger.name}, put under.")
        passenger.check_alive()
        if passenger.has(IN_STASIS):
            raise RuleError(f"{passenger.name} is already in stasis.")
        self.passenger = passenger.name
        return f"Stasis for {passenger.name}"

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        passenger = state.sheets[self.passenger]
        if not result.success:
            card = play.dice.roll(54).face
            suit, consequence, meaning = STASIS_COMPLICATIONS[(card - 1) // 13]
            play.note(f"🎲 Card {card} of 54, {suit}: {meaning}")
            if not consequence:
                return
            source = f"stasis, value {d10(play, 'Its value')}" if consequence == GRAVE_WOUND else ""
            passenger.gain(play, consequence, source=source)
        passenger.gain(play, IN_STASIS)
        self.finish()


class Wake(GmAction):
    character: Annotated[str, Input("Who wakes", _sleepers, name="who")]
    days: Annotated[int, Field(ge=0, le=1_000_000), Input("How many days they were under")]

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
