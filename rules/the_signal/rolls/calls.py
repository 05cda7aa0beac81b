"""Rolls that a GM calls for."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.forms import form
from rules.core.inputs import Input
from rules.the_signal.actions import Context, GmAction, Story, cast, own_tags
from rules.the_signal.buttons import ON_CASE_BOARD, gm_tool
from rules.the_signal.characters.character import Call, Character
from rules.the_signal.moves import MOVES, MoveKey
from rules.the_signal.rolls.modifiers import MOST_FROM_TAGS
from rules.the_signal.rolls.results import NO_ROLLS
from rules.the_signal.rolls.rolling import HARM_COUNTS, WHICH_MOVE, MakeMove, check_harm, is_harmed
from rules.the_signal.state import State


class CallForRoll(GmAction):
    move: Annotated[MoveKey, WHICH_MOVE]
    tags: Annotated[list[str], Input("The tags that fit", own_tags, most=MOST_FROM_TAGS)] = []
    harm: Annotated[bool, Input(HARM_COUNTS, when=is_harmed)] = False
    text: Story = ""

    def obstacle(self, state: State, character: Character) -> str:
        return NO_ROLLS if state.downtime else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        check_harm(character, self.harm)
        tags = character.own_tags(self.tags)
        play.headline(f"{character.name}, roll {MOVES[self.move].title}")
        play.quote(self.text)
        author = character.player if tags else None
        play.note(f"Tags: {'; '.join(tags) or 'none'}.{' Harm counts.' if self.harm else ''}", by=author)
        if character.call:
            play.note(f"This replaces the call to roll {MOVES[character.call.move].title}.")
        character.call = Call(id=play.id, move=self.move, tags=tags, harm=self.harm, channel=play.channel)


class WithdrawCall(GmAction):
    mends = True

    def obstacle(self, state: State, character: Character) -> str:
        return "" if character.call else f"No roll has been called for from {character.name}."

    def act(self, state: State, character: Character, play: Play) -> None:
        character.call = None
        play.note(f"{character.name} need not roll after all.")


def decisions(context: Context) -> Iterator[Decision]:
    for character in cast(context):
        if character.call:
            yield from _called(context, character, character.call)


def _called(context: Context, character: Character, call: Call) -> Iterator[Decision]:
    title, name, player = MOVES[call.move].title, character.name, [character.player]
    as_called, waits = MakeMove(who=name, move=call.move), f"{name} to roll {title}"
    # Several calls can be on the board at once, so each button then says whose it is.
    of = f": {name}" if sum(bool(each.call) for each in cast(context)) > 1 else ""
    label = f"Roll {title}{of}"
    yield Decision(f"call {call.id}", label, player, as_called, waits, default=lambda: as_called, layout=ON_CASE_BOARD)
    varied = form(MakeMove, context, title, who=name, move=call.move, **({"harm": True} if call.harm else {}))
    yield Decision(f"vary {call.id}", f"Change tags or Listen{of}", player, varied)


def extras(context: Context) -> Iterator[Decision]:
    if cast(context) and not context.state.downtime:
        advice = "Tell the story, and call for a roll when the outcome is uncertain."
        steps = form(CallForRoll, context, "Call for a roll")
        yield gm_tool(context, "Call for a roll", steps, suggests=advice if context.state.in_chapter else "")
