"""What a game says about its characters, so that they can change hands."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import Field, InstanceOf

from rules.core.actions import Action, Play
from rules.core.events import Audience, Reminder, only
from rules.core.inputs import InputContext
from rules.core.names import spell
from rules.core.table import Table
from rules.core.transfers.state import HasTransfers

T = TypeVar("T", bound=HasTransfers)


class HasPlayer(Protocol):
    @property
    def player(self) -> int | None: ...

    @player.setter
    def player(self, person: int) -> None: ...


@dataclass(frozen=True)
class Advancement(Generic[T]):
    shortfall: Callable[[T, str, Table], str]
    """What would bring one level with the party, such as "30 UPs", or nothing. It must follow from public facts."""
    make_up: Callable[[T, str, Play], None]


@dataclass(frozen=True)
class Roster(Generic[T]):
    """A toolkit's sheets, units or factions count as characters here."""

    game: str
    in_play: Callable[[T], Mapping[str, HasPlayer]]
    """By name. Those with no player are never handed on."""
    retire: Callable[[T, str, Play], None]
    secrets: Callable[[T, str], Iterable[str]] = lambda *_: ()
    """A line for each thing that only its player and the GMs know."""
    before_transfer: Callable[[T, str, int, Play], None] = lambda *_: None
    """Given the next player, ends whatever was the present player's own affair, such as a question put to them."""
    clear_preferences: Callable[[T, str], None] = lambda *_: None
    """Drops what a player had set up for themselves, whenever the character leaves their hands."""
    advancement: Advancement[T] | None = None
    what: str = "character"
    retiring: str = "Retire"
    """The label for `retire`."""

    def players(self, state: T) -> dict[str, int]:
        return {name: each.player for name, each in self.in_play(state).items() if each.player is not None}

    def assign(self, state: T, name: str, player: int) -> None:
        self.in_play(state)[name].player = player
        self.clear_preferences(state, name)

    def owners(self, state: T) -> dict[str, int]:
        """Whose each one really is: while it is on loan, the lender's."""
        loans = state.transfers.loans
        return {name: loans[name].lender if name in loans else player for name, player in self.players(state).items()}

    def receivers(self, state: T, table: Table, name: str) -> list[int]:
        player = self.players(state)[name]
        return [person for person in table.present if person != player]

    def offerable(self, state: T, table: Table, person: int) -> list[str]:
        names = (name for name, owner in self.owners(state).items() if owner == person or person in table.gms)
        return [name for name in names if name not in state.transfers.offers and self.receivers(state, table, name)]

    def named(self, state: T, typed: str) -> str:
        return spell(typed, self.players(state), f"a player's {self.what} in play")


class RosterAction(Action[HasTransfers]):
    roster: InstanceOf[Roster[Any]] = Field(exclude=True)

    @property
    def document(self) -> str:
        return self.roster.game


def roster_of(context: InputContext[Any]) -> Roster[Any]:
    roster: Roster[Any] = context.given["roster"]
    return roster


def tell_secrets(secrets: list[str], heading: str, play: Play, to: Audience, *, owner: int) -> None:
    """They are erased with the character's owner."""
    play.note(heading, to=to)
    for secret in secrets:
        play.note(f"• {secret}", to=to, by=owner)


def transfer(roster: Roster[Any], state: HasTransfers, name: str, player: int, play: Play) -> None:
    """There is always a private message, so that the form of the reply does not show whether it had secrets."""
    roster.before_transfer(state, name, player, play)
    roster.assign(state, name, player)
    play.taken_over_by.append(player)
    if player not in play.table.people:
        return
    secrets = list(roster.secrets(state, name))
    to = only(player, gms=bool(secrets))
    play.headline(f"{play.table.called(player)} now plays {name}", to=to)
    heading = "These secrets come too:" if secrets else f"{name} has no secrets."
    tell_secrets(secrets, heading, play, to, owner=roster.owners(state)[name])
    play.tell(Reminder(), only(player, gms=False))
