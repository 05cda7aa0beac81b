"""A game's rules, as the one record that shared code knows."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from rules.core.actions import Action, Play, S, require
from rules.core.channels import Running, Scene
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.events import Viewer
from rules.core.fields import Field
from rules.core.table import Table
from rules.core.transfers.roster import Roster

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class Rules(Generic[S]):
    key: str
    title: str
    state: type[S]
    decisions: Callable[[S, Table], Iterable[Decision]]
    fields: Callable[[S, int | None], Mapping[str, Field]]
    """By name, as seen from a channel."""
    view: Callable[[S, Viewer], S]
    """The state without what this viewer may not know."""
    settle: Callable[[S, Play], None] | None = None
    """The checks that run by themselves after every action. A second run must find nothing to do."""
    forget: Callable[[S, int], None] = lambda *_: None
    """Take out a person's id, and whatever they wrote. They have already left the table."""
    extras: Callable[[S, Table], Iterable[Decision]] = lambda *_: ()
    """Decisions that neither wait nor are offered. They are listed only on request, so they cost an action nothing."""
    running: Callable[[S], Iterable[Running]] = lambda _: ()
    """The scenes under way, which a GM can move to another channel by their titles."""
    chapter: Callable[[S], Scene | None] | None = None
    """For a main game that is played in chapters: the one under way, which takes in every channel."""
    for_export: Callable[[S, Viewer], S] | None = None
    """What a GM's export holds, if that is more than their `view`."""
    check_import: Callable[[S], None] = lambda _: None
    """Checks of an imported state that would be too slow at every load. They raise `ImportCheckError`."""
    roster: Roster[Any] | None = None
    """What its players can hand on. `with_transfers` sets it."""
    upgrades: Sequence[Upgrade] = ()
    """Each turns one format of the stored state into the next, starting from format 1."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    def load(self, stored_format: int, text: str, *, extra: Literal["forbid"] | None = None) -> S:
        if stored_format == self.format:
            return self.state.model_validate_json(text, extra=extra)
        if stored_format > self.format:
            raise RuleError("This campaign was saved by a newer Repeater. Ask the bot's host to update.")
        data = json.loads(text)
        for upgrade in self.upgrades[stored_format - 1 :]:
            data = upgrade(data)
        return self.state.model_validate(data, extra=extra)

    def perform(self, state: S, action: Action[S], play: Play) -> None:
        if not play.by_the_clock:  # which may be playing for someone who has left
            require(action.seat, play.table, play.actor)
        action.apply(state, play)
        if play.for_player:
            play.say_done_for(play.for_player, by_gm=play.actor)
        if self.settle:
            self.settle(state, play)
