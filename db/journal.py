"""The journal: a row for each action, and the snapshots of state that the newest rows hold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, select, text, union, update

from db import tables
from db.database import Database, Write

SNAPSHOTS_KEPT = 41  # the state now, and enough before it to undo 20 actions one by one, as each undo adds one

_journal = tables.table(tables.Journal)
_j = _journal.c


class Entry(NamedTuple):
    campaign_id: int
    version: int
    interaction_id: int | None
    at: int
    actor_id: int
    document: str
    action: str
    options: str
    dice: str
    logged: bool
    clock: str
    format: int
    state: str | None
    undone: bool = False
    settled: bool = False
    circumstances: str | None = None


class Document(NamedTuple):
    format: int
    text: str


class Stored(NamedTuple):
    version: int
    documents: dict[str, Document]
    clock: str


_INSERT = insert(_journal)
_in_campaign = _j.campaign_id == bindparam("campaign")
_snapshots = _in_campaign & _j.state.is_not(None)
_newest = select(func.max(_j.version)).correlate(None)
_LATEST = (
    select(_j.version, _j.clock, _j.document, _j.format, _j.state)
    .where(
        _in_campaign,
        _j.version.in_(union(_newest.where(_snapshots).group_by(_j.document), _newest.where(_in_campaign))),
    )
    .order_by(_j.version)
)
_VERSION = _newest.where(_in_campaign)
_ENTRIES = select(*_j[Entry._fields])
_one = _in_campaign & (_j.version == bindparam("v"))
_SET_UNDONE = update(_journal).where(_one).values(undone=bindparam("to"))
_REWRITE = (
    update(_journal)
    .where(_one)
    .values(format=bindparam("in_format"), state=bindparam("text"), circumstances=bindparam("then"))
)
_DROP = update(_journal).where(_one).values(state=None, circumstances=None)
_unsettled = text("NOT settled")  # spelled as in the index, or SQLite would not use it
_SETTLE = update(_journal).where(_in_campaign, _unsettled, _j.version <= bindparam("upto")).values(settled=True)
_of_document = _snapshots & (_j.document == bindparam("of"))
_oldest_kept = select(_j.version).where(_of_document).order_by(_j.version.desc()).offset(SNAPSHOTS_KEPT - 1).limit(1)
_too_old = _j.version < _oldest_kept.correlate(None).scalar_subquery()
# Only the newest clock is read.
_PRUNE = update(_journal).where(_of_document, _too_old).values(state=None, circumstances=None, clock="{}")

_AMEND = (
    update(_journal)
    .where(_in_campaign, _j.version == _newest.where(_of_document).scalar_subquery())
    .values(format=bindparam("in_format"), state=bindparam("text"))
)


def add(entries: Iterable[Entry]) -> Write:
    """It conflicts if the interaction is recorded already, or if something else took the version first."""
    return _INSERT, [entry._asdict() for entry in entries]


def snapshot(campaign: int, version: int, at: int, action: str, key: str, document: Document) -> Entry:
    """An entry that nobody played."""
    return Entry(campaign, version, None, at, 0, key, action, "{}", "[]", False, "{}", *document)


async def version(db: Database, campaign: int) -> int:
    return await db.number(_VERSION, campaign=campaign) or 0


async def is_recorded(db: Database, interaction: int) -> bool:
    return bool(await db.read(select(_j.version).where(_j.interaction_id == interaction)))


async def load(db: Database, campaign: int) -> Stored:
    rows = await db.read(_LATEST, campaign=campaign)
    documents = {row.document: Document(row.format, row.state) for row in rows if row.state is not None}
    return Stored(rows[-1].version, documents, rows[-1].clock) if rows else Stored(0, {}, "{}")


async def snapshots(db: Database, campaign: int) -> list[Entry]:
    """The entries that still hold a state, oldest first."""
    return sorted(Entry._make(row) for row in await db.read(_ENTRIES.where(_snapshots), campaign=campaign))


async def rolls(db: Database, campaign: int, actions: Sequence[str], after: int) -> list[Entry]:
    """The entries after a version in which one of these actions rolled dice."""
    query = _ENTRIES.where(_j.campaign_id == campaign, _j.version > after, _j.action.in_(actions), _j.dice != "[]")
    return [Entry._make(row) for row in await db.read(query)]


def set_undone(campaign: int, versions: Iterable[int], *, to: bool) -> Write:
    return _SET_UNDONE, [{"campaign": campaign, "v": version, "to": to} for version in versions]


def amend(campaign: int, key: str, document: Document) -> Write:
    """Change a document's newest snapshot in place."""
    return _AMEND, [{"campaign": campaign, "of": key, "in_format": document.format, "text": document.text}]


def rewrite_snapshot(campaign: int, version: int, document: Document, circumstances: str | None) -> Write:
    values = {"in_format": document.format, "text": document.text, "then": circumstances}
    return _REWRITE, [{"campaign": campaign, "v": version, **values}]


def drop_snapshot(campaign: int, version: int) -> Write:
    return _DROP, [{"campaign": campaign, "v": version}]


async def length(db: Database) -> int:
    return await db.number(select(func.count()).select_from(_journal)) or 0


async def unsettled(db: Database) -> list[int]:
    return await db.column(select(_j.campaign_id).where(_unsettled).distinct())


def settle(campaign: int, upto: int, documents: Iterable[str]) -> list[Write]:
    return [
        (_SETTLE, [{"campaign": campaign, "upto": upto}]),
        (_PRUNE, [{"campaign": campaign, "of": document} for document in documents]),
    ]
