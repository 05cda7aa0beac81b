"""A threat's attack, and what each kind of ordnance adds to it."""

from typing import NamedTuple

from rules.core.actions import Play
from rules.sigmata.scenes.scene import Cast

EVERYONE = 99
AGAINST_TWO = ("G", "HMG", "LMG", "RPG")
HMG_DANGER = 2
SNIPER_DOUBLES_AT = 8


class Attack(NamedTuple):
    name: str
    danger: int
    targets: int = 1

    @property
    def about(self) -> str:
        return f"{self.danger} danger to {'all' if self.targets == EVERYONE else self.targets}"


def attack_with(weapon: str, usual_danger: int) -> Attack:
    danger = usual_danger + HMG_DANGER if weapon == "HMG" else usual_danger
    return Attack(weapon, danger, targets=2 if weapon in AGAINST_TWO else 1)


def strike(attack: Attack, in_order: Cast, cause: str, play: Play, *, from_cover: bool) -> dict[str, int]:
    """Attack as many of the characters as it can, first ones first. Gives the danger that each took."""
    dealt, targets = dict[str, int](), attack.targets
    for target in in_order:
        if len(dealt) == targets:
            break
        sniped = attack.name == "SR" and from_cover and target.in_scene.danger >= SNIPER_DOUBLES_AT
        dealt[target.handle] = target.add_danger(2 * attack.danger if sniped else attack.danger, play, cause)
        if attack.name == "SS" and not from_cover and target.at_ten_danger:
            targets += 1
        if attack.name == "CL" and target.is_receiver:
            target.in_scene.lasered = True
            play.note(f"The laser shuts down {target.handle}'s subroutines and Ultimate for this round.")
    return dealt
