"""The connection: opening, migrating, reading, and committing together whatever is waiting."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Executable, Row, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

Write = tuple[Executable, Sequence[Mapping[str, Any]]]
"""A statement, and the rows of values to run it with."""


class StorageError(Exception):
    """The database cannot be used. The message is for whoever hosts the bot."""


@dataclass
class _Job:
    writes: Sequence[Write]
    done: asyncio.Future[None]


class Database:
    def __init__(self, engine: AsyncEngine, writer: AsyncConnection) -> None:
        self._engine = engine
        self._writer = writer
        self._waiting: list[_Job] = []
        self._committing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        engine = create_async_engine(URL.create("sqlite+aiosqlite", database=str(path)), hide_parameters=True)
        event.listen(engine.sync_engine, "connect", _make_durable)
        try:
            _keep_private(path)
            async with engine.begin() as connection:
                await connection.run_sync(_migrate)
            return cls(engine, await engine.connect())
        except (OSError, DBAPIError, CommandError) as error:
            await engine.dispose()
            reason = "it is from a newer Repeater" if isinstance(error, CommandError) else getattr(error, "orig", error)
            raise StorageError(f"Cannot open the database at {path}: {reason}.") from error

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing])
        await self._writer.close()
        await self._engine.dispose()

    async def read(self, statement: Executable, **values: Any) -> Sequence[Row[Any]]:
        async with self._engine.connect() as connection:
            return (await connection.execute(statement, values)).all()

    async def write(self, *writes: Write) -> None:
        """Run these all or not at all, and return once they are on disk."""
        job = _Job(writes, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        await asyncio.shield(job.done)

    async def _commit_waiting(self) -> None:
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
            async with self._writer.begin():
                for (_, statement), rows in sorted(merged.items(), key=lambda item: item[0][0]):
                    await self._writer.execute(statement, rows)
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].done.set_exception(error)
                return
            for job in jobs:  # so that only the one at fault fails
                await self._commit([job])
        else:
            for job in jobs:
                job.done.set_result(None)


def _keep_private(path: Path) -> None:
    """SQLite gives its WAL files the same permissions."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    path.chmod(0o600)


def _make_durable(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA synchronous=FULL")
    cursor.close()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files(__package__) / "migrations").replace("%", "%%"))
    return config


def _migrate(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")  # the driver would run DDL outside any transaction
    command.upgrade(alembic_config(connection), "head")
