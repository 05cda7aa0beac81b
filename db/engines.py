"""Connecting to SQLite or PostgreSQL."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from db.errors import ConflictError, StorageError


def sqlite(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    return Path(url.database or "").expanduser() if url.get_backend_name() == "sqlite" else None


def create_engine(url: URL) -> AsyncEngine:
    if file := file_of(url):
        engine = create_async_engine(sqlite(file).set(drivername="sqlite+aiosqlite"), hide_parameters=True)
        event.listen(engine.sync_engine, "connect", _set_pragmas)
        return engine
    if unknown := set(url.query) - {"sslmode", "host"}:
        raise StorageError(f"DATABASE_URL can have sslmode and host after its ?, but not {min(unknown)}.")
    query = {key.replace("sslmode", "ssl"): value for key, value in url.query.items()}  # asyncpg's name for it
    try:
        return create_async_engine(
            url.set(drivername="postgresql+asyncpg", query=query), hide_parameters=True, pool_pre_ping=True
        )
    except ImportError as error:
        raise StorageError("PostgreSQL needs Repeater installed with its postgres extra.") from error


def _set_pragmas(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA synchronous=FULL")
    cursor.execute("PRAGMA secure_delete=ON")  # so that what is erased leaves the file too
    cursor.close()


def keep_private(path: Path) -> None:
    """SQLite gives its WAL files the same permissions."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    path.chmod(0o600)


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a driver's error into one that is short, and safe to show and to log."""
    try:
        yield
    except (IntegrityError, sqlite3.IntegrityError):
        raise ConflictError from None
    except Exception as error:
        from_asyncpg = type(error).__module__.startswith("asyncpg")  # its errors come unwrapped while connecting
        if not (from_asyncpg or isinstance(error, SQLAlchemyError | sqlite3.Error | OSError)):
            raise
        reason = str(getattr(error, "orig", error)).partition("\n")[0]
        raise StorageError(f"Cannot use {file_of(url) or url.render_as_string()}: {reason}") from None


@asynccontextmanager
async def connected(url: URL, **options: Any) -> AsyncIterator[AsyncConnection]:
    """A connection of its own, for what runs outside the bot's pool."""
    engine = create_engine(url)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(engine.dispose)
        with explained(url):
            connection = await stack.enter_async_context(engine.execution_options(**options).connect())
        yield connection


@asynccontextmanager
async def transaction(url: URL, **options: Any) -> AsyncIterator[AsyncConnection]:
    async with connected(url, **options) as connection:
        with explained(url):
            async with connection.begin():
                yield connection
