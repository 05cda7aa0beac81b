"""Who has been erased, so that restoring a backup does not bring them back."""

import hashlib

from sqlalchemy import bindparam, select, update

from db import personal_data, tables
from db.database import Database

_erasure = tables.table(tables.Erasure)
_e = _erasure.c


def _digest(person: int) -> str:
    return hashlib.sha256(f"erased {person}".encode()).hexdigest()


async def _times(db: Database, person: int) -> int:
    return await db.number(select(_e.times).where(_e.digest == _digest(person))) or 0


async def record(db: Database, person: int) -> None:
    row = {"digest": _digest(person), "times": await _times(db, person) + 1, "owed": False}
    await db.write((tables.upsert(tables.Erasure), [row]))


async def is_recorded(db: Database, person: int) -> bool:
    return await _times(db, person) > 0


async def owed(db: Database) -> list[int]:
    """The people whom a restore has brought back."""
    if not (digests := set(await db.column(select(_e.digest).where(_e.owed)))):
        return []
    return [person for person in await personal_data.everyone(db) if _digest(person) in digests]


async def clear_owed(db: Database) -> None:
    await db.write((update(_erasure).where(_e.owed).values(owed=bindparam("still")), [{"still": False}]))
