"""The outbox: each message as it is to be sent. One that has yet to be has the status “owed”."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, delete, insert, select, text, update

from db import tables
from db.database import Database, Write
from db.tables import Status

_message = tables.table(tables.Message)
_m, _j = _message.c, tables.table(tables.Journal).c


class OutboxRow(NamedTuple):
    """A message to a channel or to a person, never both."""

    campaign_id: int
    version: int
    number: int
    channel_id: int | None
    person_id: int | None
    message_id: int | None
    status: Status
    post: str

    @property
    def key(self) -> tuple[int, int, int]:
        return self.campaign_id, self.version, self.number


_INSERT = insert(_message)
_in_campaign = _m.campaign_id == bindparam("campaign")
_this = _in_campaign & (_m.version == bindparam("v")) & (_m.number == bindparam("n"))
_MARK = update(_message).where(_this).values(status=bindparam("to"), message_id=bindparam("message"))
_DROP = delete(_message).where(_this)
# Spelled as in the index, or SQLite would not use it.
_unsent = select(_message).where(text(tables.UNSENT)).order_by(_m.campaign_id, _m.version)
_READDRESS = (
    update(_message)
    .where(text(tables.UNSENT), _in_campaign, _m.status == "parked", _m.channel_id == bindparam("source"))
    .values(channel_id=bindparam("target"))
)
_ONE = select(_message).where(_this)
_OF_ACTION = select(_message).where(_in_campaign, _m.version == bindparam("v")).order_by(_m.number)


def add(rows: Iterable[OutboxRow]) -> Write:
    return _INSERT, [row._asdict() for row in rows]


def mark(rows: Iterable[OutboxRow], status: Status, message: int | None = None) -> Write:
    return _MARK, [{**_which(row), "to": status, "message": message} for row in rows]


def readdress(campaign: int, source: int, target: int) -> Write:
    """What a channel refused can then be sent to the one that replaces it."""
    return _READDRESS, [{"campaign": campaign, "source": source, "target": target}]


def drop(row: OutboxRow) -> Write:
    return _DROP, [_which(row)]


async def owed(db: Database, written_by: int) -> list[OutboxRow]:
    written = select(_j.at).where(_j.campaign_id == _m.campaign_id, _j.version == _m.version).scalar_subquery()
    return sorted(await _rows(db, _unsent.where(_m.status == "owed", written <= written_by)))


async def find(db: Database, campaign: int, version: int, number: int) -> OutboxRow | None:
    return next(iter(await _rows(db, _ONE, campaign=campaign, v=version, n=number)), None)


async def of_action(db: Database, campaign: int, version: int) -> list[OutboxRow]:
    return await _rows(db, _OF_ACTION, campaign=campaign, v=version)


async def unsent(db: Database, campaign: int) -> list[OutboxRow]:
    return sorted(await _rows(db, _unsent.where(_m.campaign_id == campaign)))


def _which(row: OutboxRow) -> dict[str, int]:
    return {"campaign": row.campaign_id, "v": row.version, "n": row.number}


async def _rows(db: Database, statement: Executable, **values: int) -> list[OutboxRow]:
    return [OutboxRow._make(row) for row in await db.read(statement, **values)]
