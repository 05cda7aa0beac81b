"""A scene as a file."""

from typing import Annotated, Any

from pydantic import Field

from rules.core.errors import RuleError, at_place
from rules.core.files import FileModel
from rules.core.names import Title
from rules.sigmata.characters.character import AnyCase
from rules.sigmata.combat.adding_threats import MOST_THREATS, ThreatEntry
from rules.sigmata.combat.combat_scene import Combat, Support
from rules.sigmata.combat.reinforcements import MOST_REINFORCEMENTS, reinforce
from rules.sigmata.evasion.evasion_scene import MOST_NAVPOINTS, EvasionStyle
from rules.sigmata.intrigue.adding_agendas import MOST_AGENDAS, AgendaEntry
from rules.sigmata.intrigue.intrigue_scene import Intrigue, IntrigueStyle, Remark
from rules.sigmata.scenes.drafts import Danger, Draft, DraftCombat, DraftEvasion, DraftIntrigue
from rules.sigmata.state import AnyScene
from rules.sigmata.turns.tactic_names import SceneKind

_DRAFTS: dict[SceneKind, type[Draft]] = {"combat": DraftCombat, "evasion": DraftEvasion, "intrigue": DraftIntrigue}
_SETTINGS: dict[SceneKind, set[str]] = {
    "combat": {"title"},
    "evasion": {"title", "alarm", "navpoints", "style"},
    "intrigue": {"title", "pressure", "style", "signal_banned", "crisis"},
}
_LISTS: dict[SceneKind, set[str]] = {"combat": {"threats", "reinforcements"}, "evasion": set(), "intrigue": {"agendas"}}


class SceneFile(FileModel):
    title: Title
    kind: Annotated[SceneKind, AnyCase]
    style: Annotated[EvasionStyle | IntrigueStyle, AnyCase] | None = None
    threats: list[ThreatEntry] = Field(default=[], max_length=MOST_THREATS)
    reinforcements: list[Annotated[Support, AnyCase]] = Field(default=[], max_length=MOST_REINFORCEMENTS)
    alarm: Danger | None = None
    navpoints: list[Title] = Field(default=[], max_length=MOST_NAVPOINTS)
    pressure: Danger | None = None
    signal_banned: bool = False
    crisis: Remark = ""
    agendas: list[AgendaEntry] = Field(default=[], max_length=MOST_AGENDAS)


class ImportScene(Draft):
    file: SceneFile

    def scene(self, channel: int) -> AnyScene:
        file = self.file
        given = file.model_dump(exclude_defaults=True, exclude={"kind", *_LISTS[file.kind]})
        if strays := sorted(given.keys() - _SETTINGS[file.kind]):
            raise RuleError(f"{', '.join(strays)}: a scene of kind {file.kind} has no use for this.")
        if given.pop("signal_banned", False):
            given["signal"] = False
        scene = _DRAFTS[file.kind](**given).scene(channel)
        if isinstance(scene, Combat):
            for n, threat in enumerate(file.threats, start=1):
                with at_place(f"threats #{n}"):
                    threat.add_to(scene)
            for kind in file.reinforcements:
                reinforce(scene, kind)
        if isinstance(scene, Intrigue):
            for n, agenda in enumerate(file.agendas, start=1):
                with at_place(f"agendas #{n}"):
                    agenda.add_to(scene)
        return scene


def as_file(draft: AnyScene) -> dict[str, Any]:
    """What `SceneFile` reads. The cast and the threats' aims belong to one campaign, so they are left out."""
    data = draft.model_dump(include=_SETTINGS[draft.kind], exclude_defaults=True)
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
