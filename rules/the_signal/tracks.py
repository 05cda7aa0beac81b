"""Harm, Exposure, Standing and Favours."""

from pydantic import Field

from rules.core.actions import Play
from rules.core.events import GMS, RECEIPT, Change, Note, only
from rules.core.names import Prose
from rules.the_signal.acting import CharacterAction, GmAction, SignalAction
from rules.the_signal.character import HARM, MOST_EXPOSURE, Character, Memo, Purse
from rules.the_signal.state import State

# A revelation makes the reply private. So does this, or the table could tell which levels have one.
_RISEN = Note(("Your Exposure has risen. The table has the result.",))


def shift_harm(character: Character, steps: int) -> Change:
    before = character.harm
    character.harm = HARM[min(HARM.index(before) + steps, len(HARM) - 1)]
    return Change(character.name, "harm", before, character.harm)


def mark_exposure(character: Character, amount: int, play: Play, cause: str = "") -> None:
    before = character.exposure
    character.exposure = min(before + amount, MOST_EXPOSURE)
    play.change(Change(character.name, "Exposure", before, character.exposure, cause))
    if character.exposure > before and character.player == play.actor and (RECEIPT, _RISEN) not in play.events:
        play.tell(_RISEN, RECEIPT)


def pay(state: State, character: Character, purse: Purse, amount: int, play: Play) -> None:
    """Give Standing or Favours, or with a negative amount take them."""
    dossier = state.dossiers[character.name]
    before = getattr(dossier, purse)
    setattr(dossier, purse, before + amount)
    play.change(Change(character.name, purse.title(), before, before + amount), character.confidants)


def send_revelations(state: State, play: Play) -> None:
    for character in state.cast(play.table):
        revealed, player = state.dossiers[character.name].revealed, only(character.player, gms=False)
        for level, text in sorted(state.desk.revelations.items()):
            if level <= character.exposure and level not in revealed:
                revealed.append(level)
                play.headline(f"{character.name} at Exposure {level}", to=player)
                play.quote(text, to=player)


class MarkHarm(GmAction):
    severe: bool = False
    text: Prose = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        return f"{character.name} is already Broken." if character.harm == "broken" else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"{character.name} takes {'severe ' * self.severe}harm", "bad")
        play.quote(self.text)
        play.change(shift_harm(character, 2 if self.severe else 1))


class Rest(CharacterAction):
    gm_may = True

    text: Prose = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        if character.harm == "none":
            return f"{character.name} is unharmed."
        if character.harm != "shaken":
            return f"Rest clears only Shaken. {character.name} is {character.harm.title()}, and Recovers in downtime."
        return ""

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"{character.name} rests", "good")
        play.quote(self.text)
        play.change(shift_harm(character, -1))


class MarkExposure(GmAction):
    amount: int = Field(default=1, ge=1, le=MOST_EXPOSURE)
    text: Prose = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        full = character.exposure == MOST_EXPOSURE
        return f"{character.name}'s Exposure is {MOST_EXPOSURE}, and goes no higher." if full else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"The Signal reaches {character.name}", "bad")
        play.quote(self.text)
        mark_exposure(character, self.amount, play)


class SetRevelation(SignalAction):
    seat = "gm"

    level: int = Field(ge=1, le=MOST_EXPOSURE)
    text: Memo = ""

    def apply(self, state: State, play: Play) -> None:
        if self.text:
            state.desk.revelations[self.level] = self.text
            play.note(f"Each character is sent this once, at Exposure {self.level} or more:", to=GMS)
            play.quote(self.text, to=GMS)
        else:
            state.desk.revelations.pop(self.level, None)
            play.note(f"Exposure {self.level} has no revelation.", to=GMS)
