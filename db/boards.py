"""Where each board stands in Discord, and what it shows."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from db import tables
from db.database import Database, Write

_board = tables.table(tables.Board)
_DELETE = delete(_board).where(_board.c.campaign_id == bindparam("campaign"), _board.c.key == bindparam("board"))
_SAVE = tables.upsert(tables.Board)


class Posted(NamedTuple):
    campaign_id: int
    key: str
    channel_id: int
    message_id: int
    digest: str
    summary: str
    pinned: bool


async def posted(db: Database, campaign: int) -> dict[str, Posted]:
    rows = await db.read(select(_board).where(_board.c.campaign_id == campaign))
    return {row.key: Posted._make(row) for row in rows}


def forget(board: Posted) -> Write:
    return _DELETE, [{"campaign": board.campaign_id, "board": board.key}]


def remember(board: Posted) -> Write:
    return _SAVE, [board._asdict()]
