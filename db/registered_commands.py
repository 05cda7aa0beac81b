"""What the bot last registered with Discord: its global commands, and those of each server."""

from sqlalchemy import select

from db import tables
from db.database import Database

_registered = tables.table(tables.RegisteredCommands).c


async def get(db: Database, key: str) -> str | None:
    return next(iter(await db.column(select(_registered.value).where(_registered.key == key))), None)


async def starting_with(db: Database, prefix: str) -> dict[str, str]:
    """By the rest of the key."""
    rows = await db.read(select(_registered.key, _registered.value).where(_registered.key.startswith(prefix)))
    return {row.key.removeprefix(prefix): row.value for row in rows}


async def save(db: Database, key: str, value: str) -> None:
    await db.write((tables.upsert(tables.RegisteredCommands), [{"key": key, "value": value}]))
