"""What a character can choose from for a turn: tactics, powers, ordnance, targets and allies."""

from collections.abc import Iterator

from rules.core.decisions import Option
from rules.core.inputs import Input
from rules.sigmata.actions import Context, own_scenes
from rules.sigmata.characters.blades_and_trainings import blade_of
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.characters.subroutines_and_talents import power_cost, power_obstacle
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import NAMES, ORDNANCE, Piece, Shot
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.turns import hits
from rules.sigmata.turns.tactic_names import APPROACH, OFFENSIVE, PURPOSE, TACTICS, Approach, Tactic, of_scene
from rules.sigmata.turns.tactics import allies, most_allies_helped


def shot_of(character: Character, tactic: Tactic, power: str | None, weapon: str | None) -> Shot:
    """A Receiver's subroutine can hurt anything, and a Partisan's talent cannot."""
    is_subroutine = bool(power) and character.is_receiver
    return Shot(tactic=tactic, weapon=weapon, heavy=is_subroutine or character.in_scene.artillery)


def _turns(context: Context) -> Iterator[tuple[Scene, Character, Tactic]]:
    """The turn being built. While a command is being typed, it could be any of several."""
    for scene, character in own_scenes(context):
        for tactic in of_scene(scene.kind).values():
            if context.given.get("tactic") in (None, tactic):
                yield scene, character, tactic


def usable_powers(scene: Scene, character: Character, tactic: Tactic) -> list[str]:
    return [power for power in character.powers if not power_obstacle(character, scene, tactic, power)]


def usable_weapons(scene: Scene, character: Character, tactic: Tactic) -> list[str]:
    return [piece.weapon for piece in character.ordnance if not cannot_fire(scene, piece, tactic)]


def cannot_fire(scene: Scene, piece: Piece, tactic: Tactic) -> str | None:
    return piece.cannot_fire(tactic, scene.fired if isinstance(scene, Combat) else ())


def tactic_options(context: Context) -> Iterator[Option[Tactic]]:
    for scene, character, tactic in _turns(context):
        if APPROACH[tactic] != "valor" or allies(context.state, scene, character):
            yield Option(tactic, tactic.title(), f"{PURPOSE[APPROACH[tactic]]} (rated {character.tactics[tactic]})")


def power_options(context: Context) -> Iterator[Option[str]]:
    """One that cannot be used now is listed with the reason."""
    for scene, character, tactic in _turns(context):
        for power, rating in character.powers.items():
            label = f"{power} ({power_cost(character, scene, tactic, power)} fatigue)"
            yield Option(power, label, power_obstacle(character, scene, tactic, power) or f"+{rating} progress")


def has_usable_power(context: Context) -> bool:
    return any(usable_powers(*turn) for turn in _turns(context))


def ordnance_options(context: Context) -> Iterator[Option[str]]:
    for turn in _turns(context):
        for key in usable_weapons(*turn):
            yield Option(key, NAMES[key], f"{ORDNANCE[key].supply} {ORDNANCE[key].about}".strip())


def target_options(context: Context) -> Iterator[Option[str]]:
    """Whatever could be hit with any power or ordnance that the character could add."""
    for scene, character, tactic in _turns(context):
        for power in [None, *usable_powers(scene, character, tactic)[:1]]:
            for weapon in [None, *usable_weapons(scene, character, tactic)]:
                shot = shot_of(character, tactic, power, weapon)
                yield from hits.target_options(context.state, scene, SceneState(shot=shot))


def has_choice_of_target(context: Context) -> bool:
    return len({option.value for option in target_options(context)}) > 1


def ally_options(context: Context) -> list[Option[str]]:
    found = (ally for scene, each in own_scenes(context) for ally in allies(context.state, scene, each))
    return [Option(ally.handle, ally.handle, f"danger {ally.in_scene.danger}") for ally in found]


def extra_allies(context: Context) -> int:
    """How many allies after the first the turn could help."""
    reach = (
        most_allies_helped(character, tactic, weapon)
        for scene, character, tactic in _turns(context)
        for weapon in [None, *usable_weapons(scene, character, tactic)]
    )
    return max(reach, default=1) - 1


def has_choice_of_relief(context: Context) -> bool:
    return any(each.fatigue and not blade_of(each, "recover", tactic) for _, each, tactic in _turns(context))


def _tactics_of(*approaches: Approach) -> dict[str, list[Tactic]]:
    return {"tactic": [tactic for tactic in TACTICS if APPROACH[tactic] in approaches]}


TACTIC = Input("Which tactic?", tactic_options, first=True)
POWER = Input("A subroutine or talent to add", power_options, when=has_usable_power)
WEAPON = Input("Ordnance that you carry", ordnance_options, only_with={"tactic": ["storm", "flank", "suppress"]})
TARGET = Input(
    "Where hits go",
    target_options,
    only_with=_tactics_of(*OFFENSIVE),
    when=has_choice_of_target,
    hint="Leave it empty to choose after the roll",
)
ALLY = Input(
    "Whose danger to lower",
    ally_options,
    only_with=_tactics_of("valor"),
    when=lambda context: len(ally_options(context)) > 1,
    skip=None,
)
MORE_ALLIES = Input(
    "More allies, with Overwatch or an LMG",
    ally_options,
    only_with=_tactics_of("valor"),
    when=lambda context: extra_allies(context) and len(ally_options(context)) > 2,
    most=extra_allies,
)
RELIEF = Input("What to lower; danger if not given", only_with=_tactics_of("judgement"), when=has_choice_of_relief)
