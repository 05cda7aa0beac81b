"""A Receiver's blades, and the trainings that mirror them for a Partisan. They are always on, and cost nothing."""

from dataclasses import dataclass
from typing import Literal

from rules.core.actions import Play
from rules.core.files import packaged
from rules.sigmata.characters.character import Character, Kind
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.turns.tactic_names import Tactic

Effect = Literal[
    "double", "progress-lowers-danger", "recover", "two-allies", "mesh",
    "error-handling", "liquid-cooling", "machine-learning", "share",
]  # fmt: skip

_ABOUT: dict[Effect, str] = {
    "double": "{} successes count double.",
    "progress-lowers-danger": "{} progress also lowers your danger.",
    "recover": "{} lowers both danger and fatigue.",
    "two-allies": "{} helps two allies.",
    "mesh": "In {} scenes, lose 1 danger each round.",
    "error-handling": "Lose 2 fatigue when the GM's phase leaves you at 10 danger or more.",
    "liquid-cooling": "Once a scene, carry on through a round's end at 10 danger or more.",
    "machine-learning": "Powers cost 1 less with a tactic rated 1 or 2.",
    "share": "At any time, take 4 fatigue to lift 3 from an ally.",
}
ERROR_HANDLING_RELIEF = 2
MESH_RELIEF = 1
BLADE_WORD: dict[Kind, str] = {"receiver": "blade", "partisan": "training"}


@dataclass(frozen=True)
class Blade:
    effect: Effect
    works_with: str

    @property
    def about(self) -> str:
        return _ABOUT[self.effect].format(self.works_with.title())


_ROWS = packaged(__package__, "blades_and_trainings.yaml")
BLADES: dict[Kind, dict[str, Blade]] = {
    kind: {row[word]: Blade(row["effect"], row.get("with", "")) for row in _ROWS} for kind, word in BLADE_WORD.items()
}


def blade_of(character: Character, effect: Effect, works_with: str = "") -> str | None:
    """The name of their blade or training with this effect."""
    for name in character.blades:
        blade = BLADES[character.kind][character.book_name(name)]
        if blade.effect == effect and blade.works_with == works_with:
            return name
    return None


def blade_that_doubles(character: Character, tactic: Tactic, successes: int) -> str | None:
    """Force Points and its like count a roll's successes twice, unless they are below 1."""
    return blade_of(character, "double", tactic) if successes > 0 else None


def use_blade_that_lowers_danger(character: Character, tactic: Tactic, progress: int, play: Play) -> None:
    """Tracer Step and its like."""
    if blade := blade_of(character, "progress-lowers-danger", tactic):
        character.add_danger(-progress, play, blade)


def blade_that_lowers_both(character: Character, tactic: Tactic) -> str | None:
    """With Bunker Morph and its like, Judgement lowers both danger and fatigue."""
    return blade_of(character, "recover", tactic)


def allies_helped_with_blade(character: Character, tactic: Tactic) -> int:
    """With Aegis Eyes and its like, Valor helps two."""
    return 2 if blade_of(character, "two-allies", tactic) else 1


def use_error_handling(character: Character, play: Play) -> None:
    if character.at_ten_danger and (blade := blade_of(character, "error-handling")):
        character.add_fatigue(-ERROR_HANDLING_RELIEF, play, blade)


def use_mesh(character: Character, scene: Scene, play: Play) -> None:
    if blade := blade_of(character, "mesh", scene.kind):
        character.add_danger(-MESH_RELIEF, play, blade)


def use_liquid_cooling(character: Character, scene: Scene, play: Play) -> None:
    """Once in a scene, it carries them through a round that ends at 10 danger or more."""
    if character.in_scene.endured is None and (blade := blade_of(character, "liquid-cooling")):
        character.in_scene.endured = scene.round
        play.note(f"{blade} carries {character.handle} through this round.")


def machine_learning_discount(character: Character, tactic: Tactic) -> int:
    return 1 if character.tactics[tactic] <= 2 and blade_of(character, "machine-learning") else 0
