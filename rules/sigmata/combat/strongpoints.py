"""Strongpoints and transports: they stop small arms, a blast hits all inside, and a hit can force a threat out."""

from rules.core.actions import Play
from rules.core.names import find, fold
from rules.sigmata.combat.ordnance import Position, Shot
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

    @property
    def shelters(self) -> list[str]:
        """The transports that still stand, and the strongpoints that someone holds."""
        places = (each.name if each.stats.carries else self.shelter(each) for each in self.standing)
        return [place for place in dict.fromkeys(places) if place]

    def can_hurt(self, shot: Shot, threat: Threat) -> bool:
        """Small arms hurt only infantry in the open. Cover or armour takes a subroutine or the right ordnance."""
        position = self.position(threat)
        return position == "open" or shot.heavy or shot.ordnance_hurts(position)

    def caught_by(self, shot: Shot, threat: Threat) -> list[Threat]:
        """Whom a hit on this threat lands on."""
        cover = self.shelter(threat)
        blasts = shot.ordnance and shot.ordnance.blasts and shot.ordnance_hurts(self.position(threat))
        return self.inside(cover) if cover and blasts else [threat]

    def inside(self, cover: str) -> list[Threat]:
        return [threat for threat in self.standing if fold(threat.cover or "") == fold(cover)]

    def force_out(self, threat: Threat, play: Play, *, everyone: bool = False) -> None:
        for each in self.inside(threat.cover or "") if everyone else [threat]:
            play.note(f"{each.name} is forced out of {each.cover}.")
            each.cover = None
