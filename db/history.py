"""Reading back stored messages: for secrets, catching up, the log and transcripts."""

from collections.abc import AsyncIterator, Collection, Iterable
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, FromClause, Select, bindparam, exists, select, text, update

from db import journal, tables
from db.database import Database, Write

BATCH = 200  # actions
FILTERED_BATCH = 2000  # where the query leaves most of them out

_journal, _message = tables.table(tables.Journal), tables.table(tables.Message)
_j, _m = _journal.c, _message.c


class HistoryRow(NamedTuple):
    version: int
    number: int
    at: int
    actor_id: int
    action: str
    logged: bool
    undone: bool
    channel_id: int | None
    person_id: int | None
    message_id: int | None
    post: str


class Played(NamedTuple):
    version: int
    actor_id: int
    action: str
    options: str


_columns = [_m[name] if name in _m else _j[name] for name in HistoryRow._fields]
COLUMNS = ", ".join(map(str, _columns))
"""Those of a `HistoryRow`, in SQL."""
_its_action = (_j.campaign_id == _m.campaign_id) & (_j.version == _m.version)
_ALL = select(*_columns).join_from(_message, _journal, _its_action)
_OLDEST_FIRST = _ALL.order_by(_m.version, _m.number)
_NEWEST_FIRST = _ALL.order_by(_m.version.desc(), _m.number.desc())
_NEWEST_ACTION_FIRST = _ALL.order_by(_m.version.desc())
_is_public = _m.person_id.is_(None)
_is_post = _m.post.contains('"speaker":')  # inside a JSON string these quotes would be escaped
_REWRITE = (
    update(_message)
    .where(_m.campaign_id == bindparam("campaign"), _m.version == bindparam("v"), _m.number == bindparam("n"))
    .values(post=bindparam("to"))
)


async def private(db: Database, campaign: int, person: int, most: int) -> list[HistoryRow]:
    """What a person was told in private, newest first."""
    return await _read(db, campaign, _NEWEST_ACTION_FIRST.where(_m.person_id == person).limit(most))


async def public(db: Database, campaign: int, hidden: Collection[int], most: int) -> list[HistoryRow]:
    """What the table was told outside the hidden channels, newest first."""
    return await _read(db, campaign, _NEWEST_ACTION_FIRST.where(_is_public, _m.channel_id.not_in(hidden)).limit(most))


async def logged(db: Database, campaign: int, person: int, hidden: Collection[int], most: int) -> list[HistoryRow]:
    """The rolls and corrections that a person may know of, newest first."""
    # Found from the journal's index, whose condition must be spelled as it is there, and not by reading every message.
    log, told = _journal.alias("log").c, _message.alias("told")
    of_the_entry = (told.c.campaign_id == log.campaign_id) & (told.c.version == log.version)
    is_known = exists().where(of_the_entry, _known_to(person, hidden, told))
    entries = select(log.version).where(log.campaign_id == campaign, text("log.logged"), is_known)
    is_recent = _m.version.in_(entries.order_by(log.version.desc()).limit(most))
    return await _read(db, campaign, _NEWEST_ACTION_FIRST.where(_known_to(person, hidden), is_recent).limit(most))


async def since(
    db: Database, campaign: int, person: int, after: int, left_out: Collection[str], hidden: Collection[int], most: int
) -> list[HistoryRow]:
    """What a person may know of after a version, oldest first, apart from some kinds of action and what was undone."""
    query = _OLDEST_FIRST.where(_known_to(person, hidden), _in_the_story(left_out), _m.version > after)
    return await _read(db, campaign, query.limit(most))


async def latest(
    db: Database, campaign: int, person: int, left_out: Collection[str], hidden: Collection[int], most: int
) -> list[HistoryRow]:
    """The same, from the newest back."""
    query = _NEWEST_FIRST.where(_known_to(person, hidden), _in_the_story(left_out))
    return await _read(db, campaign, query.limit(most))


async def last_played(db: Database, campaign: int, person: int, upto: int, left_out: Collection[str]) -> int:
    """The version of a person's latest public action, apart from some kinds, or else 0."""
    theirs = _NEWEST_ACTION_FIRST.where(_j.actor_id == person, _is_public, _m.version <= upto)
    rows = await _read(db, campaign, theirs.where(_j.action.not_in(left_out) | _is_post).limit(1))
    return rows[0].version if rows else 0


async def between(db: Database, campaign: int, after: int, upto: int, *only: ColumnElement[bool]) -> list[HistoryRow]:
    """Secrets included."""
    return await _read(db, campaign, _OLDEST_FIRST.where(_m.version > after, _m.version <= upto, *only))


def everything(db: Database, campaign: int) -> AsyncIterator[list[HistoryRow]]:
    """Secrets included."""
    return _by_action(db, campaign, BATCH)


def own(db: Database, campaign: int, person: int) -> AsyncIterator[list[HistoryRow]]:
    """What a person did in public, and was told in private."""
    done = _is_public & (_j.actor_id == person)
    told = (_m.person_id == person) & (_m.status != "withheld")
    return _by_action(db, campaign, FILTERED_BATCH, done | told)


def mentioning(db: Database, campaign: int, person: int, word: str) -> AsyncIterator[list[HistoryRow]]:
    """What came of a person's actions, or holds their id or this word of letters and digits."""
    mentions = (_j.actor_id == person) | _m.post.contains(str(person)) | _m.post.contains(word)
    return _by_action(db, campaign, FILTERED_BATCH, mentions)


async def played(db: Database, campaign: int, actions: list[str]) -> list[Played]:
    """Every action of these kinds."""
    query = select(*_j[Played._fields]).where(_j.campaign_id == campaign, _j.action.in_(actions))
    return [Played._make(row) for row in await db.read(query)]


async def of_action(db: Database, campaign: int, version: int) -> list[HistoryRow]:
    return await of_actions(db, campaign, [version])


async def of_actions(db: Database, campaign: int, versions: list[int]) -> list[HistoryRow]:
    return await _read(db, campaign, _OLDEST_FIRST.where(_m.version.in_(versions)))


async def posted_as(db: Database, campaign: int, message: int) -> HistoryRow | None:
    """The first row, since a post comes before a result that shares its message."""
    return min(await _read(db, campaign, _ALL.where(_m.message_id == message)), default=None)


async def latest_holding(db: Database, campaign: int, text: str, after: int) -> HistoryRow | None:
    """The newest public message since a version that has this in its stored post."""
    rows = await _read(db, campaign, _NEWEST_FIRST.where(_is_public, _m.version > after, _m.post.contains(text)))
    return next((row for row in rows if text in row.post), None)  # LIKE ignores case, and takes _ for any letter


def rewrite(campaign: int, changes: Iterable[tuple[HistoryRow, str]]) -> Write:
    return _REWRITE, [{"campaign": campaign, "v": row.version, "n": row.number, "to": post} for row, post in changes]


def _known_to(person: int, hidden: Collection[int], messages: FromClause = _message) -> ColumnElement[bool]:
    recipient, channel = messages.c.person_id, messages.c.channel_id
    return (recipient.is_(None) & channel.not_in(hidden)) | (recipient == person)


def _in_the_story(left_out: Collection[str]) -> ColumnElement[bool]:
    """Any action may come with a post, which stands even if the action is undone. A deleted post is left empty."""
    return ((_j.action.not_in(left_out) & ~_j.undone) | _is_post) & (_m.post != "{}")


async def _by_action(
    db: Database, campaign: int, batch: int, *only: ColumnElement[bool]
) -> AsyncIterator[list[HistoryRow]]:
    """Oldest first, an action at a time. Other campaigns get a turn after each."""
    for after in range(0, await journal.version(db, campaign), batch):
        found = await between(db, campaign, after, after + batch, *only)
        for _, rows in groupby(found, key=lambda each: each.version):
            yield list(rows)
            await db.yield_to_writers()


async def _read(db: Database, campaign: int, query: Select[Any]) -> list[HistoryRow]:
    return [HistoryRow._make(row) for row in await db.read(query.where(_m.campaign_id == campaign))]
