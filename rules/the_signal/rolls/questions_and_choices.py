"""Picking the questions or choices that a result allows. Each move's file in `moves` says how many."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.actions import Play
from rules.core.decisions import Asking, Box, Decision, Option, Steps, Timing, ask, ask_several, fill
from rules.core.errors import RuleError
from rules.core.names import count, tidy
from rules.the_signal.actions import CharacterAction, Context, by_id, cast
from rules.the_signal.buttons import ON_CASE_BOARD
from rules.the_signal.characters.character import Character
from rules.the_signal.exposure import MOST_EXPOSURE, mark_exposure
from rules.the_signal.harm.track_and_penalty import shift_harm
from rules.the_signal.moves import MOVES
from rules.the_signal.moves.get_rough import UNHURT
from rules.the_signal.moves.hold_steady import FREEZE, MARK_EXPOSURE, MARK_SHAKEN, WHAT_EACH_COSTS
from rules.the_signal.rolls.gm_answers import put_question, question_about
from rules.the_signal.state import Roll, State

QUESTION_LENGTH = 200
OWN_WORDS = "Ask in my own words"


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
        play.note(text, by=character.player if move.kind == "questions" else None)
        if self.picks == [MARK_EXPOSURE] and move.kind == "costs":
            mark_exposure(character, 1, play)
        elif self.picks == [MARK_SHAKEN] and move.kind == "costs":
            play.change(shift_harm(character, 1))
        else:
            put_question(state, question_about(roll, character.name, text + _reminder(roll, character), play), play)


def _reminder(roll: Roll, character: Character) -> str:
    """What is the GM's to apply."""
    picked = roll.picked[character.name]
    if roll.move == "steady" and FREEZE in picked:
        return f"\n{character.name} loses the next chance to act."
    if roll.move == "rough" and UNHURT not in picked:
        return "\nAny harm is the GM's to mark."
    return ""


def safest_picks(roll: Roll, character: Character) -> Pick:
    picks = on_offer(roll, character)[: roll.picks_left[character.name]]
    return Pick(who=character.name, roll=roll.id, picks=picks)


def decisions(context: Context) -> Iterator[Decision]:
    playing = cast(context)
    due = [(roll, each) for roll in context.state.rolls for each in playing if each.name in roll.picks_left]
    for roll, character in due:
        move, left = MOVES[roll.move], roll.picks_left[character.name]
        task = f"ask {count(left, 'question')}" if move.kind == "questions" else f"choose {left}"
        several = sum(each is character for _, each in due) > 1
        yield Decision(
            f"pick {roll.id} {character.name} {left}",
            f"{character.name}: {task}{f' ({move.title}, {roll.total})' if several else ''}",
            [character.player],
            partial(_picking, roll, character),
            waits=f"{character.name} to {task} for {move.title}",
            default=partial(safest_picks, roll, character),
            timing=Timing(follows=True),
            layout=ON_CASE_BOARD,
        )


def _picking(roll: Roll, character: Character) -> Steps:
    move, left, offered = MOVES[roll.move], roll.picks_left[character.name], on_offer(roll, character)
    if move.kind == "questions":
        chosen = yield from _questions(offered, left)
    else:
        question = f"{move.title}: {'what does it cost you' if move.kind == 'costs' else 'what do you get'}?"
        options = (Option(each, each, WHAT_EACH_COSTS.get(each, "")) for each in offered)
        chosen = yield from ask_several(question, options, left)
    return Pick(who=character.name, roll=roll.id, picks=chosen)


def _questions(offered: list[str], how_many: int) -> Asking[list[str]]:
    chosen: list[str] = []
    while len(chosen) < how_many:
        options = (Option(each, each) for each in [*offered, OWN_WORDS] if each not in chosen)
        if (question := (yield from ask(f"Question {len(chosen) + 1} of {how_many}", options))) == OWN_WORDS:
            numbers = range(len(chosen) + 1, how_many + 1)
            boxes = (Box(str(n), f"Question {n}", QUESTION_LENGTH, required=n == numbers[0]) for n in numbers)
            return chosen + list(filter(None, (yield from fill("Your own questions", *boxes)).values()))
        chosen.append(question)
    return chosen
