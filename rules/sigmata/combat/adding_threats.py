"""Adding threats to a fight, one kind at a time or as a ready-made squad."""

from functools import cache
from typing import Annotated

from pydantic import Field, field_validator

from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.files import FileModel, packaged
from rules.core.inputs import Input
from rules.core.names import LIST_MARK, NAME_LENGTH, Name, find, join, pick, split, unused
from rules.sigmata.actions import Context
from rules.sigmata.characters.character import AnyCase
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import NAMES, abbreviation
from rules.sigmata.combat.threats import THREAT_STATS, Threat, ThreatKind
from rules.sigmata.scenes.drafts import Danger
from rules.sigmata.scenes.editing import SceneEdit, editable_fights
from rules.sigmata.state import State

MOST_THREATS = 50
MOST_WEAPONS = 4
USUAL_DANGER = 3
_INFANTRY = {"kind": ["infantry"]}
_DANGER = Input(f"Danger each round; {USUAL_DANGER} if not given", only_with=_INFANTRY)
_KINDS = [Option(kind, stats.name) for kind, stats in THREAT_STATS.items()]
_WEAPONS = [Option(key, key, name) for key, name in NAMES.items()]


def cover_named(scene: Combat, typed: str) -> str:
    """A transport or strongpoint in the scene, or else a new strongpoint."""
    if name := find(typed, scene.threats):
        if not scene.threats[name].stats.carries:
            raise RuleError(f"{name} carries nobody. Cover is an APC, a chopper, or any strongpoint you name.")
        if not scene.threats[name].standing:
            raise RuleError(f"{name} is neutralized, and gives no cover.")
        return name
    return find(typed, (threat.cover for threat in scene.threats.values() if threat.cover)) or typed


def covers(context: Context) -> list[str]:
    return [place for scene in editable_fights(context) for place in scene.shelters]


class ThreatEntry(FileModel):
    kind: Annotated[ThreatKind, AnyCase, Input("What it is", _KINDS, first=True)]
    name: Annotated[Name | None, Input("What to call it")] = None
    danger: Annotated[Danger | None, _DANGER] = None
    count: Annotated[int, Field(ge=1, le=MOST_THREATS), Input("How many")] = 1
    weapon: Annotated[
        list[str],
        Field(max_length=MOST_WEAPONS),
        Input("What infantry carry", _WEAPONS, only_with=_INFANTRY, most=MOST_WEAPONS),
    ] = []
    cover: Annotated[
        Name | None, Input("Its cover: a strongpoint or transport", covers, only_with=_INFANTRY, free=True)
    ] = None

    @field_validator("weapon", mode="before")
    @classmethod
    def _one_or_several(cls, typed: object) -> object:
        listed = [typed] if isinstance(typed, str) else typed or []
        if not (isinstance(listed, list) and all(isinstance(each, str) for each in listed)):
            return typed
        return [name for each in listed for name in split(each.replace(",", LIST_MARK))]

    @field_validator("weapon")
    @classmethod
    def _from_the_book(cls, typed: list[str]) -> list[str]:
        return [abbreviation(each, NAMES, f"a weapon, which is one of {', '.join(NAMES)}") for each in typed]

    def add_to(self, scene: Combat) -> str:
        """Gives what to announce."""
        stats, infantry = THREAT_STATS[self.kind], self.kind == "infantry"
        if len(scene.threats) + self.count > MOST_THREATS:
            raise RuleError(f"A scene holds {MOST_THREATS} threats at most.")
        if not infantry and (self.danger is not None or self.weapon or self.cover):
            raise RuleError(f"Danger, weapon and cover are for infantry. The book fixes what each {stats.name} does.")
        danger = USUAL_DANGER if infantry and self.danger is None else self.danger or 0
        cover = self.cover and cover_named(scene, self.cover)
        added = []
        for _ in range(self.count):
            name = unused(self.name or stats.name, scene.threats, numbered=self.count > 1)
            if len(name) > NAME_LENGTH:
                raise RuleError(f"With its number, “{name}” is over {NAME_LENGTH} characters. Shorten the name.")
            scene.threats[name] = Threat(name=name, kind=self.kind, danger=danger, weapons=self.weapon, cover=cover)
            added.append(name)
        if not infantry:
            return f"Enter {join(added)}." if self.name in (None, stats.name) else f"Enter {join(added)}: {stats.name}."
        traits = ", ".join(["infantry", f"danger {danger}", *self.weapon])
        return f"Enter {join(added)}: {traits}, in {cover}." if cover else f"Enter {join(added)}: {traits}."


class Squad(FileModel):
    about: str
    threats: list[ThreatEntry]

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.threats)

    def add_to(self, scene: Combat) -> str:
        """A second squad of one kind brings cover of its own. Gives what to announce."""
        taken = [*scene.threats, *(threat.cover for threat in scene.threats.values() if threat.cover)]
        renamed = {entry.cover: unused(entry.cover, taken) for entry in self.threats if entry.cover}
        lines = []
        for entry in self.threats:
            own = {"name": renamed.get(entry.name or "", entry.name), "cover": renamed.get(entry.cover or "")}
            lines.append(entry.model_copy(update=own).add_to(scene))
        return "\n".join(lines)


@cache
def opposition() -> dict[str, Squad]:
    squads = packaged(__package__, "opposition.yaml")
    return {name: Squad.model_validate(squad) for name, squad in squads.items()}


class AddThreat(SceneEdit, ThreatEntry):
    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Combat, "Threats")
        self.announce(state, scene, self.add_to(scene), play)


def squad_options(room: int = MOST_THREATS) -> list[Option[str]]:
    return [Option(name, name, squad.about) for name, squad in opposition().items() if squad.size <= room]


class AddOpposition(SceneEdit):
    name: Annotated[str, Input("Which squad", lambda _: squad_options())]

    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Combat, "Threats")
        squad = pick(self.name, opposition(), "ready-made opposition")
        self.announce(state, scene, squad.add_to(scene), play)
