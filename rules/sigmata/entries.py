"""Threats and agendas as a GM writes them, in a command or in a file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import Field, field_validator

from rules.core.errors import RuleError
from rules.core.files import FileModel
from rules.core.names import NAME_LENGTH, Name, Title, count, find, join, unused
from rules.sigmata.character import AnyCase
from rules.sigmata.combat.fight import Combat, Reinforcement, Support
from rules.sigmata.combat.threats import BUILDS, Threat, ThreatKind
from rules.sigmata.combat.weapons import NAMES, abbreviation
from rules.sigmata.drafts import Danger
from rules.sigmata.intrigue import MOST_HITS, Agenda, Intrigue, Link, Remark

MOST_THREATS = 50
MOST_WEAPONS = 4
MOST_AGENDAS = 12
MOST_REINFORCEMENTS = 12
USUAL_DANGER = 3


@contextmanager
def at(place: str) -> Iterator[None]:
    """Name the place in a file that a refusal is about."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from error


def cover_named(scene: Combat, typed: str) -> str:
    """A transport or strongpoint in the scene, or else a new strongpoint."""
    if name := find(typed, scene.threats):
        if not scene.threats[name].build.carries:
            raise RuleError(f"{name} carries nobody. Cover is an APC, a chopper, or any strongpoint you name.")
        if not scene.threats[name].standing:
            raise RuleError(f"{name} is neutralized, and gives no cover.")
        return name
    return find(typed, (threat.cover for threat in scene.threats.values() if threat.cover)) or typed


def reinforce(scene: Combat, kind: Support) -> None:
    if len(scene.reinforcements) >= MOST_REINFORCEMENTS:
        raise RuleError(f"A scene holds {MOST_REINFORCEMENTS} reinforcements at most.")
    scene.reinforcements.append(Reinforcement(kind=kind))


class ThreatEntry(FileModel):
    kind: Annotated[ThreatKind, AnyCase]
    name: Name | None = None
    danger: Danger | None = None
    count: int = Field(default=1, ge=1, le=MOST_THREATS)
    weapon: list[str] = Field(default=[], max_length=MOST_WEAPONS)
    cover: Name | None = None

    @field_validator("weapon", mode="before")
    @classmethod
    def _one_or_several(cls, typed: object) -> object:
        return [each for each in re.split("[,;]", typed) if each.strip()] if isinstance(typed, str) else typed or []

    @field_validator("weapon")
    @classmethod
    def _from_the_book(cls, typed: list[str]) -> list[str]:
        return [abbreviation(each, list(NAMES), f"a weapon, which is one of {', '.join(NAMES)}") for each in typed]

    def add_to(self, scene: Combat) -> str:
        """Gives what to announce."""
        build, infantry = BUILDS[self.kind], self.kind == "infantry"
        if len(scene.threats) + self.count > MOST_THREATS:
            raise RuleError(f"A scene holds {MOST_THREATS} threats at most.")
        if not infantry and (self.danger is not None or self.weapon or self.cover):
            raise RuleError(f"Danger, weapon and cover are for infantry. The book fixes what a {self.kind} does.")
        danger = (USUAL_DANGER if self.danger is None else self.danger) * infantry
        cover = self.cover and cover_named(scene, self.cover)
        added = []
        for _ in range(self.count):
            name = unused(self.name or build.name, scene.threats, numbered=self.count > 1)
            if len(name) > NAME_LENGTH:
                raise RuleError(f"With its number, “{name}” is over {NAME_LENGTH} characters. Shorten the name.")
            scene.threats[name] = Threat(name=name, kind=self.kind, danger=danger, weapons=self.weapon, cover=cover)
            added.append(name)
        traits = [self.kind, infantry and f"danger {danger}", *self.weapon, cover and f"in {cover}"]
        return f"Enter {join(added)}: {', '.join(each for each in traits if each)}."


class AgendaEntry(FileModel):
    title: Title
    hits: int = Field(ge=1, le=MOST_HITS)
    link: Annotated[Link, AnyCase] | None = None
    finding: Remark = ""
    required: bool = False

    def add_to(self, scene: Intrigue) -> str:
        """Gives what to announce."""
        if len(scene.agendas) >= MOST_AGENDAS:
            raise RuleError(f"A scene holds {MOST_AGENDAS} agendas at most.")
        if taken := find(self.title, (agenda.title for agenda in scene.agendas)):
            raise RuleError(f"There is already an agenda called {taken}.")
        if self.link and not scene.agendas:
            raise RuleError("A link ties an agenda to the one before it, and this is the first. Leave it out.")
        if self.link == "competing" and not scene.can_compete:
            raise RuleError(f"{scene.agendas[-1].title} is already settled, so nothing can compete with it.")
        ties = {"sequential": ", after", "competing": ", competing with"}
        tie = f"{ties[self.link]} {scene.agendas[-1].title}" if self.link else ""
        scene.agendas.append(
            Agenda(title=self.title, needs=self.hits, link=self.link, finding=self.finding, required=self.required)
        )
        scene.recount()
        return f"New agenda: {self.title}, for {count(self.hits, 'hit')}{tie}."


class Squad(FileModel):
    about: str
    threats: list[ThreatEntry]

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.threats)

    def add_to(self, scene: Combat) -> str:
        """A second squad of one kind brings cover of its own. Gives what to announce."""
        taken = [*scene.threats, *(threat.cover for threat in scene.threats.values() if threat.cover)]
        covers = {entry.cover: unused(entry.cover, taken) for entry in self.threats if entry.cover}
        lines = []
        for entry in self.threats:
            own = {"name": covers.get(entry.name or "", entry.name), "cover": covers.get(entry.cover or "")}
            lines.append(entry.model_copy(update=own).add_to(scene))
        return "\n".join(lines)


@cache
def opposition() -> dict[str, Squad]:
    squads = yaml.safe_load(files(__package__).joinpath("opposition.yaml").read_bytes())
    return {name: Squad.model_validate(squad) for name, squad in squads.items()}
