"""What a hosted bot does in the background: backups, deleting old data, and showing that it is alive."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.client import Repeater
from bot.hosting.daily_backup import DailyBackup
from bot.memory.indexing import Indexer
from bot.time import now
from db import campaigns
from db.locks import RENEW_EVERY
from rules.core.time import DAY, HOUR

log = logging.getLogger(__name__)

GRACE_DAYS = 30
HEARTBEAT = 30  # seconds
SWEEP = 30
INDEXING = 300  # a search first indexes whatever is newer


class BackgroundJobs:
    def __init__(self, bot: Repeater) -> None:
        self._bot = bot
        bot.add_listener(self._record_servers, "on_guild_join")
        bot.add_listener(self._record_servers, "on_guild_remove")

    async def run(self) -> None:
        bot = self._bot
        await bot.wait_until_ready()
        gc.freeze()  # the loaded code stays for good, so garbage collections need not scan it
        jobs = [_every(HOUR, self.remove_abandoned), _every(HEARTBEAT, self._heartbeat)]
        jobs.append(_every(HOUR, bot.server_commands.catch_up))
        jobs.append(_every(HOUR, self._drop_old_drafts))
        if 0 in bot.shards:
            jobs.append(_every(INDEXING, Indexer(bot.db, bot.campaigns).update_all))
            jobs.append(_every(HOUR, DailyBackup(bot, bot.settings.backups).run))
        if bot.db.shared:
            jobs.append(_every(RENEW_EVERY, bot.db.renew_locks))
            jobs.append(_every(SWEEP, lambda: bot.recover(written_by=now() - 2 * SWEEP)))
        await asyncio.gather(*jobs)

    async def remove_abandoned(self) -> None:
        """Remove the campaigns of servers that the bot left long enough ago."""
        await self._record_servers()
        for campaign in await campaigns.left_before(self._bot.db, now() - GRACE_DAYS * DAY):
            await self._bot.pipeline.remove(campaign)

    async def _drop_old_drafts(self) -> None:
        self._bot.drafts.expire()

    async def _record_servers(self, _: discord.Guild | None = None) -> None:
        """Discord says nothing of a removal while the bot is offline, so compare with where it is now."""
        bot = self._bot
        if not bot.is_ready():
            return
        known = await campaigns.servers(bot.db)
        ours = {server: left for server, left in known.items() if bot.sender.permissions.serves(server)}
        gone = [server for server, left in ours.items() if not left and not bot.get_guild(server)]
        back = [server for server, left in ours.items() if left and bot.get_guild(server)]
        await bot.db.write(campaigns.mark_left(gone, now()), campaigns.mark_left(back, None))

    async def _heartbeat(self) -> None:
        bot = self._bot
        if (file := bot.settings.heartbeat_file) and not any(shard.is_closed() for shard in bot.shards.values()):
            await campaigns.in_server(bot.db, 0)  # alive means that the database answers too
            await asyncio.to_thread(file.touch)


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception:
            log.exception("A background job failed, and will be tried again")
        await asyncio.sleep(seconds)
