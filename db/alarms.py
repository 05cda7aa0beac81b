"""When each campaign's clock next needs looking at."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, select

from db import tables
from db.database import Database, Write

_alarm, _campaign = tables.table(tables.Alarm), tables.table(tables.Campaign).c
_CLEAR = delete(_alarm).where(_alarm.c.campaign_id == bindparam("campaign"))
_SET = tables.upsert(tables.Alarm)


def set_alarm(campaign: int, at: int | None) -> Write:
    return (_CLEAR, [{"campaign": campaign}]) if at is None else (_SET, [{"campaign_id": campaign, "at": at}])


async def soonest(db: Database, most: int, shards: Sequence[int], shard_count: int) -> list[tuple[int, int]]:
    """Of the campaigns whose servers are on these shards."""
    query = select(_alarm).order_by(_alarm.c.at).limit(most)
    if len(shards) != shard_count:
        server = select(_campaign.server_id).where(_campaign.campaign_id == _alarm.c.campaign_id).scalar_subquery()
        query = query.where((server // 2**22 % shard_count).in_(shards))
    return [(row.campaign_id, row.at) for row in await db.read(query)]
