"""Finding campaigns by server, channel or person, and removing one."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Table, bindparam, delete, exists, func, insert, select, update
from sqlmodel import SQLModel

from db import search, tables
from db.database import Database, Write

_campaign, _binding, _seat = tables.table(tables.Campaign), tables.table(tables.Binding), tables.table(tables.Seat)
_c = _campaign.c
_OF_CHANNELS = select(_binding).where(_binding.c.channel_id.in_(bindparam("channels", expanding=True)))
_LEFT = update(_campaign).where(_c.server_id == bindparam("server")).values(left_at=bindparam("at"))


def register(campaign: int, server: int) -> Write:
    return insert(_campaign), [{"campaign_id": campaign, "server_id": server}]


def reindex(campaign: int, channels: Iterable[int], people: Iterable[int]) -> list[Write]:
    """Make a campaign findable from just these channels and people."""
    return [
        _delete_from(_binding, campaign),
        (insert(_binding), [{"campaign_id": campaign, "channel_id": channel} for channel in channels]),
        _delete_from(_seat, campaign),
        (insert(_seat), [{"campaign_id": campaign, "person_id": person} for person in people]),
    ]


async def of_channels(db: Database, channels: Sequence[int]) -> dict[int, int]:
    return {row.channel_id: row.campaign_id for row in await db.read(_OF_CHANNELS, channels=channels)}


async def of_person(db: Database, person: int) -> list[int]:
    return await db.column(select(_seat.c.campaign_id).where(_seat.c.person_id == person).order_by(_seat.c.campaign_id))


async def in_server(db: Database, server: int) -> list[int]:
    return await db.column(select(_c.campaign_id).where(_c.server_id == server).order_by(_c.campaign_id))


async def server_of(db: Database, campaign: int) -> int | None:
    return await db.number(select(_c.server_id).where(_c.campaign_id == campaign))


async def servers(db: Database) -> dict[int, bool]:
    """Each server with a campaign, and whether the bot is thought to have left it."""
    rows = await db.read(select(_c.server_id, func.max(_c.left_at).label("left_at")).group_by(_c.server_id))
    return {row.server_id: row.left_at is not None for row in rows}


def mark_left(which: Iterable[int], at: int | None) -> Write:
    return _LEFT, [{"server": server, "at": at} for server in which]


async def left_before(db: Database, at: int) -> list[int]:
    """Those that nobody has played since then either: commands can be installed in a server without the bot's user."""
    journal = tables.table(tables.Journal).c
    played = exists().where(
        journal.campaign_id == _c.campaign_id, journal.at >= at, journal.interaction_id.is_not(None)
    )
    return await db.column(select(_c.campaign_id).where(_c.left_at < at, ~played))


def remove(campaign: int) -> list[Write]:
    """From every table that has anything of it."""
    holding = (table for table in SQLModel.metadata.sorted_tables if "campaign_id" in table.c)
    return [search.discard(campaign), *(_delete_from(table, campaign) for table in holding)]


def _delete_from(table: Table, campaign: int) -> Write:
    return delete(table).where(table.c.campaign_id == bindparam("campaign")), [{"campaign": campaign}]
