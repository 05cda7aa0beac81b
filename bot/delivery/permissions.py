"""Whether the bot can post in a channel. The gateway's cache usually knows, so asking costs no call."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from cachetools import LRUCache
from discord.ext.commands import AutoShardedBot

from bot.delivery.errors import UNDELIVERED, is_final

UNKNOWN_CHANNEL = 10003
_GRANTS = ("overwrites", "permissions", "roles", "locked")  # of a channel, a role, a member and a thread

DELETED = "It has been deleted."
NOT_IN_SERVER = "I am not a member of the server. Someone with Manage Server can add me with the host's invite link."
CANNOT_SEE = "I cannot see it. Give me View Channel there, or mention me in it if it is a private thread."
LOCKED = "The thread is locked. Someone with Manage Threads can unlock it."


def permission_names(permissions: discord.Permissions) -> list[str]:
    """As Discord's settings spell them."""
    names = (name.replace("read_messages", "view_channel") for name, on in permissions if on)
    return [name.replace("_", " ").title().replace(" In ", " in ") for name in names]


class PostingPermissions:
    def __init__(self, client: AutoShardedBot) -> None:
        self._client = client
        self._found: LRUCache[int, str | None] = LRUCache(10_000)

    def on_change(self, check: Callable[[int], Awaitable[None]]) -> None:
        """Call this with a server's id whenever the bot may have lost or regained a channel there."""

        async def server(guild: discord.Guild) -> None:
            await check(guild.id)

        async def removed(thing: discord.Role | discord.Thread) -> None:
            await check(thing.guild.id)

        async def channel_deleted(channel: discord.abc.GuildChannel) -> None:
            self._found[channel.id] = DELETED
            await check(channel.guild.id)

        async def thread_deleted(event: discord.RawThreadDeleteEvent) -> None:
            self._found[event.thread_id] = DELETED
            await check(event.guild_id)

        async def updated(before: Any, after: Any) -> None:
            if any(getattr(before, name, None) != getattr(after, name, None) for name in _GRANTS):
                await check(after.guild.id)

        async def thread_joined(thread: discord.Thread) -> None:
            if self.had_problem(thread.id):
                await check(thread.guild.id)

        listeners: dict[str, Any] = {
            "guild_join": server,
            "guild_remove": server,
            "guild_channel_delete": channel_deleted,
            "guild_channel_update": updated,
            "guild_role_delete": removed,
            "guild_role_update": updated,
            "member_update": updated,  # without the members intent, only the bot's own
            "raw_thread_delete": thread_deleted,
            "thread_join": thread_joined,
            "thread_remove": removed,
            "thread_update": updated,
        }
        for event, listener in listeners.items():
            self._client.add_listener(listener, f"on_{event}")

    def had_problem(self, channel: int) -> bool:
        """When it was last asked about."""
        return bool(self._found.get(channel))

    async def problem(self, server: int, channel: int) -> str | None:
        """What stops the bot from posting there, and how to fix it."""
        if self._found.get(channel) != DELETED:
            self._found[channel] = await self._look(server, channel)
        return self._found[channel]

    async def _look(self, server: int, channel_id: int) -> str | None:
        guild = self._client.get_guild(server)
        absent = not guild and self.serves(server)
        if absent and self._client.is_ready():
            return NOT_IN_SERVER
        channel: Any = guild.get_channel_or_thread(channel_id) if guild else None
        try:  # an archived thread is not cached, and nor is a private one that the bot is not in
            channel = channel or await self._client.fetch_channel(channel_id)
        except UNDELIVERED as error:
            if not is_final(error):
                return self._found.get(channel_id)  # an outage is no news, and the outbox waits it out
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                return DELETED
            return NOT_IN_SERVER if absent else CANNOT_SEE
        return _lacking(guild, channel) if guild and not guild.unavailable else None

    def serves(self, server: int) -> bool:
        """Whether a server's events come to this process."""
        return (server >> 22) % (self._client.shard_count or 1) in self.shards

    @property
    def shards(self) -> list[int]:
        return self._client.shard_ids or [0]


def _lacking(guild: discord.Guild, channel: Any) -> str | None:
    in_thread = isinstance(channel, discord.Thread)
    if in_thread and not channel.parent:  # its channel took it along
        return DELETED
    held = channel.permissions_for(guild.me)
    if not held.view_channel:
        return CANNOT_SEE
    if in_thread and channel.locked and not held.manage_threads:
        return LOCKED
    if isinstance(channel, discord.CategoryChannel):  # each of its channels has permissions of its own
        return None
    in_thread |= isinstance(channel, discord.ForumChannel)
    needed = discord.Permissions(send_messages=not in_thread, send_messages_in_threads=in_thread, embed_links=True)
    names = permission_names(needed & ~held)
    return f"Give me {' and '.join(names)} there." if names else None
