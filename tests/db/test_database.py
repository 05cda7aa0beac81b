import asyncio
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, text

from db import journal
from db.database import Database
from db.tables import Journal


@pytest.fixture
async def db(tmp_path):
    database = await Database.open(tmp_path / "data" / "test.sqlite3")
    yield database
    await database.close()


def entry(campaign, version, interaction=None):
    return journal.Entry(
        campaign, version, interaction, 0, 0, "game", "Act", "{}", "[]", False, "{}", 1, f"state {version}"
    )


async def test_it_is_durable_and_private(db, tmp_path):
    await journal.record(db, [entry(1, 1)])
    assert (await db.read(text("PRAGMA journal_mode")))[0][0] == "wal"
    assert (await db.read(text("PRAGMA synchronous")))[0][0] == 2  # FULL
    assert {stat.S_IMODE(file.stat().st_mode) for file in (tmp_path / "data").glob("test.*")} == {0o600}


async def test_the_migrations_build_the_tables(db, tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path}/data/test.sqlite3")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Journal.metadata) == []
    engine.dispose()


async def test_of_writes_that_commit_together_only_the_one_at_fault_fails(db):
    entries = [entry(1, 1, 10), entry(2, 1, 11), entry(1, 1, 12), entry(3, 1, 11), entry(4, 1)]
    results = await asyncio.gather(*(journal.record(db, [each]) for each in entries), return_exceptions=True)
    assert [isinstance(each, journal.ConflictError) for each in results] == [False, False, True, True, False]
    assert await journal.length(db) == 3


async def test_only_the_last_snapshots_are_kept(db):
    await journal.record(db, [entry(1, version) for version in range(1, 31)])
    await db.write(*journal.settle(1, 30, ["game"]))
    assert [each.version for each in await journal.snapshots(db, 1)] == list(range(10, 31))
    assert (await journal.load(db, 1)).documents["game"].text == "state 30"
    assert await journal.unsettled(db) == []
