"""Rolling a move, Assisting and Listening, and when a roll's result stands."""

from dataclasses import dataclass

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import GMS, Event, Narration, Tone
from rules.core.names import Prose, spell
from rules.the_signal import questions
from rules.the_signal.acting import CharacterAction, GmAction
from rules.the_signal.character import Character
from rules.the_signal.moves import MOVES, MoveKey, Tier, tier_of
from rules.the_signal.state import Roll, State
from rules.the_signal.tracks import mark_exposure, shift_harm

NOTICING: tuple[MoveKey, ...] = ("investigate", "read")
NO_ROLLS = "Nobody rolls in downtime. A GM ends it with /chapter start."
_TONES: dict[Tier, Tone] = {"10+": "good", "7–9": "mixed", "6−": "bad"}


@dataclass(frozen=True)
class Totalled(Event):
    faces: list[int]
    modifiers: list[tuple[int, str]]
    total: int


def show(roll: Roll, play: Play, what: str = "", text: str = "") -> None:
    play.place = roll.channel
    play.headline(f"{roll.title}, {what}" if what else roll.title, _TONES[roll.tier])
    play.quote(text)
    play.tell(Totalled(roll.faces, roll.modifiers, roll.total))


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
        questions.put(state, questions.about(roll, roll.character, text, play, outcome=True), play)
    play.tell(Narration(None, gm=True, character=roll.character))


def waiting(state: State, name: str | None = None) -> list[Roll]:
    return [roll for roll in state.rolls if not roll.stands and name in (None, roll.character)]


def latest(state: State, name: str) -> Roll | None:
    return next((roll for roll in reversed(state.rolls) if roll.character == name), None)


def cannot_act(state: State, character: Character) -> str:
    if state.downtime:
        return NO_ROLLS
    return f"{character.name} is Broken, and rolls only when a GM calls for it." if character.harm == "broken" else ""


def check_harm(character: Character, harm: bool) -> None:
    if harm and character.harm == "none":
        raise RuleError(f"{character.name} is unharmed, so harm cannot bear on the roll.")


class MakeMove(CharacterAction):
    move: MoveKey
    tags: list[str] = []
    listen: bool = False
    harm: bool = False
    text: Prose = ""

    def obstacle(self, state: State, character: Character) -> str:
        return "" if character.call and character.call.move == self.move else cannot_act(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        tags = character.own_tags(self.tags)
        check_harm(character, self.harm)
        channel, harm, dossier, offer = play.channel, self.harm, state.dossiers[character.name], None
        if (call := character.call) and call.move == self.move:
            channel, harm, character.call = call.channel, harm or call.harm, None
        elif self.move in NOTICING:
            offer, dossier.offer = dossier.offer, None
        roll = Roll(
            id=play.id,
            character=character.name,
            move=self.move,
            faces=[play.dice.roll(6).face for _ in range(3 if self.listen else 2)],
            tags=tags,
            harm=harm,
            helper=character.helper,
            channel=channel,
        )
        state.rolls.append(roll)
        character.helper, character.has_rolled = None, True
        show(roll, play, text=self.text)
        mark_exposure(character, int(self.listen), play, "Listen")
        wait_or_stand(state, roll, play)
        if offer:  # last, since a stand-in is named to whoever hears the first event
            play.note(f"{character.name} rolls to notice this:", to=GMS)
            play.quote(offer.text, to=GMS)


def open_to_help(state: State, name: str) -> Roll | None:
    return next((roll for roll in reversed(waiting(state, name)) if not roll.helper), None)


def can_be_helped(state: State, character: Character) -> bool:
    return bool(open_to_help(state, character.name)) or not character.helper


class Assist(CharacterAction):
    """Helps a roll that is waiting, or else the character's next."""

    logged = True

    character: str
    text: Prose = ""

    def obstacle(self, state: State, character: Character) -> str:
        if spell(self.character, state.characters, "a character in this campaign") == character.name:
            return f"{character.name} can only Assist someone else."
        return cannot_act(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        helped = state.in_play(self.character, play.table)
        if not can_be_helped(state, helped):
            raise RuleError(f"{helped.helper} is already Assisting {helped.name}, and only one Assist counts.")
        if roll := open_to_help(state, helped.name):
            roll.helper = character.name
            show(roll, play, f"with {character.name}'s help", self.text)
            wait_or_stand(state, roll, play)
        else:
            helped.helper = character.name
            play.headline(f"{character.name} assists {helped.name}")
            play.quote(self.text)
            play.note(f"{helped.name} takes +1 on their next roll, and {character.name} shares its consequences.")


class Retotal(GmAction):
    """Strikes a tag from a character's latest roll, or applies harm to it. The dice stay."""

    logged = True
    mends = True

    strike: str | None = None
    harm: bool = False

    def act(self, state: State, character: Character, play: Play) -> None:
        if not (roll := latest(state, character.name)):
            raise RuleError(f"{character.name} has no roll to re-total.")
        if not (self.strike or self.harm):
            raise RuleError("Name a tag to strike, or apply harm.")
        if self.harm and roll.harm:
            raise RuleError("Harm already counts against that roll.")
        check_harm(character, self.harm)
        before = roll.tier
        if self.strike:
            roll.tags.remove(spell(self.strike, roll.tags, "a tag on that roll"))
        roll.harm |= self.harm
        show(roll, play, "re-totalled")
        if roll.stands and roll.tier == before:
            play.note(f"It is still {roll.tier}.")
            return
        # A total only falls here, and only a miss marks anything unasked, so there is nothing to take back.
        roll.stands = False
        state.questions = [each for each in state.questions if each.outcome_of != roll.id]
        wait_or_stand(state, roll, play)
