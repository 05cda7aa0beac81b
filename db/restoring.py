"""What a restored backup takes from the database that it replaces."""

import logging

from sqlalchemy import URL, inspect, select, update

from db import tables
from db.engines import transaction
from db.errors import StorageError

log = logging.getLogger(__name__)

_erasure = tables.table(tables.Erasure)
_COUNTS = select(_erasure.c.digest, _erasure.c.times)


async def carry_over_erasures(replaced: URL, restored: URL) -> None:
    """Mark as owed each erasure that came after the backup. Someone who returned before it was taken is spared."""
    try:
        async with transaction(replaced) as old:
            has_erasures = await old.run_sync(lambda connection: inspect(connection).has_table(_erasure.name))
            erased = (await old.execute(_COUNTS)).all() if has_erasures else []
    except StorageError as error:
        log.warning("%s. Anyone erased since this backup is back, and must use /privacy again.", error)
        return
    async with transaction(restored) as new:
        known = {row.digest: row.times for row in await new.execute(_COUNTS)}
        for digest, times in erased:
            if times > known.get(digest, 0):
                await new.execute(tables.upsert(tables.Erasure), {"digest": digest, "times": times, "owed": True})


async def forget_registered_commands(restored: URL) -> None:
    """What Discord lists may have changed since the backup, so every list is sent again."""
    async with transaction(restored) as new:
        await new.execute(update(tables.table(tables.RegisteredCommands)).values(value="{}"))
