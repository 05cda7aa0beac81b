"""Who could read a channel, for when Discord can no longer say."""

from collections.abc import Iterable

from sqlalchemy import select

from db import tables
from db.database import Database, Write

EVERYONE = 0

_reader, _thread = tables.table(tables.ChannelReader).c, tables.table(tables.PublicThread).c
_j, _m = tables.table(tables.Journal).c, tables.table(tables.Message).c
_RECORD, _RECORD_PARENT = tables.upsert(tables.ChannelReader), tables.upsert(tables.PublicThread)


async def recorded(db: Database, campaign: int, channel: int) -> frozenset[int]:
    query = select(_reader.person_id).where(_reader.campaign_id == campaign, _reader.channel_id == channel)
    return frozenset(await db.column(query))


def record(campaign: int, channel: int, readers: Iterable[int]) -> Write:
    return _RECORD, [{"campaign_id": campaign, "channel_id": channel, "person_id": each} for each in readers]


async def parent(db: Database, campaign: int, thread: int) -> int | None:
    query = select(_thread.parent_id).where(_thread.campaign_id == campaign, _thread.channel_id == thread)
    return await db.number(query)


def record_parent(campaign: int, thread: int, parent: int) -> Write:
    return _RECORD_PARENT, [{"campaign_id": campaign, "channel_id": thread, "parent_id": parent}]


async def participants(db: Database, campaign: int, channel: int) -> frozenset[int]:
    """Whoever posted or acted there. This reads the whole history, so record the answer."""
    its_action = (_j.campaign_id == _m.campaign_id) & (_j.version == _m.version)
    there = select(_j.actor_id).where(its_action, _m.campaign_id == campaign, _m.channel_id == channel)
    return frozenset(await db.column(there.where(_j.actor_id != 0).distinct()))  # 0 is the clock, or anonymous
