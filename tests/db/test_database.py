import asyncio
import sqlite3
import stat
import threading

import aiosqlite
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, make_url, text

from bot.ui.post import Post
from db import history, journal, outbox, personal_data, schema
from db.backups import Backups
from db.database import Database
from db.engines import sqlite, transaction
from db.errors import ConflictError, StorageError
from db.tables import Journal


@pytest.fixture
async def db(database_url, tmp_path):
    url = make_url(database_url)
    database = await Database.open(url, Backups(url, tmp_path / "backups", 14))
    yield database
    await database.close()


def entry(campaign, version, interaction=None):
    document = journal.Document(1, f"state {version}")
    return journal.snapshot(campaign, version, 0, "Act", "game", document)._replace(interaction_id=interaction)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_it_is_durable_and_private(db, tmp_path):
    await db.write(journal.add([entry(1, 1)]))
    assert (await db.read(text("PRAGMA journal_mode")))[0][0] == "wal"
    assert (await db.read(text("PRAGMA synchronous")))[0][0] == 2  # FULL
    assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("test.*")} == {0o600}


async def test_the_migrations_build_the_tables(db, database_url):
    async with transaction(make_url(database_url)) as connection:
        # The text index is different in each database, so only the migration describes it.
        options = {"include_name": lambda name, *_: not (name or "").startswith("searchtext")}
        context = await connection.run_sync(MigrationContext.configure, opts=options)
        assert await connection.run_sync(lambda _: compare_metadata(context, Journal.metadata)) == []


async def test_of_writes_that_commit_together_only_the_one_at_fault_fails(db):
    entries = [entry(1, 1, 10), entry(2, 1, 11), entry(1, 1, 12), entry(3, 1, 11), entry(2**62, 1)]
    results = await asyncio.gather(*(db.write(journal.add([each])) for each in entries), return_exceptions=True)
    assert [isinstance(each, ConflictError) for each in results] == [False, False, True, True, False]
    assert await journal.length(db) == 3


async def test_only_the_last_snapshots_are_kept(db):
    await db.write(journal.add(entry(1, version) for version in range(1, 51)))
    await db.write(*journal.settle(1, 50, ["game"]))
    assert [each.version for each in await journal.snapshots(db, 1)] == list(range(10, 51))
    assert (await journal.load(db, 1)).documents["game"].text == "state 50"
    assert await journal.unsettled(db) == []


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    url = sqlite(file := tmp_path / "new.sqlite3")
    await schema.migrate(url)
    async with transaction(url) as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    before = file.read_bytes()
    with pytest.raises(StorageError, match="newer Repeater"):
        await Database.open(url, Backups(url, tmp_path / "backups", 14))
    with pytest.raises(StorageError, match="newer Repeater"):
        await Backups(sqlite(tmp_path / "mine.sqlite3"), tmp_path / "backups", 14).restore(file)
    assert file.read_bytes() == before


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "look_up",
    [
        lambda db: history.logged(db, 1, 2, {3}, 10),
        lambda db: history.private(db, 1, 2, 10),
        lambda db: history.public(db, 1, {3}, 10),
        lambda db: history.since(db, 1, 2, 5, {"Act"}, {3}, 10),
        lambda db: history.latest(db, 1, 2, {"Act"}, {3}, 10),
        lambda db: history.last_played(db, 1, 2, 5, {"Act"}),
        lambda db: history.posted_as(db, 1, 4),
        lambda db: history.of_action(db, 1, 5),
        lambda db: outbox.owed(db, 0),
        journal.unsettled,
        lambda db: journal.snapshots(db, 1),
    ],
)
async def test_no_look_up_reads_or_sorts_a_whole_history(db, look_up):
    sent = []
    event.listen(db._engine.sync_engine, "before_cursor_execute", lambda *call: sent.append(call[2:4]))
    await look_up(db)
    ((sql, values),) = sent
    async with db._engine.connect() as connection:
        plan = (await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)).all()
    for *_, step in plan:
        assert "TEMP B-TREE FOR ORDER BY" not in step
        assert not step.startswith("SCAN") or step.endswith(("message_unsent", "journal_unsettled"))
        assert not step.startswith("SEARCH log USING INDEX sqlite_autoindex")


async def test_a_hosted_address_with_sslmode_connects(postgres):
    assert await schema.revision(make_url(f"{postgres}?sslmode=prefer")) is None
    with pytest.raises(StorageError, match="not colour"):
        await schema.revision(make_url(f"{postgres}?colour=red"))


async def test_a_write_whose_caller_gives_up_is_kept_and_holds_up_no_other(db):
    first, second = (asyncio.create_task(db.write(journal.add([entry(campaign, 1)]))) for campaign in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    await asyncio.wait_for(second, 5)
    assert await journal.length(db) == 2


async def test_a_write_that_fails_half_way_leaves_nothing(db):
    await db.write(journal.add([entry(1, 1)]))
    with pytest.raises(ConflictError):
        await db.write(journal.add([entry(2, 1)]), journal.add([entry(1, 1)]))
    await db.write(journal.add([entry(3, 1)]))
    assert [await journal.version(db, campaign) for campaign in (1, 2, 3)] == [1, 0, 1]


async def test_aiosqlite_still_has_the_private_names_that_a_commit_uses():
    async with aiosqlite.connect(":memory:") as driver:
        assert isinstance(driver._conn, sqlite3.Connection)
        assert await driver._execute(threading.get_ident) != threading.get_ident()
        assert await driver._execute(max, 1, 2) == 2


async def test_upgrading_lets_privacy_find_whoever_wrote_an_imported_post(database_url, tmp_path):
    url = make_url(database_url)
    await schema.migrate(url, "0001")
    posts = {7: Post(speaker="Cal", content="Hello"), 8: Post(text='{"speaker":"Cal"}')}
    async with transaction(url) as connection:
        for person, post in posts.items():
            statement, (row,) = journal.add([entry(1, person)._replace(action="Import", actor_id=person)])
            del row["circumstances"]  # which format 1 lacks
            await connection.execute(statement, row)
            await connection.execute(
                *outbox.add([outbox.OutboxRow(1, person, 0, 100, None, None, "sent", post.stored())])
            )
    backups = Backups(url, tmp_path / "backups", 14)
    db = await Database.open(url, backups)
    found = [await personal_data.campaigns_of(db, person) for person in posts]
    await db.close()
    assert found == [[1], []]
    assert len(backups.taken()) == 1
