"""What every campaign has: seats, channels and settings."""

from typing import Literal

from pydantic import BaseModel

from rules.core.events import Viewer

Role = Literal["story", "mechanics", "out-of-character"]
NO_GAME = "none"


class Settings(BaseModel):
    threads: bool = True


class Table(BaseModel):
    name: str = ""
    game: str = NO_GAME
    toolkits: list[str] = []
    server: int = 0
    home: int = 0
    channels: dict[int, Role] = {}
    gms: list[int] = []
    players: list[int] = []
    asking: list[int] = []
    away: list[int] = []
    names: dict[int, str] = {}
    """A mention inside an embed often shows as a bare number on phones, so people are named there."""
    settings: Settings = Settings()

    @property
    def people(self) -> list[int]:
        return self.gms + self.players

    @property
    def present(self) -> list[int]:
        """Those with a seat who are not away."""
        return [person for person in self.people if person not in self.away]

    def called(self, person: int) -> str:
        return self.names.get(person, "someone")

    @property
    def mechanics(self) -> int | None:
        return next((channel for channel, role in self.channels.items() if role == "mechanics"), None)

    def viewer(self, person: int) -> Viewer:
        return Viewer(person, gm=person in self.gms)
