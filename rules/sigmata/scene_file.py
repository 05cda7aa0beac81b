"""A scene as a file."""

from typing import Annotated, Any

from pydantic import Field

from rules.core.errors import RuleError
from rules.core.files import FileModel
from rules.core.names import Title
from rules.sigmata import drafts
from rules.sigmata.character import AnyCase
from rules.sigmata.combat.fight import Combat, Support
from rules.sigmata.entries import (
    MOST_AGENDAS,
    MOST_REINFORCEMENTS,
    MOST_THREATS,
    AgendaEntry,
    ThreatEntry,
    at,
    reinforce,
)
from rules.sigmata.evasion import MOST_NAVPOINTS, EvasionStyle
from rules.sigmata.intrigue import Intrigue, IntrigueStyle, Remark
from rules.sigmata.state import AnyScene
from rules.sigmata.tactics import SceneKind

_SETTINGS: dict[SceneKind, tuple[type[drafts.Draft], set[str]]] = {
    "combat": (drafts.DraftCombat, {"threats", "reinforcements"}),
    "evasion": (drafts.DraftEvasion, set()),
    "intrigue": (drafts.DraftIntrigue, {"agendas"}),
}


class SceneFile(FileModel):
    title: Title
    kind: Annotated[SceneKind, AnyCase]
    style: Annotated[EvasionStyle | IntrigueStyle, AnyCase] | None = None
    threats: list[ThreatEntry] = Field(default=[], max_length=MOST_THREATS)
    reinforcements: list[Annotated[Support, AnyCase]] = Field(default=[], max_length=MOST_REINFORCEMENTS)
    alarm: drafts.Danger | None = None
    navpoints: list[Title] = Field(default=[], max_length=MOST_NAVPOINTS)
    pressure: drafts.Danger | None = None
    signal_banned: bool = False
    crisis: Remark = ""
    agendas: list[AgendaEntry] = Field(default=[], max_length=MOST_AGENDAS)


class ImportScene(drafts.Draft):
    file: SceneFile

    def scene(self, channel: int) -> AnyScene:
        file, (draft, lists) = self.file, _SETTINGS[self.file.kind]
        given = file.model_dump(exclude_defaults=True, exclude={"kind", *lists})
        if strays := sorted(given.keys() - draft.model_fields.keys()):
            raise RuleError(f"{', '.join(strays)}: a scene of kind {file.kind} has no use for this.")
        scene = draft(**given).scene(channel)
        if isinstance(scene, Combat):
            for n, threat in enumerate(file.threats, start=1):
                with at(f"threats #{n}"):
                    threat.add_to(scene)
            for kind in file.reinforcements:
                reinforce(scene, kind)
        if isinstance(scene, Intrigue):
            for n, agenda in enumerate(file.agendas, start=1):
                with at(f"agendas #{n}"):
                    agenda.add_to(scene)
        return scene


def as_file(draft: AnyScene) -> dict[str, Any]:
    """What `SceneFile` reads. The cast and the threats' aims belong to one campaign, so they are left out."""
    data = draft.model_dump(include=set(_SETTINGS[draft.kind][0].model_fields), exclude_defaults=True)
    match draft:
        case Combat():
            data["threats"] = [
                ThreatEntry(
                    kind=each.kind,
                    name=each.name,
                    danger=each.danger if each.kind == "infantry" else None,
                    weapon=each.weapons,
                    cover=each.cover,
                )
                for each in draft.threats.values()
            ]
            data["reinforcements"] = [each.kind for each in draft.reinforcements]
        case Intrigue():
            data["agendas"] = [
                AgendaEntry(hits=each.needs, **each.model_dump(include={"title", "link", "finding", "required"}))
                for each in draft.agendas
            ]
    return SceneFile(kind=draft.kind, **data).model_dump(exclude_defaults=True)
