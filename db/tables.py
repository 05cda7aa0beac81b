"""The tables. A change here needs a migration."""

from typing import Any, Literal

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text, TextClause, bindparam, text
from sqlalchemy.dialects.postgresql import TSVECTOR
from sqlmodel import Field, SQLModel

Status = Literal["owed", "sent", "parked", "refused", "withheld"]
"""A post that a channel would not take is parked. A DM is refused, and stays to be read in `/secrets`.
One for someone who has left the server is withheld, and is theirs to read only if they come back."""
UNSENT = "status IN ('owed', 'parked')"
OVERHEARD = "action = 'Overhear'"  # the one way in which someone with no seat is recorded


def snowflake(**options: Any) -> Any:
    return Field(sa_type=BigInteger, sa_column_kwargs={"autoincrement": False}, **options)


def partial_index(name: str, *columns: str, where: str) -> Index:
    """Covers only the few live rows, so that looking them up costs the same however old a campaign is."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


class Campaign(SQLModel, table=True):
    campaign_id: int = snowflake(primary_key=True)
    server_id: int = snowflake(index=True)
    left_at: int | None = Field(default=None, sa_type=BigInteger)
    """When the bot was found to have left that server."""


class Journal(SQLModel, table=True):
    """One row for each action. A document's newest snapshot is its state, and the key is the version check."""

    __table_args__ = (
        partial_index("journal_snapshots", "campaign_id", "document", "version", where="state IS NOT NULL"),
        partial_index("journal_unsettled", "campaign_id", "version", where="NOT settled"),
        partial_index("journal_logged", "campaign_id", "version", where="logged"),
        partial_index("journal_overheard", "actor_id", where=OVERHEARD),
    )

    campaign_id: int = snowflake(primary_key=True)
    version: int = Field(primary_key=True)
    interaction_id: int | None = snowflake(unique=True)
    at: int = Field(sa_type=BigInteger)
    actor_id: int = snowflake()
    document: str
    action: str
    options: str = Field(sa_type=Text)
    dice: str = Field(sa_type=Text)
    logged: bool
    undone: bool
    settled: bool
    """Whether the boards and the alarm have caught up with it."""
    clock: str = Field(sa_type=Text)
    format: int
    state: str | None = Field(sa_type=Text)
    circumstances: str | None = Field(default=None, sa_type=Text)
    """What undo needs to replay it. It goes when the snapshot does."""


class Message(SQLModel, table=True):
    """What an action told a channel or a person. The rows still owed are the outbox."""

    __table_args__ = (
        partial_index("message_unsent", "campaign_id", "version", where=UNSENT),
        partial_index("message_private", "person_id", "campaign_id", "version", where="person_id IS NOT NULL"),
        partial_index("message_posted", "message_id", where="message_id IS NOT NULL"),
    )

    campaign_id: int = snowflake(primary_key=True)
    version: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    channel_id: int | None = snowflake()
    person_id: int | None = snowflake()
    message_id: int | None = snowflake()
    status: str
    post: str = Field(sa_type=Text)


class Binding(SQLModel, table=True):
    """Finds a campaign from a channel."""

    channel_id: int = snowflake(primary_key=True)
    campaign_id: int = snowflake(index=True)


class Seat(SQLModel, table=True):
    """Finds the campaigns that know a person's name."""

    person_id: int = snowflake(primary_key=True)
    campaign_id: int = snowflake(primary_key=True, index=True)


class BotUser(SQLModel, table=True):
    """Someone who has used the bot themselves, and so may be sent DMs."""

    person_id: int = snowflake(primary_key=True)
    campaign_id: int = snowflake(primary_key=True)


class ChannelReader(SQLModel, table=True):
    """Who could read a channel that was deleted, or left behind by an import. Person 0 is everyone."""

    campaign_id: int = snowflake(primary_key=True)
    channel_id: int = snowflake(primary_key=True)
    person_id: int = snowflake(primary_key=True)


class PublicThread(SQLModel, table=True):
    """Its readers are its parent's, even once it is archived or deleted."""

    campaign_id: int = snowflake(primary_key=True)
    channel_id: int = snowflake(primary_key=True)
    parent_id: int = snowflake()


class Board(SQLModel, table=True):
    """A board as it now stands in Discord."""

    campaign_id: int = snowflake(primary_key=True)
    key: str = Field(primary_key=True)
    channel_id: int = snowflake()
    message_id: int = snowflake()
    digest: str
    summary: str
    pinned: bool


class Alarm(SQLModel, table=True):
    campaign_id: int = snowflake(primary_key=True)
    at: int = Field(sa_type=BigInteger, index=True)


class NoteOrSpeaker(SQLModel, table=True):
    """A note, an NPC, or the portrait of a player's character."""

    __tablename__ = "keepsake"

    campaign_id: int = snowflake(primary_key=True)
    kind: str = Field(primary_key=True)
    id: int = snowflake(primary_key=True)
    data: str = Field(sa_type=Text)


class Image(SQLModel, table=True):
    campaign_id: int = snowflake(primary_key=True)
    id: int = snowflake(primary_key=True)
    url: str | None = None
    message_id: int | None = snowflake(default=None)
    content: bytes


class SearchIndex(SQLModel, table=True):
    """A campaign's part of the search index. One that is discarded has neither a campaign nor a secret."""

    id: int = snowflake(primary_key=True)
    campaign_id: int | None = snowflake(unique=True)
    secret: str | None


class SearchEntry(SQLModel, table=True):
    """The terms of a message, a note or a speaker. The migration adds the text index itself, and its triggers."""

    __table_args__ = (
        Index("searchentry_source", "index_id", "kind", "item", "number", unique=True),
        partial_index("searchentry_stale", "index_id", "kind", "item", where="terms IS NULL"),
    )

    id: int = Field(sa_column=Column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True))
    index_id: int = snowflake()
    kind: str
    item: int = snowflake()
    """A message's version, or a note's or a speaker's id."""
    number: int
    terms: str | None = Field(sa_column=Column(Text().with_variant(TSVECTOR, "postgresql")))
    """None if its source has changed."""


class UnfinishedImport(SQLModel, table=True):
    """Marks a campaign's rows as those of an import that has yet to commit, or to pause its original."""

    campaign_id: int = snowflake(primary_key=True)
    touched_at: int = Field(sa_type=BigInteger)


class Notice(SQLModel, table=True):
    """Something to tell a person in private when they next use the bot."""

    person_id: int = snowflake(primary_key=True)
    text: str = Field(primary_key=True)


class Erasure(SQLModel, table=True):
    """That someone was erased. It holds no id, name or date."""

    digest: str = Field(primary_key=True)
    """Of their id, which is enough to know them in a backup."""
    times: int
    """A backup with a lower count is from before their latest erasure."""
    owed: bool
    """Whether a restore has brought them back, and the bot has yet to erase them again."""


class RegisteredCommands(SQLModel, table=True):
    """What Discord was last sent, globally or for one server."""

    __tablename__ = "fact"

    key: str = Field(primary_key=True)
    value: str


def table(model: type[SQLModel]) -> Table:
    """For Core statements, which cost far less than a session."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


def upsert(model: type[SQLModel]) -> TextClause:
    """Insert a whole row, or replace the one with its key. SQLite and PostgreSQL spell this alike."""
    target = table(model)
    names, keys = target.c.keys(), target.primary_key.columns.keys()
    changes = ", ".join(f"{name} = excluded.{name}" for name in names if name not in keys)
    return text(
        f"INSERT INTO {target.name} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)})"
        f" ON CONFLICT ({', '.join(keys)}) DO {f'UPDATE SET {changes}' if changes else 'NOTHING'}"
    ).bindparams(*(bindparam(column.name, type_=column.type) for column in target.c))
