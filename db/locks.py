"""Who is using a database. A SQLite file has one user; PostgreSQL has many bots, or one restore."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import URL, ColumnElement, Executable, func, select, true
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from db.engines import connected, explained, file_of, keep_private
from db.errors import StorageError

_IN_USE = 2  # a PostgreSQL advisory lock
POLL = 0.02  # seconds
RENEW_EVERY = 5  # seconds. A restart of PostgreSQL drops every lock, and a running bot takes its own again.


class Locks:
    """Locks between processes. They are all held on one connection, so that none waits for the pool."""

    def __init__(self, url: URL, connection: AsyncConnection) -> None:
        self._url = url
        self._connection = connection
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        key = int.from_bytes(hashlib.blake2s(name.encode(), digest_size=8).digest(), signed=True)
        while not await self.call(func.pg_try_advisory_lock(key)):  # noqa: ASYNC110
            await asyncio.sleep(POLL)
        try:
            yield
        finally:
            with suppress(StorageError):  # a lost connection has let go of it already
                await self.call(func.pg_advisory_unlock(key))

    async def call(self, function: ColumnElement[bool]) -> bool:
        async with self._turn:
            with explained(self._url):
                return bool(await self._scalar(select(function)))

    async def renew(self) -> None:
        """Take the lock that keeps a restore out again, if it was lost with the connection."""
        await self.call(true())

    async def _scalar(self, query: Executable) -> object:
        if not self._connection.invalidated:
            try:
                return await self._connection.scalar(query)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
        await self._connection.rollback()
        await self._connection.scalar(select(func.pg_advisory_lock_shared(_IN_USE)))
        return await self._connection.scalar(query)


@asynccontextmanager
async def hold_database(url: URL, *, alone: bool) -> AsyncIterator[Locks | None]:
    """Gives locks only if other processes may be there too."""
    in_use = StorageError("A running Repeater is using that database. Stop it first.")
    if file := file_of(url):
        lock = FileLock(f"{file}.lock", mode=0o600)
        with explained(url):
            keep_private(file)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise in_use from None
        try:
            yield None
        finally:
            lock.release()
        return
    async with connected(url, isolation_level="AUTOCOMMIT") as connection:
        if alone:
            await _let_bots_reconnect(url, connection)
        locks = Locks(url, connection)
        try_lock = func.pg_try_advisory_lock if alone else func.pg_try_advisory_lock_shared
        if not await locks.call(try_lock(_IN_USE)):
            raise in_use
        yield locks


async def _let_bots_reconnect(url: URL, connection: AsyncConnection) -> None:
    """Just after PostgreSQL has started, a free lock does not show that no bot is running."""
    with explained(url):
        now, started = (await connection.execute(select(func.now(), func.pg_postmaster_start_time()))).one()
    await asyncio.sleep(max(0, 3 * RENEW_EVERY - (now - started).total_seconds()))
