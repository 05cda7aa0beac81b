"""Who can read what a campaign posted in each channel.

Discord decides, by today's permissions. For a channel that was deleted or left behind by an import, the readers
that were recorded decide. Where none were, it is whoever posted or acted there.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress

import discord

from bot.campaigns import Campaign
from db import channel_readers
from db.channel_readers import EVERYONE
from db.database import Database
from db.history import HistoryRow

Channel = discord.abc.GuildChannel | discord.Thread
Query = Callable[[Collection[int], int], Awaitable[list[HistoryRow]]]
"""Given the channels to leave out and a limit, it finds the rows."""

_READ = discord.Permissions(view_channel=True, read_message_history=True)


def is_open(channel: discord.abc.GuildChannel) -> bool:
    """Whether everyone in the server can read it, whatever their roles."""
    denied = (overwrite.pair()[1] for overwrite in channel.overwrites.values())
    return channel.permissions_for(channel.guild.default_role) >= _READ and not any(each & _READ for each in denied)


class ChannelAccess:
    """For one command. It asks only about the channels that turn up, and about each only once."""

    def __init__(self, client: discord.Client, db: Database, campaign: Campaign, user: object = None) -> None:
        """`user` is whoever gave the command, whose roles came with it."""
        self._client = client
        self._db = db
        self._campaign = campaign
        self._guild = client.get_guild(campaign.table.server)
        self._sources: dict[int, Channel | frozenset[int]] = {}
        self._verdicts: dict[tuple[int, int], bool] = {}
        self._members: dict[int, discord.Member | None] = {}
        if isinstance(user, discord.Member) and user.guild == self._guild:
            self._members[user.id] = user

    async def can_read(self, person: int, channel: int) -> bool:
        if (person, channel) not in self._verdicts:
            self._verdicts[person, channel] = await self._admits(await self._source(channel), person)
        return self._verdicts[person, channel]

    async def readable(self, person: int, rows: Iterable[HistoryRow]) -> list[HistoryRow]:
        """Those from channels that they can read, and those told to them in private."""
        return [
            row
            for row in rows
            if row.person_id == person or (row.channel_id and await self.can_read(person, row.channel_id))
        ]

    async def page(self, person: int, query: Query, *, skip: int = 0, most: int) -> list[HistoryRow]:
        """The query leaves hidden channels out, so neither a page's length nor its place gives one away."""
        hidden: set[int] = set()
        while True:
            rows = await query(hidden, skip + most)
            channels = {row.channel_id for row in rows if row.channel_id}
            if not (more := {each for each in channels if not await self.can_read(person, each)}):
                return rows[skip:]
            hidden |= more

    async def readers(self, channel: int) -> frozenset[int]:
        """What to record of a channel: `EVERYONE`, which takes in later players, or those seated who can read it."""
        return await self._readers(await self._source(channel))

    async def record_deleted(self, channel: discord.abc.GuildChannel) -> None:
        readers = await self._readers(channel)
        await self._db.write(channel_readers.record(self._campaign.id, channel.id, readers))

    async def _readers(self, source: Channel | frozenset[int]) -> frozenset[int]:
        if isinstance(source, frozenset):
            return source
        if not isinstance(source, discord.Thread) and is_open(source):
            return frozenset({EVERYONE})
        table = self._campaign.table
        seated = frozenset([person for person in table.people if await self._admits(source, person)])
        # A server often keeps a whole campaign behind a role, which a later player would have been given.
        return frozenset({EVERYONE}) if source.id == table.home and seated == set(table.people) else seated

    async def _admits(self, source: Channel | frozenset[int], person: int) -> bool:
        if isinstance(source, frozenset):
            return EVERYONE in source or person in source
        if not isinstance(source, discord.Thread):
            return is_open(source) or await self._permissions(source, person) >= _READ
        parent = await self._source(source.parent_id)
        if isinstance(parent, frozenset) or not (permissions := await self._permissions(parent, person)) >= _READ:
            return False
        try:
            return permissions.manage_threads or bool(await source.fetch_member(person))
        except (discord.NotFound, discord.Forbidden):
            return False

    async def _permissions(self, channel: Channel, person: int) -> discord.Permissions:
        if person not in self._members:
            try:
                self._members[person] = await channel.guild.fetch_member(person)
            except (discord.NotFound, discord.Forbidden):
                self._members[person] = None
        member = self._members[person]
        return channel.permissions_for(member) if member else discord.Permissions.none()

    async def _source(self, channel: int) -> Channel | frozenset[int]:
        """What decides who reads a channel: itself, a public thread's parent, or a set of people."""
        if channel not in self._sources:
            self._sources[channel] = await self._find_source(channel)
        return self._sources[channel]

    async def _find_source(self, channel: int) -> Channel | frozenset[int]:
        db, campaign = self._db, self._campaign.id
        if cached := self._guild and self._guild.get_channel_or_thread(channel):
            return await self._source(parent) if (parent := public_parent(cached)) else cached
        if recorded := await channel_readers.recorded(db, campaign, channel):
            return recorded
        if parent := await channel_readers.parent(db, campaign, channel):
            return await self._source(parent)
        # Archived threads are not cached, and nor is a server on another process's shard.
        with suppress(discord.NotFound, discord.Forbidden):
            self._guild = self._guild or await self._client.fetch_guild(self._campaign.table.server)
            try:
                fetched = await self._guild.fetch_channel(channel)
            except (discord.NotFound, discord.InvalidData):  # deleted, or in another server
                people = await channel_readers.participants(db, campaign, channel)
                await db.write(channel_readers.record(campaign, channel, people))
                return people
            if parent := public_parent(fetched):
                await db.write(channel_readers.record_parent(campaign, channel, parent))
                return await self._source(parent)
            return fetched
        return await channel_readers.participants(db, campaign, channel)  # for as long as the bot is shut out


def public_parent(channel: Channel) -> int | None:
    """A public thread is read by whoever can read its parent."""
    return channel.parent_id if isinstance(channel, discord.Thread) and not channel.is_private() else None
