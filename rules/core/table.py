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
    server: int = 0
    home: int = 0
    channels: dict[int, Role] = {}
    gms: list[int] = []
    players: list[int] = []
    asking: list[int] = []
    settings: Settings = Settings()

    @property
    def people(self) -> list[int]:
        return self.gms + self.players

    @property
    def mechanics(self) -> int | None:
        return next((channel for channel, role in self.channels.items() if role == "mechanics"), None)

    def viewer(self, person: int) -> Viewer:
        return Viewer(person, gm=person in self.gms)
