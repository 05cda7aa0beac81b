"""Which format a database is in, and bringing it up to date."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection

from db.engines import transaction
from db.errors import StorageError

_MIGRATING = 1  # a PostgreSQL advisory lock


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files(__package__) / "migrations").replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Every format that this release can open, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


async def revision(url: URL) -> str | None:
    """None if the database is empty. One from a newer release is refused, and left as it was."""
    async with transaction(url) as connection:
        found = await connection.run_sync(lambda sync: MigrationContext.configure(sync).get_current_revision())
    if found and found not in revisions():
        raise StorageError("That database was written by a newer Repeater. Update Repeater to open it.")
    return found


async def migrate(url: URL, to: str = "head") -> None:
    async with transaction(url) as connection:
        # SQLite's driver would run DDL outside any transaction, and PostgreSQL's processes may start together.
        is_sqlite = connection.dialect.name == "sqlite"
        await connection.exec_driver_sql("BEGIN" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATING})")
        await connection.run_sync(lambda sync: command.upgrade(_config(sync), to))
