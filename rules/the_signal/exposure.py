"""Signal Exposure, and what a GM reveals to a player at each level."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Decision, Option
from rules.core.events import GMS, RECEIPT, Change, Note
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.references import NOBODY
from rules.the_signal.actions import Context, GmAction, SignalAction, Story
from rules.the_signal.buttons import gm_tool
from rules.the_signal.characters.character import Character, Memo
from rules.the_signal.state import State

MOST_EXPOSURE = 6
_LEVELS = [Option(level, f"Exposure {level}") for level in range(1, MOST_EXPOSURE + 1)]
# A revelation makes the reply private. This note does the same at every level, so nobody can tell which have one.
_RISEN = Note(("Your Exposure has risen. The table has the result.",))


def mark_exposure(character: Character, amount: int, play: Play, cause: str = "") -> None:
    before = character.exposure
    character.exposure = min(before + amount, MOST_EXPOSURE)
    play.change(Change(character.name, "Exposure", before, character.exposure, cause))
    if character.exposure > before and character.player == play.actor and (RECEIPT, _RISEN) not in play.events:
        play.tell(_RISEN, RECEIPT)


def send_revelations(state: State, play: Play) -> None:
    for character in state.cast(play.table):
        revealed, to = state.dossiers[character.name].revealed, character.player_and_gms
        for level, text in sorted(state.desk.revelations.items()):
            if level <= character.exposure and level not in revealed:
                revealed.append(level)
                play.headline(f"{character.name} at Exposure {level}", to=to)
                play.quote(text, to=to, by=NOBODY)


class MarkExposure(GmAction):
    amount: Annotated[int, Field(ge=1, le=MOST_EXPOSURE), Input("By how much")] = 1
    text: Story = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        full = character.exposure == MOST_EXPOSURE
        return f"{character.name}'s Exposure is {MOST_EXPOSURE}, and goes no higher." if full else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"The Signal reaches {character.name}", "bad")
        play.quote(self.text)
        mark_exposure(character, self.amount, play)


def _revelation(context: Context) -> str:
    return context.state.desk.revelations.get(context.given["level"], "")


class SetRevelation(SignalAction):
    seat = "gm"

    level: Annotated[int, Field(ge=1, le=MOST_EXPOSURE), Input("At what Exposure", _LEVELS, first=True)]
    text: Annotated[Memo, Input("The revelation. Leave it out to remove one", preset=_revelation, replaces=True)] = ""

    def apply(self, state: State, play: Play) -> None:
        if self.text:
            state.desk.revelations[self.level] = self.text
            play.note(f"Each character is sent this once, at Exposure {self.level} or more:", to=GMS)
            play.quote(self.text, to=GMS)
        else:
            state.desk.revelations.pop(self.level, None)
            play.note(f"Exposure {self.level} has no revelation.", to=GMS)


def extras(context: Context) -> Iterator[Decision]:
    yield gm_tool(context, "Write a revelation", form(SetRevelation, context, "A revelation"))
