"""Threats: infantry, vehicles and Jammers. How many hits each takes, and the danger that each adds."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.sigmata.combat.ordnance import ORDNANCE, SMALL_ARMS, Position
from rules.sigmata.combat.threats_using_ordnance import EVERYONE, Attack, attack_with

ThreatKind = Literal["infantry", "jammer", "apc", "tank", "chopper", "gunship"]
PROVOKING_HITS = 3


class ThreatStats(NamedTuple):
    name: str
    toughness: int
    position: Position
    attacks: tuple[Attack, ...] = ()
    carries: Position | None = None
    """Where a transport's passengers are."""


JAMMER_ULTIMATE = Attack("Ultimate", 6, EVERYONE)
THREAT_STATS: dict[ThreatKind, ThreatStats] = {
    "infantry": ThreatStats("Infantry", 2, "open"),
    "jammer": ThreatStats("Jammer", 8, "ground", (Attack("Regular", 4, 2), Attack("Subroutine", 8))),
    "apc": ThreatStats("APC", 4, "ground", carries="cover"),
    "tank": ThreatStats("Tank", 4, "ground", (Attack("MG", 5, 2), Attack("Main Gun", 10))),
    "chopper": ThreatStats("Chopper", 4, "air", carries="aloft"),
    "gunship": ThreatStats("Gunship", 4, "air", (Attack("Hellfires", 4, 2), Attack("Minigun", 8))),
}


class Threat(BaseModel):
    name: str
    kind: ThreatKind = "infantry"
    danger: NonNegativeInt = 0
    """Infantry only. The other kinds have fixed attacks."""
    damage: NonNegativeInt = 0
    weapons: list[str] = []
    cover: str | None = None
    aim: list[str] = []
    attack: str | None = None
    """This and `aim` are known to the GMs alone."""
    provoked: NonNegativeInt = 0
    """Hits since the GM's last phase. An Ultimate counts for enough by itself."""
    lasered: bool = False

    @property
    def stats(self) -> ThreatStats:
        return THREAT_STATS[self.kind]

    @property
    def toughness(self) -> int:
        return self.stats.toughness

    @property
    def standing(self) -> bool:
        return self.damage < THREAT_STATS[self.kind].toughness

    @property
    def ordnance(self) -> list[str]:
        return [weapon for weapon in self.weapons if weapon in ORDNANCE]

    @property
    def ultimate_ready(self) -> bool:
        """Whether it is a Jammer that can answer with its Ultimate."""
        return self.kind == "jammer" and self.provoked >= PROVOKING_HITS and not self.lasered

    @property
    def attacks(self) -> list[Attack]:
        """Every attack that it could be told to use, in the order that it prefers them."""
        if self.kind == "jammer":
            return [JAMMER_ULTIMATE, *self.stats.attacks]
        if self.kind != "infantry":
            return list(self.stats.attacks)
        attacks = [attack_with(weapon, self.danger) for weapon in dict.fromkeys(self.weapons) if weapon != "TG"]
        return attacks if SMALL_ARMS.keys() & self.weapons else [*attacks, Attack("Small arms", self.danger)]

    @property
    def next_attack(self) -> Attack | None:
        attacks = self.attacks
        if self.kind == "jammer" and self.lasered:
            attacks = [self.stats.attacks[0]]
        elif self.kind == "jammer" and not self.ultimate_ready:
            attacks = list(self.stats.attacks)
        return min(attacks, key=lambda attack: attack.name != self.attack, default=None)

    def take_hit(self, play: Play, *, ultimate: bool = False) -> None:
        self.provoked += PROVOKING_HITS if ultimate else 1
        self.damage += 1
        play.change(Change(self.name, "damage", self.damage - 1, self.damage))
        if not self.standing:
            play.note(f"{self.name} is neutralized.")

    def rally(self, play: Play) -> None:
        before, self.damage = self.damage, max(0, self.damage - 1)
        play.change(Change(self.name, "damage", before, self.damage, "Troop Surge"))

    def take_laser(self, play: Play) -> None:
        if self.kind == "jammer" and not self.lasered:
            self.lasered = True
            play.note(f"The laser leaves {self.name} only its regular attack next round.")
