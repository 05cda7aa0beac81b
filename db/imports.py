"""Imports whose rows are still being stored, or were when the bot stopped."""

from sqlalchemy import bindparam, delete, select

from db import campaigns, journal, notes, tables
from db.database import Database, Write

BATCH = 500  # actions removed in one transaction

_import, _image = tables.table(tables.UnfinishedImport), tables.table(tables.Image)
_TOUCH = tables.upsert(tables.UnfinishedImport)
_DROP_HISTORY = [
    delete(table).where(table.c.campaign_id == bindparam("campaign"), table.c.version > bindparam("after"))
    for table in (tables.table(tables.Message), tables.table(tables.Journal))
]


def touch(campaign: int, at: int) -> Write:
    return _TOUCH, [{"campaign_id": campaign, "touched_at": at}]


def finish(campaign: int) -> Write:
    return delete(_import).where(_import.c.campaign_id == bindparam("campaign")), [{"campaign": campaign}]


async def is_unfinished(db: Database, campaign: int) -> bool:
    return bool(await db.read(select(_import).where(_import.c.campaign_id == campaign)))


async def unfinished(db: Database, touched_by: int) -> list[int]:
    return await db.column(select(_import.c.campaign_id).where(_import.c.touched_at <= touched_by))


async def discard(db: Database, campaign: int) -> None:
    """A little at a time, as it was stored. Its mark goes last, so this can be stopped and begun again."""
    for after in reversed(range(0, await journal.version(db, campaign), BATCH)):
        await db.write(*((statement, [{"campaign": campaign, "after": after}]) for statement in _DROP_HISTORY))
    for image in await db.column(select(_image.c.id).where(_image.c.campaign_id == campaign)):
        await db.write(notes.drop_image(campaign, image))
    await db.write(*campaigns.remove(campaign))
