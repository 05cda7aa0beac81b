"""Queues of work for Discord, each in its own order, none holding up another."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Hashable

from bot.delivery.errors import UNDELIVERED, describe, is_final
from db.errors import StorageError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

FIRST_PAUSE = 10  # seconds; discord.py has by then made its own quick retries
LONGEST_PAUSE = 600


class Queues:
    def __init__(self) -> None:
        self._queues: dict[Hashable, tuple[deque[Job], asyncio.Task[None]]] = {}

    def backlog(self, key: Hashable) -> int:
        return len(self._queues[key][0]) if key in self._queues else 0

    def add(self, key: Hashable, job: Job) -> None:
        if key not in self._queues:
            jobs: deque[Job] = deque()
            self._queues[key] = jobs, asyncio.create_task(self._run(key, jobs), name="delivery")
        self._queues[key][0].append(job)

    def add_unless_waiting(self, key: Hashable, job: Job) -> None:
        """For a job that reads the newest state, so that one which has yet to start will do its work too."""
        if self.backlog(key) < 2:
            self.add(key, job)

    async def idle(self, key: Hashable) -> None:
        if key in self._queues:
            await asyncio.shield(self._queues[key][1])

    async def close(self, grace: float) -> None:
        """Whatever is cut short is still owed on disk."""
        if tasks := [task for _, task in self._queues.values()]:
            _, late = await asyncio.wait(tasks, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, key: Hashable, jobs: deque[Job]) -> None:
        try:
            while jobs:
                await _keep_trying(jobs[0])
                jobs.popleft()
        finally:
            del self._queues[key]


async def _keep_trying(job: Job) -> None:
    pause = FIRST_PAUSE
    while True:
        try:
            return await job()
        except Exception as error:
            if is_final(error) or not isinstance(error, (*UNDELIVERED, StorageError)):
                log.exception("A delivery failed, and stays owed until the next start")
                return None
            log.warning("A delivery has to wait (%s). Trying again in %d s", describe(error), pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)
