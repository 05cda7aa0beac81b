"""What is stored about one person, and taking it out."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Row, bindparam, delete, func, select, text, union, update

from db import tables
from db.database import Database, Write
from rules.core.references import NOBODY, reference

_journal, _message = tables.table(tables.Journal), tables.table(tables.Message)
_seat, _notice = tables.table(tables.Seat), tables.table(tables.Notice)
_j, _m = _journal.c, _message.c
_person = bindparam("person", type_=_j.actor_id.type)
_here = _j.campaign_id == bindparam("campaign")

_NAMING = select(_j.version, _j.options).where(_here, _j.actor_id != _person, _j.options.contains(bindparam("id")))
_SET_OPTIONS = update(_journal).where(_here, _j.version == bindparam("v")).values(options=bindparam("to"))
_messages_here = _m.campaign_id == bindparam("campaign")
_DELETE_MESSAGE = delete(_message).where(_messages_here, _m.version == bindparam("v"), _m.number == bindparam("n"))
_earlier = update(_journal).where(_here, _j.version <= bindparam("upto"))
_reference, _nobody = bindparam("reference", type_=_m.post.type), bindparam("nobody", type_=_m.post.type)
_ERASE = (
    _earlier.where(_j.actor_id == _person).values(actor_id=0, interaction_id=None, options="{}"),
    _earlier.where(_j.action == "Remind").values(options="{}"),  # before 0.3.0 these spelled out names
    _earlier.where(_j.clock != "{}").values(clock="{}"),  # only the newest is read
    update(_message)
    .where(_messages_here, _m.post.contains(_reference))
    .values(post=func.replace(_m.post, _reference, _nobody)),
    delete(_message).where(_messages_here, _m.person_id == _person),
    *(
        delete(table).where(table.c.campaign_id == bindparam("campaign"), table.c.person_id == _person)
        for table in (tables.table(tables.BotUser), tables.table(tables.ChannelReader))
    ),
)


async def campaigns_of(db: Database, person: int) -> list[int]:
    """Wherever they have sat, asked to sit, or posted."""
    seated = select(_seat.c.campaign_id).where(_seat.c.person_id == person)
    posted = select(_j.campaign_id).where(_j.actor_id == person, text(tables.OVERHEARD))
    return sorted(await db.column(union(seated, posted)))


async def everyone(db: Database) -> list[int]:
    posters = select(_j.actor_id).where(text(tables.OVERHEARD))
    return await db.column(union(select(_seat.c.person_id), select(_notice.c.person_id), posters))


async def actions_of(db: Database, campaign: int, person: int) -> Sequence[Row[Any]]:
    query = select(_j.at, _j.action, _j.options).where(_j.campaign_id == campaign, _j.actor_id == person)
    return await db.read(query.order_by(_j.version))


async def versions_naming(db: Database, campaign: int, person: int) -> set[int]:
    """Other people's actions that were about them, such as their invitation."""
    return {row.version for row in await db.read(_NAMING, campaign=campaign, person=person, id=str(person))}


async def options_without(db: Database, campaign: int, person: int) -> Write:
    """Other people's options keep everything but the person's id and name."""
    changed = []
    for row in await db.read(_NAMING, campaign=campaign, person=person, id=str(person)):
        options = json.loads(row.options)
        options.pop("called", None)
        without = json.dumps(options, ensure_ascii=False).replace(str(person), "0")
        changed.append({"campaign": campaign, "v": row.version, "to": without})
    return _SET_OPTIONS, changed


def delete_messages(campaign: int, keys: Iterable[tuple[int, int]]) -> Write:
    """Each key is a version and a number."""
    return _DELETE_MESSAGE, [{"campaign": campaign, "v": version, "n": number} for version, number in keys]


def erase(campaign: int, person: int, upto: int) -> list[Write]:
    """All that can be found by their id alone. `upto` is the version before the erasure's own."""
    references = {"reference": reference(person), "nobody": reference(NOBODY)}
    values = [{"campaign": campaign, "person": person, "upto": upto, **references}]
    return [(statement, values) for statement in _ERASE]


def erase_notices(person: int) -> Write:
    return delete(_notice).where(_notice.c.person_id == _person), [{"person": person}]
