"""Which of the people that campaigns know have used the bot themselves."""

from collections.abc import Iterable

from sqlalchemy import select

from db import tables
from db.database import Database, Write

_seat, _user = tables.table(tables.Seat), tables.table(tables.BotUser)
_ADD = tables.upsert(tables.BotUser)


async def seats(db: Database, person: int) -> dict[int, bool]:
    """Each campaign that knows a person, and whether it has them down as a user."""
    same = (_user.c.person_id == _seat.c.person_id) & (_user.c.campaign_id == _seat.c.campaign_id)
    query = select(_seat.c.campaign_id, _user.c.person_id).outerjoin_from(_seat, _user, same)
    rows = await db.read(query.where(_seat.c.person_id == person))
    return {row.campaign_id: row.person_id is not None for row in rows}


def add(person: int, campaigns: Iterable[int]) -> Write:
    return _ADD, [{"person_id": person, "campaign_id": each} for each in campaigns]
