"""Playing a journal entry again on another state, with the dice that it rolled."""

import json
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import BaseModel

from bot.campaigns import Campaign
from db.journal import Entry
from rules.core.actions import Action, Play
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.fields import Correct
from rules.core.game import Rules
from rules.core.references import NOBODY
from rules.core.transfers.roster import RosterAction
from rules.core.undo import Undo
from rules.table.channels import Move

Kind = Literal["action", "post", "table"]
"""What changed a game's document: its own action, a post that counted as a turn, or a change of seats or channels."""


class Circumstances(BaseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    """What an entry depended on besides its state, options and dice. It is kept only as long as its snapshot."""

    id: int
    actor: int
    gms: list[int]
    players: list[int]
    away: list[int] = []
    home: int
    channel: int | None = None
    place: int | None = None
    """Where its scene was."""
    by_the_clock: bool = False
    files: dict[str, bytes] = {}
    """The options that are uploads."""
    kind: Kind = "action"
    move: Move | None = None
    took_back: list[int] = []
    brought_back: list[int] = []

    @classmethod
    def of(cls, action: Action[Any], play: Play, kind: Kind) -> Self:
        table = play.table
        return cls(
            id=play.id,
            actor=NOBODY if action.anonymous else play.actor,
            gms=table.gms,
            players=table.players,
            away=table.away,
            home=table.home,
            channel=play.channel,
            place=play.place or play.channel,
            by_the_clock=play.by_the_clock,
            files={name: value for name, value in vars(action).items() if isinstance(value, bytes)},
            kind=kind,
            move=action if isinstance(action, Move) else None,
            took_back=action.took_back if isinstance(action, Undo) else [],
            brought_back=action.brought_back if isinstance(action, Undo) else [],
        )

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def forget(self, person: int) -> None:
        for people in (self.gms, self.players, self.away):
            people[:] = [each for each in people if each != person]
        if self.actor == person:
            self.actor, self.files = NOBODY, {}
            self.id = self.id if self.by_the_clock else 0


class OtherDiceError(RuleError):
    """A replay asked for dice that were not rolled."""


@dataclass(frozen=True)
class Step:
    """A journal entry that still has its snapshot."""

    entry: Entry

    @property
    def version(self) -> int:
        return self.entry.version

    @cached_property
    def circumstances(self) -> Circumstances | None:
        """Before 0.3.0 they were not recorded."""
        return Circumstances.model_validate_json(self.entry.circumstances) if self.entry.circumstances else None

    @property
    def is_undo(self) -> bool:
        return self.entry.action == Undo.__name__

    @property
    def kind(self) -> Kind:
        return self.circumstances.kind if self.circumstances else "action"

    @property
    def is_play(self) -> bool:
        return self.kind == "action" and not self.is_undo

    @property
    def by_the_clock(self) -> bool:
        return self.circumstances.by_the_clock if self.circumstances else not self.entry.actor_id

    @property
    def took_back(self) -> list[int]:
        """The versions that an undo took back, the chosen one first."""
        return self.circumstances.took_back if self.circumstances else []

    @property
    def brought_back(self) -> list[int]:
        return self.circumstances.brought_back if self.circumstances else []

    def state(self, rules: Rules[Any]) -> Any:
        """A copy of the state that it left."""
        return rules.load(self.entry.format, self.entry.state or "")

    def replay(self, campaign: Campaign, state: Any) -> Play:
        """Change the state as this step would. Of an undo, only the checks that followed it are repeated."""
        if not (then := self.circumstances):
            raise RuleError("How it was played was not recorded.")
        rules, unused = campaign.game(self.entry.document).rules, deque(json.loads(self.entry.dice))

        def recorded(sides: int) -> int:
            if not unused or unused[0][0] != sides:
                raise OtherDiceError
            return int(unused.popleft()[1])

        seats = {"gms": then.gms, "players": then.players, "away": then.away, "home": then.home}
        play = Play(then.id, then.actor, campaign.table.model_copy(update=seats), Dice(recorded), then.channel)
        play.by_the_clock, play.rollers = then.by_the_clock, campaign.rollers
        if self.is_play:
            rules.perform(state, self._action(rules, then), play)
        elif self.kind == "post":
            with suppress(RuleError):  # the post stands, whether or not it is still a turn
                self._action(rules, then).apply(state, play)
        elif then.move:
            then.move.carry(rules, state, then.home)
        elif rules.settle:
            rules.settle(state, play)
        return play

    def _action(self, rules: Rules[Any], then: Circumstances) -> Action[Any]:
        options = json.loads(self.entry.options) | then.files
        if self.entry.action == Correct.__name__:
            return Correct(fields=rules.fields, **options)
        for kind in _subclasses(Action.__subclasses__()):
            if kind.__name__ == self.entry.action and issubclass(kind, RosterAction):
                return kind(roster=rules.roster, **options)
            if (kind.__name__, getattr(kind, "game", None)) == (self.entry.action, rules.key):
                return kind(**options)
        raise RuleError("The game no longer has that action.")


def _subclasses(kinds: list[type[Action[Any]]]) -> Iterator[type[Action[Any]]]:
    for each in kinds:
        yield each
        yield from _subclasses(each.__subclasses__())
