"""Making a move, with its tags, harm and Listening, and a GM's re-total of it."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Option
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, spell
from rules.core.references import NOBODY
from rules.the_signal.actions import CharacterAction, Context, GmAction, able, acting, own_tags
from rules.the_signal.buttons import own_decision
from rules.the_signal.characters.character import Character
from rules.the_signal.exposure import mark_exposure
from rules.the_signal.moves import MOVES, MoveKey
from rules.the_signal.moves.listen import LISTEN_EXPOSURE, dice_to_roll
from rules.the_signal.rolls.modifiers import MOST_FROM_TAGS
from rules.the_signal.rolls.results import cannot_act, latest_roll, show_roll, wait_or_stand
from rules.the_signal.state import Roll, State

NOTICING: tuple[MoveKey, ...] = ("investigate", "read")
WHICH_MOVE = Input("Which move", [Option(key, move.title, move.when) for key, move in MOVES.items()])
HARM_COUNTS = "Harm bears on this roll: −1"


def is_harmed(context: Context) -> bool:
    return any(each.harm != "none" for each in acting(context))


def check_harm(character: Character, harm: bool) -> None:
    if harm and character.harm == "none":
        raise RuleError(f"{character.name} is unharmed, so harm cannot bear on the roll.")


def _called_tags(context: Context) -> list[str]:
    calls = (each.call for each in acting(context) if each.call)
    return [tag for call in calls if context.given.get("move") in (None, call.move) for tag in call.tags]


class MakeMove(CharacterAction):
    move: Annotated[MoveKey, WHICH_MOVE]
    tags: Annotated[
        list[str] | None, Input("The tags that fit", own_tags, most=MOST_FROM_TAGS, nothing="none", preset=_called_tags)
    ] = None
    """If left out, those that a GM called for."""
    listen: Annotated[bool, Input("Listen: keep two dice of three, for 1 Exposure")] = False
    harm: Annotated[bool, Input(HARM_COUNTS, when=is_harmed)] = False
    text: Annotated[Prose, Input("What you do, and how the tags apply")] = ""

    def obstacle(self, state: State, character: Character) -> str:
        return "" if character.call and character.call.move == self.move else cannot_act(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        tags = character.own_tags(self.tags or [])
        check_harm(character, self.harm)
        channel, harm, dossier, offer = play.channel, self.harm, state.dossiers[character.name], None
        if (call := character.call) and call.move == self.move:
            channel, harm, character.call = call.channel, harm or call.harm, None
            tags = call.tags if self.tags is None else tags
        elif self.move in NOTICING:
            offer, dossier.offer = dossier.offer, None
        roll = Roll(
            id=play.id,
            character=character.name,
            move=self.move,
            faces=[play.dice.roll(6).face for _ in range(dice_to_roll(listen=self.listen))],
            tags=tags,
            harm=harm,
            helper=character.helper,
            channel=channel,
        )
        state.rolls.append(roll)
        character.helper, character.has_rolled = None, True
        show_roll(state, roll, play, text=self.text)
        if self.listen:
            mark_exposure(character, LISTEN_EXPOSURE, play, "Listen")
        wait_or_stand(state, roll, play)
        if offer:  # last, since whoever hears the first event is told if someone else played this
            play.note(f"{character.name} rolls to notice this:", to=GMS)
            play.quote(offer.text, to=GMS, by=NOBODY)


def _rolled_tags(context: Context) -> list[str]:
    return [tag for each in acting(context) if (roll := latest_roll(context.state, each.name)) for tag in roll.tags]


class Retotal(GmAction):
    """Strikes a tag from a character's latest roll, or applies harm to it. The dice stay."""

    logged = True
    mends = True

    strike: Annotated[str | None, Input("A tag that does not fit", _rolled_tags)] = None
    harm: Annotated[bool, Input(HARM_COUNTS)] = False

    def act(self, state: State, character: Character, play: Play) -> None:
        if not (roll := latest_roll(state, character.name)):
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
        show_roll(state, roll, play, "re-totalled")
        if roll.stands and roll.tier == before:
            play.note(f"It is still {roll.tier}.")
            return
        # A total only falls here, and only a miss marks anything unasked, so there is nothing to take back.
        roll.stands = False
        state.questions = [each for each in state.questions if each.outcome_of != roll.id]
        wait_or_stand(state, roll, play)


def extras(context: Context) -> Iterator[Decision]:
    suggests = "Write what your character does. When the outcome is uncertain, make a move."
    for character in able(context, cannot_act):
        steps = form(MakeMove, context, f"{character.name} makes a move", who=character.name)
        yield own_decision(context, character, "Make a move", steps, suggests=suggests)
