"""What every campaign has: seats, channels and settings."""

from typing import Literal

from pydantic import BaseModel

from rules.core.errors import RuleError
from rules.core.events import Viewer
from rules.core.names import LIST_MARK, unused
from rules.core.references import reference, resolve

Role = Literal["story", "mechanics", "out-of-character"]
NO_GAME = "none"


AutoRounds = Literal["off", "on", "after-prose"]
Limit = Literal["line", "veil"]


class Settings(BaseModel):
    threads: bool = True
    voices: bool = False
    auto_rounds: AutoRounds = "off"


class Call(BaseModel):
    """The story waits for a person's post."""

    id: int
    person: int | None
    """None for a GM's reply, once the players have answered."""
    channel: int
    message: int | None = None
    """The post to answer, if the GM named one."""
    someone_missed: bool = False
    """Whether someone else who was awaited there never answered."""


class Whispered(BaseModel):
    """A whisper that no GM has answered."""

    id: int
    person: int
    text: str


class Voice(BaseModel):
    """The name that a person's ordinary posts appear under, in one channel."""

    person: int
    channel: int
    name: str


class Handover(BaseModel):
    id: int
    to: int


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
    old_names: dict[int, str] = {}
    """How people are spelled in messages from before 0.3.0, for erasure to find them there."""
    pinged_by_dm: list[int] = []
    settings: Settings = Settings()
    deadline: int | None = None
    paused: Literal["break", "x-card"] | None = None
    handover: Handover | None = None
    calls: list[Call] = []
    whispers: list[Whispered] = []
    limits: dict[str, Limit] = {}
    voices: list[Voice] = []
    last_speakers: dict[int, str] = {}
    """Whom each person last spoke as with /say."""

    @property
    def people(self) -> list[int]:
        return self.gms + self.players

    @property
    def present(self) -> list[int]:
        """Those with a seat who are not away."""
        return [person for person in self.people if person not in self.away]

    @property
    def by_name(self) -> dict[str, int]:
        """Those with a seat, by what to type for them. Two who share a name are numbered."""
        people: dict[str, int] = {}
        for person in self.people:
            people[unused(self.name_of(person).replace(LIST_MARK, ","), people)] = person
        return people

    @property
    def players_by_name(self) -> dict[str, int]:
        return {name: person for name, person in self.by_name.items() if person in self.players}

    def check_seated(self, *people: int | None) -> None:
        """For people who have been named in a command. None stands for nobody."""
        if any(person not in (None, *self.people) for person in people):
            raise RuleError("They have no seat here. A GM seats people with /campaign invite.")

    def runners(self, player: int | None) -> list[int]:
        """Who decides for something of this player's: they do, or the GMs if it has no player with a seat."""
        return [player] if player is not None and player in self.people else self.gms

    def called(self, person: int) -> str:
        """How any text that will be shown refers to a person. It becomes their name as it is sent."""
        return reference(person)

    def name_of(self, person: int) -> str:
        """For comparing with what was typed. Text that holds it cannot follow a new nickname or an erasure."""
        return self.names.get(person, "someone")

    def named(self, text: str) -> str:
        """Plain text as it reads today."""
        return resolve(text, self.name_of)

    @property
    def mechanics(self) -> int | None:
        return next((channel for channel, role in self.channels.items() if role == "mechanics"), None)

    def story(self, channel: int | None) -> int:
        """Where prose goes that was begun in this channel."""
        return channel if channel and channel != self.mechanics else self.home

    def voice(self, person: int, channel: int | None) -> str | None:
        return next((each.name for each in self.voices if (each.person, each.channel) == (person, channel)), None)

    def viewer(self, person: int) -> Viewer:
        return Viewer(person, gm=person in self.gms)
