"""Campaigns as they now stand, and finding one from a channel."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pydantic import ValidationError

from bot.game import Game
from db import campaigns, journal
from db.database import Database
from db.journal import Document
from rules.core.actions import Action, Roller, S
from rules.core.channels import Running
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.events import Viewer
from rules.core.fields import Field
from rules.core.game import Rules
from rules.core.names import tidy
from rules.core.table import Table
from rules.table.deadline_clock import Clock
from rules.table.game import RULES as TABLE

log = logging.getLogger(__name__)

T = TypeVar("T")

CAMPAIGNS_CACHED = 300
CHANNELS_CACHED = 20_000
_NO_CLOCK = Clock()
GONE = "That campaign has been deleted."


class Campaign:
    """One version of a campaign. Nothing may change a state that is read from it."""

    def __init__(self, games: Mapping[str, Game[Any]], id: int, version: int, documents: Mapping[str, Document]):  # noqa: A002
        self._games = games
        self.id = id
        self.version = version
        self.documents = documents
        self.clock = _NO_CLOCK
        self.changed = TABLE.key
        """The document that this version changed."""
        self.step: Action[Any] | None = None
        """The action that made this version, if the host took it along with a person's own."""
        self._states: dict[str, Any] = {}

    @cached_property
    def table(self) -> Table:
        return self.state(TABLE)

    @property
    def main_game(self) -> Game[Any] | None:
        return self._games.get(self.table.game)

    @property
    def needs_characters(self) -> bool:
        """Whether players take part only through characters with sheets."""
        game = self.main_game
        return bool(game and game.characters and not game.characters.claim)

    @cached_property
    def games(self) -> dict[str, Game[Any]]:
        """The table's own, and those that it plays."""
        common = (key for key, game in self._games.items() if game.in_every_campaign)
        keys = (TABLE.key, self.table.game, *self.table.toolkits, *common)
        return {key: self._games[key] for key in keys if key in self._games}

    @property
    def stored_rules(self) -> dict[str, Rules[Any]]:
        """The rules of each of its documents, including a toolkit's that is switched off."""
        return {key: self._games[key].rules for key in self.documents}

    def game(self, key: str) -> Game[Any]:
        if key not in self.games:
            game = self._games[key]
            if game.toolkit:
                raise RuleError(f"The {game.rules.title} toolkit is off. A GM switches it on with /campaign toolkit.")
            raise RuleError(f"That is for {game.rules.title}, which {self.table.name} does not play.")
        return self.games[key]

    @cached_property
    def prompts(self) -> list[Decision]:
        """The decisions that a result, a board or the clock may bring up."""
        return self._listed(lambda rules: rules.decisions)

    @cached_property
    def decisions(self) -> list[Decision]:
        for extra in (extras := self._listed(lambda rules: rules.extras)):
            extra.layout = replace(extra.layout, offered=False)
        return self.prompts + extras

    @cached_property
    def running(self) -> list[Running]:
        """The scenes under way, in every game."""
        return self._listed(lambda rules: lambda state, _: rules.running(state))

    def _listed(self, lister: Callable[[Rules[Any]], Callable[[Any, Table], Iterable[T]]]) -> list[T]:
        """A game whose state is damaged has none, so that the table goes on working and a GM can undo."""
        found: list[T] = []
        for game in self.games.values():
            with suppress(RuleError):
                found += lister(game.rules)(self.state(game.rules), self.table)
        return found

    def decisions_for(self, person: int, topic: str = "") -> list[Decision]:
        """What a person can do, in all or on one topic: first what play waits for, then what is suggested."""
        mine = (each for each in self.decisions if person in each.who and person in self.table.people)
        found = (each for each in mine if (each.layout.topic == topic if topic else each.layout.listed))
        return sorted(found, key=lambda each: (not each.waits, not each.suggests))

    def characters(self, viewer: Viewer) -> Mapping[str, int]:
        """The player of each of the main game's characters, by the character's name."""
        game = self.main_game
        return game.characters.players(self.view(game.rules, viewer)) if game and game.characters else {}

    def retired_characters(self, viewer: Viewer) -> Collection[str]:
        game = self.main_game
        return game.characters.retired(self.view(game.rules, viewer)) if game and game.characters else ()

    def rollers(self, person: int) -> list[Roller]:
        """The sheets that a person may roll with: their own, and for a GM everyone's."""
        if not ((game := self.main_game) and game.rollers):
            return []
        viewer = self.table.viewer(person)
        return [each for each in game.rollers(self.view(game.rules, viewer)) if viewer.gm or each.player == person]

    def deadline(self, decision: Decision) -> int | None:
        return self.clock.deadline(self.table, decision)

    def is_played_at_once(self, decision: Decision) -> bool:
        """Whether the clock is about to take it, so that nobody need be asked."""
        return self.clock.at_once(self.table, decision) is not None

    @cached_property
    def alarm(self) -> int | None:
        return next((timer.at for timer in self.clock.timers(self.table, self.prompts)), None)

    def fields(self, channel: int | None) -> dict[str, tuple[Rules[Any], Field]]:
        """Every field, secret or not, with the rules that it belongs to."""
        return {
            name: (game.rules, field)
            for game in self.games.values()
            for name, field in game.rules.fields(self.state(game.rules), channel).items()
        }

    def state(self, rules: Rules[S]) -> S:
        if rules.key not in self._states:
            self._states[rules.key] = self.copy(rules)
        state: S = self._states[rules.key]
        return state

    def view(self, rules: Rules[S], viewer: Viewer) -> S:
        return rules.view(self.state(rules), viewer)

    def copy(self, rules: Rules[S]) -> S:
        """A copy of the state that the caller may change."""
        try:
            return rules.load(*self.documents[rules.key]) if rules.key in self.documents else rules.state()
        except ValidationError as error:
            log.error("The %s document of campaign %d is damaged", rules.key, self.id)
            raise RuleError(
                "This campaign's saved state is damaged. Try /gm undo, or ask the bot's host for a backup."
            ) from error

    def with_state(self, rules: Rules[S], state: S) -> "Campaign":
        """The next version."""
        document = Document(rules.format, state.model_dump_json())
        after = Campaign(self._games, self.id, self.version + 1, {**self.documents, rules.key: document})
        after.changed, after._states = rules.key, {**self._states, rules.key: state}
        return after

    def with_nickname(self, person: int, called: str) -> "Campaign":
        """The same version, since a new nickname is no step of its own for undo or the log."""
        table = self.copy(TABLE)
        table.names[person] = tidy(called)
        after = self.with_state(TABLE, table)
        after.version, after.changed = self.version, self.changed
        return after

    def copy_clock(self) -> Clock:
        """A copy of the clock that the caller may change."""
        return Clock.model_validate(self.clock.model_dump())


class Campaigns:
    def __init__(self, db: Database, games: Mapping[str, Game[Any]]) -> None:
        self._db = db
        self._games = games
        self._campaigns: LRUCache[int, Campaign] = LRUCache(CAMPAIGNS_CACHED)
        self._channels: LRUCache[int, int | None] = LRUCache(CHANNELS_CACHED)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def lock(self, campaign: int) -> AsyncIterator[None]:
        async with self._locks.setdefault(campaign, asyncio.Lock()), self._db.exclusive(f"campaign {campaign}"):
            yield

    async def get(self, campaign: int) -> Campaign:
        found = self._campaigns.get(campaign)
        if found and not (self._db.shared and found.version != await journal.version(self._db, campaign)):
            return found
        stored = await journal.load(self._db, campaign)
        loaded = Campaign(self._games, campaign, stored.version, stored.documents)
        loaded.clock = Clock.model_validate_json(stored.clock)
        # An action may have been saved while this was loading.
        if self._campaigns.get(campaign) in (None, found):
            self._campaigns[campaign] = loaded
        return self._campaigns[campaign]

    async def find(self, channels: Sequence[int]) -> int | None:
        """The campaign of the first of these channels to have one."""
        if self._db.shared:
            bound = await campaigns.of_channels(self._db, channels)
            return next((bound[channel] for channel in channels if channel in bound), None)
        if unknown := [channel for channel in channels if channel not in self._channels]:
            bound = await campaigns.of_channels(self._db, unknown)
            for channel in unknown:
                self._channels.setdefault(channel, bound.get(channel))
        return next(filter(None, map(self._channels.get, channels)), None)

    async def find_for_post(self, channels: Sequence[int]) -> int | None:
        """Most posts are in no campaign, and cost no read once that is known, even with a shared database.

        A channel joins a campaign by a command in its server, which comes to the process that gets its posts.
        """
        if all(self._channels.get(channel, 0) is None for channel in channels):
            return None
        if not (found := await self.find(channels)):
            for channel in channels:
                self._channels.setdefault(channel, None)
        return found

    async def of(self, person: int) -> list[Campaign]:
        """Where a person has a seat. One that is damaged is left out, so that the others still work."""
        found = []
        for campaign_id in await campaigns.of_person(self._db, person):
            with suppress(RuleError):
                if person in (campaign := await self.get(campaign_id)).table.people:
                    found.append(campaign)
        return found

    def saved(self, before: Campaign, after: Campaign) -> None:
        self._campaigns[after.id] = after
        if after.table is not before.table:
            for channel in before.table.channels:
                self._channels.pop(channel, None)
            self._channels.update(dict.fromkeys(after.table.channels, after.id))

    def forget(self, campaign: int) -> None:
        self._campaigns.pop(campaign, None)
        self._channels.clear()
