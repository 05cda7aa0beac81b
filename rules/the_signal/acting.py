"""Whom an action is for."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Protocol, TypeVar

from rules.core.actions import Action, Play
from rules.core.errors import RuleError
from rules.core.names import join
from rules.the_signal.character import Character
from rules.the_signal.state import State


class SignalAction(Action[State]):
    game = "the-signal"


class CharacterAction(SignalAction):
    """What a character does. `who` is needed only if several of the player's characters could."""

    gm_may: ClassVar[bool] = False
    """Whether a GM may do it for anyone's character."""

    who: str | None = None

    def apply(self, state: State, play: Play) -> None:
        obstacles = {each.name: self.obstacle(state, each) for each in self._candidates(state, play)}
        match [name for name, obstacle in obstacles.items() if not obstacle]:
            case [name]:
                self.act(state, state.characters[name], play)
            case []:
                raise RuleError("\n".join(dict.fromkeys(obstacles.values())))
            case several:
                raise RuleError(f"Is that {join(several, 'or')}? Name the one you mean.")

    def _candidates(self, state: State, play: Play) -> list[Character]:
        for_anyone = self.gm_may and play.by_gm
        if self.who:
            named = state.in_play(self.who, play.table)
            if named.player != play.actor and not for_anyone:
                raise RuleError(f"{named.name} is not your character.")
            return [named]
        if mine := state.played_by(play.actor):
            return mine
        raise RuleError("Name the character." if for_anyone else "You have no character. /character create makes one.")

    def obstacle(self, state: State, character: Character) -> str:
        """Why this character cannot, if there is a reason. Buttons are offered where there is none.

        It is a static method wherever a button must know before the options are chosen.
        """
        return ""

    @abstractmethod
    def act(self, state: State, character: Character, play: Play) -> None: ...


class GmAction(CharacterAction):
    """What a GM does about a character."""

    seat = "gm"
    gm_may = True


class _HasId(Protocol):
    id: int


H = TypeVar("H", bound=_HasId)


def by_id(things: Iterable[H], wanted: int) -> H:
    if found := next((each for each in things if each.id == wanted), None):
        return found
    raise RuleError("That has already been dealt with.")
