"""Settings, from the environment or a `.env` file."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, NonNegativeInt, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from db.backups import Backups
from db.engines import file_of

_HOME = user_data_path("repeater")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field(default=f"sqlite:///{_HOME / 'repeater.sqlite3'}", repr=False)
    message_content: bool = False
    backup_folder: Path | None = None
    backup_days: PositiveInt = 14
    commands_per_minute: NonNegativeInt = 300
    shard_count: PositiveInt = 1
    shard_ids: Annotated[list[NonNegativeInt] | None, NoDecode] = None
    heartbeat_file: Path | None = None

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, typed: str) -> str:
        with suppress(ArgumentError, ValueError):
            url = make_url(typed)
            if url.get_backend_name() in ("sqlite", "postgres", "postgresql") and url.database not in (
                None,
                "",
                ":memory:",
            ):
                return typed
        raise ValueError("This must be like sqlite:///repeater.sqlite3 or postgresql://user:password@host/name")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed_with_commas(cls, typed: object) -> object:
        return typed.split(",") if isinstance(typed, str) else typed

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(shard >= self.shard_count for shard in self.shard_ids or ()):
            raise ValueError("Each of SHARD_IDS must be below SHARD_COUNT.")
        return self

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @property
    def database(self) -> URL:
        return make_url(self.database_url)

    @property
    def backups(self) -> Backups:
        file = file_of(self.database)
        folder = self.backup_folder or (Path(f"{file}.backups") if file else _HOME / "backups")
        return Backups(self.database, folder.expanduser(), self.backup_days)
