"""The questions and choices that a result allows."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import count, tidy
from rules.the_signal import questions
from rules.the_signal.acting import CharacterAction, by_id
from rules.the_signal.character import MOST_EXPOSURE, Character
from rules.the_signal.moves import FREEZE, MARK_EXPOSURE, MARK_SHAKEN, MOVES, UNHURT
from rules.the_signal.state import Roll, State
from rules.the_signal.tracks import mark_exposure, shift_harm

QUESTION_LENGTH = 200


def on_offer(roll: Roll, character: Character) -> list[str]:
    # A cost that could not be paid is no choice.
    barred = {MARK_SHAKEN: character.harm != "none", MARK_EXPOSURE: character.exposure == MOST_EXPOSURE}
    taken = roll.picked.get(character.name, [])
    return [option for option in MOVES[roll.move].options if option not in taken and not barred.get(option)]


class Pick(CharacterAction):
    roll: int
    picks: list[Annotated[str, Field(max_length=QUESTION_LENGTH), AfterValidator(tidy)]]

    def act(self, state: State, character: Character, play: Play) -> None:
        roll = by_id(state.rolls, self.roll)
        move, left = MOVES[roll.move], roll.picks_left.get(character.name, 0)
        if not all(self.picks) or not 0 < len(self.picks) == len(set(self.picks)) <= left:
            raise RuleError(f"That roll leaves {character.name} {count(left, 'choice')}, none blank or repeated.")
        if move.kind != "questions" and not set(self.picks) <= set(on_offer(roll, character)):
            raise RuleError(f"That is not one of the choices of {move.title}.")
        roll.picked.setdefault(character.name, []).extend(self.picks)
        play.place = roll.channel
        play.headline(f"{move.title}: {character.name} {'asks' if move.kind == 'questions' else 'chooses'}")
        text = "\n".join(f"• {each}" for each in self.picks)
        play.note(text)
        if self.picks == [MARK_EXPOSURE] and move.kind == "costs":
            mark_exposure(character, 1, play)
        elif self.picks == [MARK_SHAKEN] and move.kind == "costs":
            play.change(shift_harm(character, 1))
        else:
            questions.put(state, questions.about(roll, character.name, text + _reminder(roll, character), play), play)


def _reminder(roll: Roll, character: Character) -> str:
    """What is the GM's to apply."""
    picked = roll.picked[character.name]
    if roll.move == "steady" and FREEZE in picked:
        return f"\n{character.name} loses the next chance to act."
    if roll.move == "rough" and UNHURT not in picked:
        return "\nAny harm is the GM's to mark."
    return ""


def safest(roll: Roll, character: Character) -> Pick:
    picks = on_offer(roll, character)[: roll.picks_left[character.name]]
    return Pick(who=character.name, roll=roll.id, picks=picks)
