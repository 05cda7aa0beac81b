"""Actions, and the moment of play in which one is applied."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, TABLE, Audience, Change, Event, Headline, Note, Part, Quote, Tone
from rules.core.table import Table

S = TypeVar("S", bound=BaseModel)
Seat = Literal["anyone", "player", "gm"]


@dataclass(frozen=True)
class Roller:
    """Someone whom a roll is made as."""

    name: str
    player: int | None
    """None for an NPC."""
    stats: Mapping[str, int | str] = field(default_factory=dict)
    """Numbers and saved rolls, by the names that dice notation can use."""
    private: Collection[str] = ()
    """The stats that only their player and the GMs may know."""


@dataclass
class Play:
    """Who acts and where, the dice they use, and the events that come of it."""

    id: int
    """Never reused and no counter, so safe as the id of whatever the action creates."""
    actor: int
    table: Table
    dice: Dice
    channel: int | None = None
    """Where they acted; none in a DM or out of character."""
    place: int | None = None
    """Where the table should hear of it, if the rules know better than `channel`."""
    in_story: bool = False
    """Whether it must be seen where people write, even if results go elsewhere."""
    by_the_clock: bool = False
    posted_in: int | None = None
    """Where the actor has added to the story by this."""
    for_player: int | None = None
    """Whose character or piece a GM has used. The result says so."""
    tallied: bool = False
    """Whether a decision's tally says all that the table is told, so that the result is kept but need not be posted."""
    by_dm: bool = False
    """Whether the actor's secret is one to keep, and so comes as a DM. Their reply is then only the receipt."""
    character: str = ""
    """Which of their own characters or pieces the actor has used."""
    taken_over_by: list[int] = field(default_factory=list)
    """Who have just been handed a character, and so get their full time for whatever waits."""
    events: list[tuple[Audience, Event]] = field(default_factory=list)
    rollers: Callable[[int], Sequence[Roller]] = lambda _: ()
    """The sheets that a person may roll with, in any game's action."""

    @property
    def by_gm(self) -> bool:
        return self.actor in self.table.gms

    @property
    def is_public(self) -> bool:
        """Whether the whole table has been told anything so far."""
        return any(to.table for to, _ in self.events)

    @property
    def widest_audience(self) -> Audience:
        return max((to for to, _ in self.events), key=lambda to: to.table, default=RECEIPT)

    def announce(self) -> None:
        """News for the whole table goes to its main channel, since it may have been typed where few can see."""
        self.place, self.in_story = self.table.home, True

    def use(self, name: str, player: int | None) -> None:
        """Let the actor act with something that is this player's. Only that player or a GM may."""
        if player == self.actor:
            self.character = self.character or name
            return
        if not self.by_gm:
            raise RuleError(f"You do not control {name}.")
        if player in self.table.players:
            self.for_player = player

    def say_done_for(self, player: int, *, by_gm: int) -> None:
        called = self.table.called
        self.note(f"{called(by_gm)}, a GM, did this for {called(player)}.", to=self.widest_audience)

    def tell(self, event: Event, to: Audience = TABLE) -> None:
        self.events.append((to, event))

    def headline(self, text: str, tone: Tone = "plain", to: Audience = TABLE) -> None:
        self.tell(Headline(text, tone), to)

    def note(self, *parts: Part, to: Audience = TABLE, by: int | None = None) -> None:
        self.tell(Note(parts, by), to)

    def quote(self, text: str, to: Audience = TABLE, *, by: int | None = None) -> None:
        if text:
            self.tell(Quote(text, by), to)

    def change(self, change: Change, to: Audience = TABLE) -> None:
        """Report a new value, if it is new. Steps of one run (0 → 1 → 2) are told as one."""
        if change.before == change.after:
            return
        match self.events[-1:]:
            case [(audience, Change() as last)] if (
                audience == to and replace(last, before=last.after, after=change.after) == change
            ):
                self.events[-1] = (to, replace(last, after=change.after))
            case _:
                self.tell(change, to)


def require(seat: Seat, table: Table, person: int) -> None:
    if seat != "anyone" and person not in table.people:
        raise RuleError(f"You have no seat in {table.name}. Ask for one with /campaign join.")
    if seat == "gm" and person not in table.gms:
        raise RuleError(f"Only a GM of {table.name} can do that.")


class Action(BaseModel, Generic[S]):
    """One thing a person does. It changes the state it is handed, or raises `RuleError` before any dice."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    game: ClassVar[str]
    seat: ClassVar[Seat] = "player"
    anonymous: ClassVar[bool] = False
    founds: ClassVar[bool] = False
    """Whether it is a campaign's first action here."""
    logged: ClassVar[bool] = False
    """Whether `/log` lists it even when it rolls no dice."""
    done_in_secret: ClassVar[bool] = False
    """Whether its inputs are secret though the table hears of it, so that no public post may take it."""
    mends: ClassVar[bool] = False
    """Whether it is a correction, which an X-card does not hold up."""

    def __init__(self, **options: Any) -> None:
        try:
            super().__init__(**options)
        except ValidationError as error:  # options are what a person typed
            raise RuleError.listing(error) from error

    @property
    def document(self) -> str:
        """The state document that this acts on."""
        return self.game

    @abstractmethod
    def apply(self, state: S, play: Play) -> None: ...
