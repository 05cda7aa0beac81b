"""Settings, from the environment or a `.env` file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_SQLITE = "sqlite:///"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    message_content: bool = False
    database_url: str = Field(default_factory=lambda: f"{_SQLITE}{user_data_path('repeater') / 'repeater.sqlite3'}")

    @field_validator("database_url")
    @classmethod
    def _names_a_file(cls, url: str) -> str:
        if not url.startswith(_SQLITE) or url.removeprefix(_SQLITE) in ("", ":memory:"):
            raise ValueError(f"This must name a SQLite file, as in {_SQLITE}repeater.sqlite3")
        return url

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @property
    def database(self) -> Path:
        return Path(self.database_url.removeprefix(_SQLITE)).expanduser()
