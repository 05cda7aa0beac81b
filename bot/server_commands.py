"""Registering commands with Discord, so that a server lists those of the games that it plays and no others.

The table's commands are global. A game's are registered in each server that plays it, and globally for DMs alone,
since a server's commands do not work in DMs and a global one would be listed beside its twin.
"""

import asyncio
import hashlib
import json
import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import discord
from pydantic import BaseModel, Field

from bot.campaigns import Campaigns
from bot.delivery.queues import Queues
from bot.time import now
from db import campaigns, registered_commands
from db.database import Database
from rules.core.errors import RuleError
from rules.core.time import DAY

log = logging.getLogger(__name__)

Command = dict[str, Any]

CREATES_A_DAY = 200  # Discord's limit in one server. Changing or removing a command is free.
CATCH_UP_PAUSE = 0.2  # seconds between servers, which leaves most of the bot's rate limit for play
_GLOBAL_ONLY = ("contexts", "integration_types", "dm_permission")


class Listing(BaseModel):
    """What Discord has for one server."""

    names: set[str] = Field(default_factory=set)
    release: str = ""
    """A digest of every game's commands as they were when it was sent. Empty until Discord has accepted it."""
    has_unused: bool = False
    created: list[tuple[int, int]] = Field(default_factory=list)
    """When commands were created in the last day, and how many."""
    joined: float | None = None
    """When the bot joined. Discord drops a server's commands when the bot is removed from it."""


class ServerCommands:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        known: Campaigns,
        commands: list[Command],
        games_of: Mapping[str, Collection[str]],
    ) -> None:
        """`games_of` gives, by name, the games that each command is for. Any other command is for every server."""
        self._client, self._db, self._campaigns, self._games_of = client, db, known, games_of
        self._application = client.application_id or 0
        self._prefix = f"commands of {self._application} in "
        self._global = [each for each in commands if each["name"] not in games_of]
        of_games = [each for each in commands if each["name"] in games_of]
        self._global += [each | {"contexts": [1]} for each in of_games if 1 in (each["contexts"] or [1])]  # 1 is DMs
        self._of_games = [{key: each[key] for key in each if key not in _GLOBAL_ONLY} for each in of_games]
        self._release = _digest(self._of_games)
        self._checked: set[int] = set()
        self.queues = Queues()

    async def register_global(self) -> None:
        key, digest = f"commands of {self._application}", _digest(self._global)
        if await registered_commands.get(self._db, key) != digest:
            await self._client.http.bulk_upsert_global_commands(self._application, self._global)
            await registered_commands.save(self._db, key, digest)
            log.info("Registered the slash commands")

    def update(self, server: int) -> None:
        """In the background. Discord is called only if the server's list is to change."""
        self._checked.add(server)
        self.queues.add_unless_waiting(server, lambda: self._update(server))

    def check_once(self, server: int) -> None:
        """A server's first use of this process makes up for an upgrade, or for a stop before Discord was told."""
        if server not in self._checked:
            self.update(server)

    async def catch_up(self) -> None:
        """Go through this process's servers whose lists are from another release, or were left unfinished."""
        stored = await registered_commands.starting_with(self._db, self._prefix)
        listings = {int(server): Listing.model_validate_json(text) for server, text in stored.items()}
        for server in {*listings, *await campaigns.servers(self._db)}:
            listing = listings.get(server, Listing())
            if self._client.get_guild(server) and (listing.release != self._release or listing.has_unused):
                self.update(server)
                await asyncio.sleep(CATCH_UP_PAUSE)

    async def _update(self, server: int) -> None:
        async with self._db.exclusive(f"commands of {server}"):
            stored = await registered_commands.get(self._db, f"{self._prefix}{server}")
            before = Listing.model_validate_json(stored or "{}")
            played = await self._games_played(server)
            if not (stored or played):
                return
            joined = self._joined(server) or before.joined
            listed = before.names if before.joined in (None, joined) else set()
            after = self._plan(listed, before.created, played)
            after.joined = joined
            if after.names != listed or (stored and before.release != self._release):
                # Saved first, so that the creates are counted and the work is found again, whatever happens next.
                await self._save(server, after.model_copy(update={"release": ""}))
                if not await self._send(server, after.names):
                    return
            await self._save(server, after)

    def _plan(self, listed: set[str], created: list[tuple[int, int]], played: set[str]) -> Listing:
        """Unused commands stay for a while if removing them would leave too few creates to bring every one back."""
        wanted = {name for name, games in self._games_of.items() if played.intersection(games)}
        created = [(at, count) for at, count in created if at > now() - DAY]
        if new := wanted - listed:
            created.append((now(), len(new)))
        left = CREATES_A_DAY - sum(count for _, count in created)
        names = wanted if len(self._games_of) - len(wanted) <= left else wanted | listed
        return Listing(names=names, release=self._release, has_unused=names != wanted, created=created)

    async def _games_played(self, server: int) -> set[str]:
        played: set[str] = set()
        for campaign in await campaigns.in_server(self._db, server):
            with suppress(RuleError):  # a damaged campaign must not hold up the others
                played.update((await self._campaigns.get(campaign)).games)
        return played

    def _joined(self, server: int) -> float | None:
        guild = self._client.get_guild(server)
        return guild.me.joined_at.timestamp() if guild and guild.me and guild.me.joined_at else None

    async def _send(self, server: int, names: set[str]) -> bool:
        commands: list[Any] = [each for each in self._of_games if each["name"] in names]
        try:
            await self._client.http.bulk_upsert_guild_commands(self._application, server, commands)
        except (discord.Forbidden, discord.NotFound) as error:
            log.warning("Server %d did not take its commands: %s", server, error)
            return False
        return True

    async def _save(self, server: int, listing: Listing) -> None:
        await registered_commands.save(self._db, f"{self._prefix}{server}", listing.model_dump_json())


def _digest(commands: list[Command]) -> str:
    return hashlib.sha256(json.dumps(commands).encode()).hexdigest()
