"""A roll's total, when its result stands, and what it then does."""

from dataclasses import dataclass

from rules.core.actions import Play
from rules.core.events import Event, Narration, Tone
from rules.the_signal.characters.character import Character
from rules.the_signal.exposure import mark_exposure
from rules.the_signal.harm.track_and_penalty import shift_harm
from rules.the_signal.moves import MOVES
from rules.the_signal.moves.move import Tier
from rules.the_signal.rolls.gm_answers import put_question, question_about
from rules.the_signal.rolls.modifiers import Modifier
from rules.the_signal.rolls.tiers import tier_of
from rules.the_signal.state import Roll, State

NO_ROLLS = "Nobody rolls in downtime. A GM ends it with /chapter start."
_TONES: dict[Tier, Tone] = {"10+": "good", "7–9": "mixed", "6−": "bad"}


@dataclass(frozen=True)
class Totalled(Event):
    faces: list[int]
    modifiers: list[Modifier]
    total: int
    player: int
    """The tags are their words, and are erased with them."""


def show_roll(state: State, roll: Roll, play: Play, what: str = "", text: str = "") -> None:
    play.place = roll.channel
    play.headline(f"{roll.title}, {what}" if what else roll.title, _TONES[roll.tier])
    play.quote(text)
    play.tell(Totalled(roll.faces, roll.modifiers, roll.total, state.characters[roll.character].player))


def trust_would_help(state: State, roll: Roll) -> bool:
    return state.trust > 0 and not roll.token and tier_of(roll.total + state.house.token) != roll.tier


def wait_or_stand(state: State, roll: Roll, play: Play) -> None:
    if trust_would_help(state, roll):
        lifted = tier_of(roll.total + state.house.token)
        play.note(f"As it is, {roll.tier}: {roll.result.text}")
        play.note(f"With a Trust token, {lifted}: {MOVES[roll.move].results[lifted].text}")
        play.note(f"The pool holds {state.trust}.")
    else:
        stand(state, roll, play)


def stand(state: State, roll: Roll, play: Play) -> None:
    """Apply the result, to the roller and to whoever helped."""
    roll.stands, roll.proposer, result = True, None, roll.result
    play.note(f"{roll.tier}: {result.text}")
    if roll.helper and roll.tier != "10+":
        play.note(f"{roll.helper} shares the consequences.")
    for name in roll.involved:
        mark_exposure(state.characters[name], result.exposure, play)
        play.change(shift_harm(state.characters[name], result.harm))
    if result.for_gm:
        text = f"{result.for_gm} {roll.helper} shares it." if roll.helper else result.for_gm
        put_question(state, question_about(roll, roll.character, text, play, outcome=True), play)
    play.tell(Narration(None, gm=True, character=roll.character))


def take_as_rolled(state: State, roll: Roll, play: Play) -> None:
    show_roll(state, roll, play, "as rolled")
    stand(state, roll, play)


def waiting_rolls(state: State, name: str | None = None) -> list[Roll]:
    return [roll for roll in state.rolls if not roll.stands and name in (None, roll.character)]


def latest_roll(state: State, name: str) -> Roll | None:
    return next((roll for roll in reversed(state.rolls) if roll.character == name), None)


def cannot_act(state: State, character: Character) -> str:
    if state.downtime:
        return NO_ROLLS
    return f"{character.name} is Broken, and rolls only when a GM calls for it." if character.harm == "broken" else ""
