"""One loop over the alarms of every campaign: reminders, deadlines and automatic rounds."""

import asyncio
import logging
import math
from contextlib import suppress
from functools import partial

import discord

from bot.campaigns import Campaign
from bot.moves import Move
from bot.pipeline import BusyError, Pipeline, Request
from bot.time import new_id, now
from db import alarms
from rules.core.actions import Action
from rules.core.decisions import Decision, walk
from rules.core.errors import RuleError
from rules.core.time import DAY, MINUTE
from rules.table.clock import OUTAGE, Chore, reprieve
from rules.table.pace import FallIdle, Overdue, Remind

log = logging.getLogger(__name__)

BATCH = 50
LONGEST_SLEEP = 30 * DAY
RETRY_AFTER = 10 * MINUTE
MOST_IN_A_ROW = 100

_HEADINGS = {
    "stuck": "I could not play this by myself",
    "nudge": "Still waiting",
    "warn": "A deadline is near",
    "reprieve": "I was offline, so there is more time",
}


class Timekeeper:
    def __init__(self, client: discord.Client, pipeline: Pipeline) -> None:
        self._client = client
        self._pipeline = pipeline
        self._next: float = math.inf
        self._task = asyncio.create_task(self._run())

    def wake_by(self, at: int) -> None:
        if at < self._next:
            self._next = at
            self._client.dispatch("alarm_set")

    async def stop(self) -> None:
        while not self._task.done():  # Python 3.11's wait_for swallows a cancellation that meets its event
            self._task.cancel()
            await asyncio.wait([self._task], timeout=0.1)

    async def _run(self) -> None:
        while True:
            self._next = now() + LONGEST_SLEEP
            try:
                await self._ring()
            except Exception:
                log.exception("The alarms could not be read")
                self._next = now() + MINUTE
            while (pause := self._next - now()) > 0:
                with suppress(TimeoutError):
                    await self._client.wait_for("alarm_set", timeout=pause)

    async def _ring(self) -> None:
        for campaign, at in await alarms.soonest(self._pipeline.db, BATCH):
            self._next = min(self._next, at)  # after any that rang, look again at once
            if at > now():
                return
            try:
                await self._attend(campaign)
            except Exception:  # one damaged campaign must hold up no other
                log.exception("The clock of campaign %d failed", campaign)
                await self._pipeline.db.write(alarms.set_alarm(campaign, now() + RETRY_AFTER))

    async def _attend(self, campaign: int) -> None:
        for _ in range(MOST_IN_A_ROW):
            try:
                acted = await self._pipeline.act(Request(campaign, new_id(), _due_move))
            except BusyError:
                continue
            except RuleError:  # or it would stand in the way of every other deadline
                acted = await self._pipeline.act(Request(campaign, new_id(), _giving_up))
            if not acted:
                async with self._pipeline.campaigns.lock(campaign):
                    alarm = (await self._pipeline.campaigns.get(campaign)).alarm
                    await self._pipeline.db.write(alarms.set_alarm(campaign, alarm))
                return
        raise RuntimeError("Its chores never come to an end")


async def _due_move(campaign: Campaign) -> Move | None:
    moment = now()
    due = [chore for chore in campaign.clock.chores(campaign.table, campaign.prompts) if chore.at <= moment]
    if overtaken := [(c, c.decision) for c in due if c.decision and c.kind == "late" and moment - c.at > OUTAGE]:
        later = partial(reprieve, campaign.table, now=moment, stagger=campaign.id >> 22)
        due = [Chore(later(decision), "reprieve", decision) for _, decision in overtaken]
    match due:
        case []:
            return None
        case [Chore(decision=None) as chore, *_]:
            return Move(FallIdle(), chores=[chore])
        case [Chore(kind="round", decision=Decision() as decision) as chore, *_]:
            action = walk(decision, []).next
            assert isinstance(action, Action)
            return Move(action, decision.who[0], [chore])
        case [Chore(kind="late" | "away" | "follow-up", decision=Decision() as decision) as chore, *_]:
            assert decision.default
            return Move(decision.default(), decision.who[0], [chore])
    return _reminder(campaign, due)


async def _giving_up(campaign: Campaign) -> Move | None:
    move = await _due_move(campaign)
    return move and _reminder(campaign, [chore._replace(kind="stuck") for chore in move.chores])


def _reminder(campaign: Campaign, due: list[Chore]) -> Move:
    """All those of one kind and place go together, as one ping."""
    clock, table = campaign.clock, campaign.table
    found = [
        (chore, chore.decision, wait.place) for chore in due if chore.decision and (wait := clock.wait(chore.decision))
    ]
    first, _, place = found[0]
    alike = [(chore, decision) for chore, decision, where in found if (chore.kind, where) == (first.kind, place)]
    overdue = [
        Overdue(
            [person for person in dict.fromkeys(decision.who) if person in table.present],
            decision.waits or decision.label,
            {"reprieve": chore.at, "stuck": None}.get(chore.kind, clock.deadline(table, decision)),
            decision.audience.table,
        )
        for chore, decision in alike
    ]
    return Move(
        Remind(heading=_HEADINGS[first.kind], overdue=overdue, place=place), chores=[chore for chore, _ in alike]
    )
