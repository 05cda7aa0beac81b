"""What THE SIGNAL's actions share: whom they are for, and their common inputs."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Protocol, TypeVar

from rules.core.actions import Action, Play
from rules.core.characters import which_character
from rules.core.errors import RuleError, refuse_if
from rules.core.inputs import Input, InputContext
from rules.core.names import Prose, find
from rules.the_signal.characters.character import Character, Dossier
from rules.the_signal.state import State

Context = InputContext[State]
Story = Annotated[Prose, Input("What the table reads")]
ToPlayer = Annotated[Prose, Input("Anything to tell their player")]


def cast(context: Context) -> list[Character]:
    return context.state.cast(context.table)


def able(context: Context, obstacle: Callable[[State, Character], str]) -> list[Character]:
    """Those of the cast whom the obstacle does not stop."""
    return [each for each in cast(context) if not obstacle(context.state, each)]


def cast_names(context: Context) -> list[str]:
    return [each.name for each in cast(context)]


def _own_names(context: Context) -> list[str]:
    return [each.name for each in context.state.played_by(context.person)]


def acting(context: Context) -> list[Character]:
    """The character who has been named, or else the person's own."""
    named = find(context.given.get("who") or "", context.state.characters)
    return [context.state.characters[named]] if named else context.state.played_by(context.person)


def acting_as(context: Context, character: Character) -> Context:
    return replace(context, given={"who": character.name})


def own_tags(context: Context) -> list[str]:
    return [tag for each in acting(context) for tag in each.tags]


def own_dossiers(context: Context) -> list[Dossier]:
    known = context.state.dossiers  # the table's view has none
    return [known[each.name] for each in acting(context) if each.name in known]


def others_characters(context: Context) -> list[str]:
    players = {each.player for each in acting(context)}
    return [each.name for each in cast(context) if each.player not in players]


class SignalAction(Action[State]):
    game = "the-signal"


class CharacterAction(SignalAction):
    """What a character does. `who` is needed only if several of the player's characters could."""

    gm_may: ClassVar[bool] = False

    who: Annotated[str | None, Input("Which of your characters", _own_names, name="as", when=lambda _: False)] = None

    def apply(self, state: State, play: Play) -> None:
        name = which_character(
            {each.name: each.player for each in state.cast(play.table)},
            play,
            self.who and state.in_play(self.who, play.table).name,
            obstacle=lambda name: self.obstacle(state, state.characters[name]),
            gm_may=self.gm_may,
        )
        self.act(state, state.characters[name], play)

    def obstacle(self, state: State, character: Character) -> str:
        """Why this character cannot, if there is a reason. Buttons are offered where there is none.

        It is a static method wherever a button must know before the options are chosen.
        """
        return ""

    @abstractmethod
    def act(self, state: State, character: Character, play: Play) -> None: ...


def _any_allowed(context: Context) -> list[str]:
    return cast_names(context) if context.viewer.gm else _own_names(context)


class PlayerOrGmAction(CharacterAction):
    """What a character does, which a GM may also do for them."""

    gm_may = True

    who: Annotated[str | None, Input("Whose, if not yours", _any_allowed, name="character")] = None


class GmAction(CharacterAction):
    """What a GM does to a character."""

    seat = "gm"

    who: Annotated[str | None, Input("Which character", cast_names, name="character", required=True, first=True)] = None

    def apply(self, state: State, play: Play) -> None:
        character = state.in_play(self.who or "", play.table)
        refuse_if(self.obstacle(state, character))
        self.act(state, character, play)


class _HasId(Protocol):
    id: int


H = TypeVar("H", bound=_HasId)


def by_id(things: Iterable[H], wanted: int) -> H:
    if found := next((each for each in things if each.id == wanted), None):
        return found
    raise RuleError("That has already been dealt with.")
