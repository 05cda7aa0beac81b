"""The search index: FTS5 in SQLite, and a tsvector with a GIN index in PostgreSQL.

It is derived from messages, notes and NPCs, after they are saved. Triggers mark an entry as stale when its source
changes. Its terms are hashes in hexadecimal (`bot/memory/terms.py`), so both databases match alike.
"""

import secrets
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from sqlalchemy import BigInteger, TextClause, bindparam, delete, exists, func, insert, select, text, update

from db import history, tables
from db.database import Database, Write
from db.history import HistoryRow
from db.notes import Kind

BATCH = 50  # actions, notes or entries in one transaction, which other tables' actions wait for

Wanted = Sequence[Collection[str]]
"""An entry must have a term from each of these."""


class Index(NamedTuple):
    id: int
    campaign_id: int
    secret: str


class Entry(NamedTuple):
    kind: Kind | Literal["message"]
    item: int
    number: int
    source: str
    """The JSON that its terms were taken from. If that has changed by the time it is saved, it is saved as stale."""
    terms: str


_index, _entry = tables.table(tables.SearchIndex), tables.table(tables.SearchEntry)
_i, _e = _index.c, _entry.c
_c, _m = tables.table(tables.Campaign).c, tables.table(tables.Message).c
_note = tables.table(tables.NoteOrSpeaker).c
_DISCARD = update(_index).where(_i.campaign_id == bindparam("campaign")).values(campaign_id=None, secret=None)
_some_entries = select(_e.id).where(_e.index_id == bindparam("index")).limit(BATCH)
_CLEAR = delete(_entry).where(_e.id.in_(_some_entries.correlate(None)))
_newest_indexed = select(func.max(_e.item)).where(_e.kind == "message")

_SOURCES = {
    "message": ("message", "post", "source.version = :item AND source.number = :number"),
    "note": ("keepsake", "data", "source.kind = :kind AND source.id = :item"),
}


@cache
def _saving(source: str, *, postgres: bool) -> TextClause:
    table, column, which = _SOURCES[source]
    terms = "CAST(CAST(:terms AS text) AS tsvector)" if postgres else ":terms"
    return text(
        f"""
        INSERT INTO searchentry (index_id, kind, item, number, terms)
        SELECT searchindex.id, CAST(:kind AS varchar), CAST(:item AS bigint), CAST(:number AS integer),
            CASE WHEN source.{column} = :source THEN {terms} END
        FROM searchindex JOIN {table} AS source ON source.campaign_id = searchindex.campaign_id
        WHERE searchindex.id = :index AND {which} {"FOR SHARE OF source" if postgres else ""}
        ON CONFLICT (index_id, kind, item, number) DO UPDATE SET terms = excluded.terms
        """
    )


class _Dialect(NamedTuple):
    entries: str
    matching: str
    newest_first: Sequence[str]
    """Ways to end the query, tried in turn until one fills the page. The last misses nothing."""
    either: str
    both: str


# CROSS JOIN keeps SQLite to this order of tables, in which it stops once it has a page.
_SQLITE = _Dialect(
    "searchtext CROSS JOIN searchentry AS entry",
    "searchtext MATCH :query AND entry.id = searchtext.rowid",
    ["ORDER BY searchtext.rowid DESC"],
    " OR ",
    " AND ",
)
_POSTGRES = _Dialect(
    "searchentry AS entry",
    "entry.terms @@ CAST(CAST(:query AS text) AS tsquery)",
    # GIN has no order. A common word is soonest found among the latest entries, but for a rare one the planner
    # would read on through them all, so the second order is one that no index can give.
    [
        "AND entry.item > (SELECT max(version) - 1000 FROM journal WHERE campaign_id = :campaign)"
        " ORDER BY entry.item DESC, entry.number DESC",
        "ORDER BY -entry.item, -entry.number",
    ],
    " | ",
    " & ",
)


async def index_of(db: Database, campaign: int) -> Index | None:
    rows = await db.read(select(_index).where(_i.campaign_id == campaign))
    return Index._make(rows[0]) if rows else None


def begin(campaign: int) -> Write:
    return insert(_index), [{"id": secrets.randbits(63), "campaign_id": campaign, "secret": secrets.token_hex(16)}]


def discard(campaign: int) -> Write:
    """Without the secret, nobody can tell which words its entries stood for. They are cleared away later."""
    return _DISCARD, [{"campaign": campaign}]


async def clear_discarded(db: Database) -> None:
    for index in await db.column(select(_i.id).where(_i.campaign_id.is_(None))):
        while await db.read(_some_entries, index=index):
            await db.write((_CLEAR, [{"index": index}]))
        await db.write((delete(_index).where(_i.id == bindparam("index")), [{"index": index}]))


async def behind(db: Database) -> list[int]:
    """The campaigns with messages that have yet to be indexed."""
    written = select(func.max(_m.version)).where(_m.campaign_id == _c.campaign_id).scalar_subquery()
    indexed = _newest_indexed.where(_e.index_id == _i.id).scalar_subquery()
    campaigns = select(_c.campaign_id).outerjoin(_index, _i.campaign_id == _c.campaign_id)
    return await db.column(campaigns.where(written > func.coalesce(indexed, 0)))


async def newest_version(db: Database, index: Index) -> int:
    return await db.number(_newest_indexed.where(_e.index_id == index.id)) or 0


async def stale_versions(db: Database, index: Index) -> set[int]:
    """Some of those with a message that has changed since it was indexed."""
    stale = select(_e.item).where(_e.index_id == index.id, text("terms IS NULL"), _e.kind == "message")
    return set(await db.column(stale.limit(BATCH)))


async def stale_notes(db: Database, index: Index) -> list[tuple[Kind, int, str]]:
    """The kind, id and JSON of some notes and speakers that are new or have changed."""
    fresh = exists().where(_e.index_id == index.id, _e.kind == _note.kind, _e.item == _note.id, _e.terms.is_not(None))
    saved = select(_note.kind, _note.id, _note.data).where(_note.campaign_id == index.campaign_id)
    rows = await db.read(saved.where(_note.kind.in_(("note", "voice")), ~fresh).limit(BATCH))
    return [(row.kind, row.id, row.data) for row in rows]


def save(db: Database, index: Index, source: Literal["message", "note"], entries: Iterable[Entry]) -> Write:
    return _saving(source, postgres=db.shared), [{"index": index.id, **entry._asdict()} for entry in entries]


async def messages(
    db: Database, index: Index, wanted: Wanted, person: int, hidden: Collection[int], most: int
) -> list[HistoryRow]:
    """Those that a person may know of, newest first."""
    dialect = _POSTGRES if db.shared else _SQLITE
    values = {"index": index.id, "campaign": index.campaign_id, "person": person, "most": most}
    for order in dialect.newest_first:
        statement = text(
            f"""
            SELECT {history.COLUMNS} FROM {dialect.entries} CROSS JOIN message CROSS JOIN journal
            WHERE {dialect.matching} AND entry.index_id = :index AND entry.kind = 'message'
            AND message.campaign_id = :campaign AND message.version = entry.item AND message.number = entry.number
            AND journal.campaign_id = :campaign AND journal.version = entry.item
            AND (message.person_id = :person OR (message.person_id IS NULL AND message.channel_id NOT IN :hidden))
            {order} LIMIT :most
            """
        ).bindparams(bindparam("hidden", list(hidden), BigInteger, expanding=True))
        if len(rows := await db.read(statement, query=_query(dialect, wanted), **values)) == most:
            break
    return [HistoryRow._make(row) for row in rows]


async def notes(db: Database, index: Index, wanted: Wanted) -> set[int]:
    """The ids of notes or speakers, whoever may know of them."""
    dialect = _POSTGRES if db.shared else _SQLITE
    statement = text(f"SELECT entry.item FROM {dialect.entries} WHERE {dialect.matching} AND entry.index_id = :index")
    return set(await db.column(statement, query=_query(dialect, wanted), index=index.id))


def _query(dialect: _Dialect, wanted: Wanted) -> str:
    return dialect.both.join(f"({dialect.either.join(terms)})" for terms in wanted)
