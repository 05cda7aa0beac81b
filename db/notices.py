"""Notices that wait for a person to use the bot again."""

from sqlalchemy import bindparam, delete, select

from db import tables
from db.database import Database

_notice = tables.table(tables.Notice)
_DROP = delete(_notice).where(_notice.c.person_id == bindparam("person"), _notice.c.text == bindparam("said"))


async def recipients(db: Database) -> list[int]:
    return await db.column(select(_notice.c.person_id).distinct())


async def load(db: Database, person: int) -> list[str]:
    return await db.column(select(_notice.c.text).where(_notice.c.person_id == person))


async def add(db: Database, person: int, text: str) -> None:
    await db.write((tables.upsert(tables.Notice), [{"person_id": person, "text": text}]))


async def drop(db: Database, person: int, texts: list[str]) -> None:
    await db.write((_DROP, [{"person": person, "said": text} for text in texts]))
