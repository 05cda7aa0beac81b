"""Strongpoints and transports: which threats they shelter, and forcing those out."""

from rules.core.actions import Play
from rules.core.names import find, fold
from rules.sigmata.combat.ordnance import Position
from rules.sigmata.combat.threats import Threat
from rules.sigmata.scenes.scene import Scene


class SceneWithThreats(Scene):
    threats: dict[str, Threat] = {}

    @property
    def standing(self) -> list[Threat]:
        return [threat for threat in self.threats.values() if threat.standing]

    def transport(self, name: str) -> Threat | None:
        found = find(name, (threat.name for threat in self.threats.values() if threat.stats.carries))
        return self.threats[found] if found else None

    def position(self, threat: Threat) -> Position:
        if not threat.cover:
            return threat.stats.position
        if transport := self.transport(threat.cover):
            return (transport.standing and transport.stats.carries) or "open"
        return "cover"

    def shelter(self, threat: Threat) -> str | None:
        """The cover that still protects it."""
        return threat.cover if self.position(threat) != "open" else None

    def inside(self, cover: str) -> list[Threat]:
        return [threat for threat in self.standing if fold(threat.cover or "") == fold(cover)]

    def force_out(self, threat: Threat, play: Play, *, everyone: bool = False) -> None:
        for each in self.inside(threat.cover or "") if everyone else [threat]:
            play.note(f"{each.name} is forced out of {each.cover}.")
            each.cover = None
