"""When each campaign's clock next needs looking at."""

from sqlalchemy import bindparam, delete, select

from db import tables
from db.database import Database, Write

_alarm = tables.table(tables.Alarm)
_CLEAR = delete(_alarm).where(_alarm.c.campaign_id == bindparam("campaign"))
_SET = tables.upsert(tables.Alarm)
_SOONEST = select(_alarm.c.campaign_id, _alarm.c.at).order_by(_alarm.c.at).limit(bindparam("most"))


def set_alarm(campaign: int, at: int | None) -> Write:
    return (_CLEAR, [{"campaign": campaign}]) if at is None else (_SET, [{"campaign_id": campaign, "at": at}])


async def soonest(db: Database, most: int) -> list[tuple[int, int]]:
    return [(row.campaign_id, row.at) for row in await db.read(_SOONEST, most=most)]
