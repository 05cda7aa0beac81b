"""The open database: reading, and committing together whatever is waiting."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext, suppress
from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import URL, Executable, Row
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from db import schema
from db.backups import Backups
from db.engines import create_engine, explained, file_of
from db.errors import DamagedRowsError
from db.locks import Locks, hold_database
from db.sqlite_writer import SqliteWriter
from db.sqlite_writer import Write as Write

log = logging.getLogger(__name__)

LOG_TRIES = 3  # each waits up to 5 s for readers, such as a backup


@dataclass
class _Job:
    writes: Sequence[Write]
    done: asyncio.Future[None]

    def finish(self, error: Exception | None = None) -> None:
        if self.done.cancelled():  # it is written all the same
            return
        if error:
            self.done.set_exception(error)
        else:
            self.done.set_result(None)


class Database:
    def __init__(
        self, url: URL, engine: AsyncEngine, writer: AsyncConnection, locks: Locks | None, held: AsyncExitStack
    ) -> None:
        self._url = url
        self._engine = engine
        self._writer = writer
        self._locks = locks
        self._held = held
        self._waiting: list[_Job] = []
        self._commit_lock = asyncio.Lock()
        self._committing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: URL, backups: Backups) -> Self:
        async with AsyncExitStack() as held:
            locks = await held.enter_async_context(hold_database(url, alone=False))
            if (revision := await schema.revision(url)) != schema.revisions()[0]:
                if revision:
                    with suppress(DamagedRowsError):  # one campaign must not keep the others from starting
                        await backups.take()
                await schema.migrate(url)
            engine = create_engine(url)
            held.push_async_callback(engine.dispose)
            with explained(url):
                writer = await held.enter_async_context(engine.connect())
                if file_of(url):
                    await writer.exec_driver_sql("PRAGMA journal_mode=WAL")
                    await writer.commit()
            return cls(url, engine, writer, locks, held.pop_all())

    async def close(self) -> None:
        await self.yield_to_writers()
        await self._held.aclose()

    @property
    def shared(self) -> bool:
        """Whether other processes may be changing it too, so that nothing remembered can be trusted."""
        return self._locks is not None

    def exclusive(self, name: str) -> AbstractAsyncContextManager[None]:
        """Keeps other processes out. Keeping this one's other tasks out is for the caller."""
        return self._locks.hold(name) if self._locks else nullcontext()

    async def renew_locks(self) -> None:
        if self._locks:
            await self._locks.renew()

    async def read(self, statement: Executable, **values: Any) -> Sequence[Row[Any]]:
        with explained(self._url):
            async with self._engine.connect() as connection:
                return (await connection.execute(statement, values)).all()

    async def column(self, statement: Executable, **values: Any) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in await self.read(statement, **values)]

    async def number(self, statement: Executable, **values: Any) -> int | None:
        """The one id or count that a query finds, if any."""
        return next(iter(await self.column(statement, **values)), None)

    async def write(self, *writes: Write) -> None:
        """Run these all or not at all, and return once they are on disk."""
        job = _Job(writes, asyncio.get_running_loop().create_future())
        if self.shared or self._waiting or self._commit_lock.locked():
            self._waiting.append(job)
            if self._committing is None or self._committing.done():
                self._committing = asyncio.create_task(self._commit_waiting(), name="commit")
        else:  # nobody to share a commit with, and SQLite's thread will finish it even if this task is cancelled
            async with self._commit_lock:
                await self._commit([job])
        await job.done

    async def empty_log(self) -> None:
        """What has been deleted stays in SQLite's `-wal` file until that is written back and cut short."""
        if self.shared:
            return
        for _ in range(LOG_TRIES):
            async with self._commit_lock:
                with explained(self._url):
                    busy = (await self._writer.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
                    await self._writer.commit()
            if not busy:
                return
        log.warning("Another program is reading the database, so erased data may stay in its -wal file until I stop.")

    async def yield_to_writers(self) -> None:
        """Let any commit finish. Long jobs call this, as with `sleep(0)` alone they would starve SQLite's thread."""
        await asyncio.sleep(0)
        async with self._commit_lock:
            pass

    async def _commit_waiting(self) -> None:
        async with self._commit_lock:
            while jobs := self._waiting:
                self._waiting = []
                await self._commit(jobs)

    async def _commit(self, jobs: list[_Job]) -> None:
        # Keyed by position too, so that each job's own writes stay in order.
        merged: dict[tuple[int, Executable], list[Mapping[str, Any]]] = {}
        for job in jobs:
            for position, (statement, rows) in enumerate(job.writes):
                if rows:
                    merged.setdefault((position, statement), []).extend(rows)
        try:
            with explained(self._url):
                ordered = sorted(merged.items(), key=lambda item: item[0][0])
                await self._transact([(statement, rows) for (_, statement), rows in ordered])
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].finish(error)
                return
            for job in jobs:  # so that only the one at fault fails
                await self._commit([job])
        else:
            for job in jobs:
                job.finish()

    async def _transact(self, writes: list[Write]) -> None:
        if self.shared:
            async with self._engine.begin() as connection:  # the pool replaces a connection that has been lost
                for statement, rows in writes:
                    await connection.execute(statement, rows)
        else:
            await SqliteWriter(self._writer).commit(writes)
