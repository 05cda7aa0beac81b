"""Powers: a Receiver's subroutines and a Partisan's talents. Each costs fatigue, and adds its rating to a roll."""

from dataclasses import dataclass

from rules.core.files import packaged
from rules.sigmata.characters.blades_and_trainings import machine_learning_discount
from rules.sigmata.characters.character import Character, Kind
from rules.sigmata.characters.fatigue import too_tired
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.signal.tracker_steps import extra_subroutine_fatigue, subroutines_online
from rules.sigmata.turns.tactic_names import Tactic

POWER_WORD: dict[Kind, str] = {"receiver": "subroutine", "partisan": "talent"}
FIRST_RATING: dict[Kind, int] = {"receiver": 3, "partisan": 2}


@dataclass(frozen=True)
class Power:
    cost: int
    about: str


_LISTS = packaged(__package__, "subroutines_and_talents.yaml")


def _powers(family: str, cost: int) -> dict[str, Power]:
    return {name: Power(cost, about) for name, about in _LISTS[family].items()}


POWERS: dict[Kind, dict[str, Power]] = {
    "receiver": _powers("elemental", cost=2) | _powers("standalone", cost=3),
    "partisan": _powers("talents", cost=2),
}
ULTIMATES: dict[str, str] = _LISTS["ultimates"]


def listed_cost(character: Character, power: str) -> int:
    return POWERS[character.kind][character.book_name(power)].cost


def power_cost(character: Character, scene: Scene, tactic: Tactic, power: str) -> int:
    cost = listed_cost(character, power) - machine_learning_discount(character, tactic)
    return cost + extra_subroutine_fatigue(scene.signal) if character.is_receiver else cost


def offline(character: Character, scene: Scene, subroutine: str) -> str | None:
    if not subroutines_online(scene.signal):
        unlit = scene.signal == "off" and not (scene.death_squad or scene.signal_banned)
        advice = " It is lit with /signal ignite." if unlit else ""
        return f"{subroutine} is a subroutine and needs the Signal, which is {scene.signal}.{advice}"
    if character.in_scene.lasered:
        return f"A chemical laser has shut down {character.handle}'s subroutines and Ultimate for this round."
    return None


def power_obstacle(character: Character, scene: Scene, tactic: Tactic, power: str) -> str | None:
    if character.is_receiver and (obstacle := offline(character, scene, power)):
        return obstacle
    return too_tired(character, power_cost(character, scene, tactic, power), power)
