"""One loop over the alarms of every campaign: reminders, deadlines and automatic rounds."""

import asyncio
import logging
import math
from contextlib import suppress
from functools import partial

import discord

from bot.actions.applying import PlannedAction
from bot.actions.lost_channels import stop_or_restart
from bot.actions.pipeline import BusyError, Pipeline, Request
from bot.campaigns import Campaign
from bot.deadlines.timers import due_action, giving_up
from bot.time import new_id, now
from db import alarms, campaigns
from rules.core.errors import RuleError
from rules.core.time import DAY, HOUR, MINUTE

log = logging.getLogger(__name__)

BATCH = 50
LONGEST_SLEEP = 30 * DAY
RETRY_AFTER = 10 * MINUTE
MOST_IN_A_ROW = 100
RECHECK_AFTER = 6 * HOUR  # for a channel that was mended while the bot was offline


class Scheduler:
    def __init__(self, client: discord.Client, pipeline: Pipeline) -> None:
        self._client = client
        self._pipeline = pipeline
        self._next: float = math.inf
        self._permissions = pipeline.sender.permissions
        self._task = asyncio.create_task(self._run())
        self._permissions.on_change(self.check_channels)

    async def check_channels(self, server: int) -> None:
        """Stop or restart the clock of each campaign there whose channels have been lost or mended."""
        for campaign in await campaigns.in_server(self._pipeline.db, server):
            with suppress(RuleError):  # a damaged campaign must hold up no other
                await self._stop_or_restart(campaign)

    async def _stop_or_restart(self, campaign: int) -> None:
        pipeline, acted = self._pipeline, False
        while await pipeline.act(Request(campaign, new_id(), partial(stop_or_restart, self._permissions))):
            acted = True
        if not acted:
            return
        if (await pipeline.campaigns.get(campaign)).clock.stopped:
            await self._set_alarm(campaign)
        else:
            await pipeline.sender.retry(campaign)

    async def _set_alarm(self, campaign_id: int) -> None:
        async with self._pipeline.campaigns.lock(campaign_id):
            campaign = await self._pipeline.campaigns.get(campaign_id)
            recheck = now() + RECHECK_AFTER if campaign.clock.stopped else None
            alarm = min((at for at in (campaign.alarm, recheck) if at is not None), default=None)
            await self._pipeline.db.write(alarms.set_alarm(campaign_id, alarm))
        if recheck:
            self.wake_by(recheck)

    def wake_by(self, at: int) -> None:
        if at < self._next:
            self._next = at
            self._client.dispatch("alarm_set")

    async def stop(self) -> None:
        while not self._task.done():  # Python 3.11's wait_for swallows a cancellation that meets its event
            self._task.cancel()
            await asyncio.wait([self._task], timeout=0.1)

    async def _run(self) -> None:
        if not self._client.is_ready():  # until then it knows no channels
            await self._client.wait_for("ready")
        while True:
            self._next = now() + LONGEST_SLEEP
            try:
                await self._dispatch_timers()
            except Exception:
                log.exception("The alarms could not be read")
                self._next = now() + MINUTE
            while (pause := self._next - now()) > 0:
                with suppress(TimeoutError):
                    await self._client.wait_for("alarm_set", timeout=pause)

    async def _dispatch_timers(self) -> None:
        # Only the process that has a server's shard knows its channels.
        shards, count = self._permissions.shards, self._client.shard_count or 1
        for campaign, at in await alarms.soonest(self._pipeline.db, BATCH, shards, count):
            self._next = min(self._next, at)  # after any that were due, look again at once
            if at > now():
                return
            try:
                await self._run_due_timers(campaign)
            except Exception:  # one damaged campaign must hold up no other
                log.exception("The clock of campaign %d failed", campaign)
                await self._pipeline.db.write(alarms.set_alarm(campaign, now() + RETRY_AFTER))

    async def _run_due_timers(self, campaign: int) -> None:
        await self._stop_or_restart(campaign)
        for _ in range(MOST_IN_A_ROW):
            try:
                acted = await self._pipeline.act(Request(campaign, new_id(), _due_action))
            except BusyError:
                continue
            except RuleError:  # or it would stand in the way of every other deadline
                acted = await self._pipeline.act(Request(campaign, new_id(), giving_up))
            if not acted:
                await self._set_alarm(campaign)
                return
        raise RuntimeError("Its timers never come to an end")


async def _due_action(campaign: Campaign) -> PlannedAction | None:
    return due_action(campaign, now())
