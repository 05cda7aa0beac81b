"""How the characters play in a forecast."""

from collections.abc import Callable
from functools import partial

from rules.sigmata.actions import SigmataAction
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.characters.subroutines_and_talents import listed_cost
from rules.sigmata.combat import ultimates
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.reinforcements import Tap, on_call
from rules.sigmata.relationships.invoking import Invoke
from rules.sigmata.relationships.triggers import triggered
from rules.sigmata.scenes.rounds import about_to_fall
from rules.sigmata.scenes.scene import Scene, TargetEffect
from rules.sigmata.scenes.ten_danger_and_reboots import Reboot
from rules.sigmata.signal.ignition import Ignite, cannot_ignite
from rules.sigmata.signal.surges import GiveArrow, arrow_takers
from rules.sigmata.state import State
from rules.sigmata.turns import hits
from rules.sigmata.turns.tactic_names import Approach, of_scene
from rules.sigmata.turns.tactics import allies
from rules.sigmata.turns.turn import Roll, cannot_take_turn
from rules.sigmata.turns.turn_inputs import shot_of, usable_powers, usable_weapons

CAREFUL_AT = 8
BOLD_UP_TO = 4

IN_WORDS = [
    f"At {CAREFUL_AT} danger or more a character lowers their own, or else helps an ally who is at 10."
    f" Otherwise they use Aggression up to {BOLD_UP_TO} danger, and Guile above it. The safest acts last.",
    "They use triggered relationships, their best affordable power, their ordnance, reinforcements, reboots and"
    " Ultimates at the first chance. They call no waves, capture nothing and never withdraw.",
    f"The Signal is ignited once a Receiver is at {CAREFUL_AT} danger, or at once against cover or armour.",
    "Hits go to the threat nearest to falling, the rearmost character, or the first open agenda.",
    "Threats keep your aims and never move. Transports leave when no other threat stands.",
]

Move = tuple[Character, SigmataAction]


def next_move(state: State, scene: Scene) -> Move | None:
    """None once the players have done all they will this round."""
    cast = sorted(state.cast(scene), key=lambda each: -each.in_scene.danger)
    if _time_to_ignite(state, scene, cast):
        return cast[0], Ignite(scene=scene.id)
    if scene.surge_arrows:
        return cast[0], GiveArrow(scene=scene.id, receiver=arrow_takers(state, scene)[0].handle)
    for character in cast:
        if character.in_scene.hits:
            return character, _spend(state, scene, character)
        if isinstance(scene, Combat) and (tap := _tap(state, scene, character)):
            return character, tap
    for character in cast:
        if not cannot_take_turn(state, character):
            return character, _turn(state, scene, character)
    for character in about_to_fall(state, scene):
        if not Reboot.obstacle(state, character):
            return character, Reboot(who=character.handle)
    return None


def _time_to_ignite(state: State, scene: Scene, cast: list[Character]) -> bool:
    receivers = [each for each in cast if each.is_receiver]
    if not receivers or cannot_ignite(state, scene):
        return False
    armoured = isinstance(scene, Combat) and any(scene.position(each) != "open" for each in scene.standing)
    return armoured or receivers[0].in_scene.danger >= CAREFUL_AT


def _best(state: State, scene: Scene, in_scene: SceneState) -> TargetEffect | None:
    def effort(effect: TargetEffect) -> tuple[bool, int]:
        if isinstance(scene, Combat):
            threat = scene.threats[effect.target]
            hits_needed = threat.toughness - threat.damage
            if not scene.can_hurt(in_scene.shot, threat):
                hits_needed += 1  # to force it out of cover
            return bool(threat.stats.carries), hits_needed
        return False, state.characters[effect.target].in_scene.navpoint if scene.kind == "evasion" else 0

    return min((each for each in hits.effects(state, scene, in_scene) if not each.against), key=effort, default=None)


def _spend(state: State, scene: Scene, character: Character) -> SigmataAction:
    if best := _best(state, scene, character.in_scene):
        return hits.SpendHits(who=character.handle, target=best.target, count=1)
    return hits.ForgoHits(who=character.handle)


def _tap(state: State, scene: Combat, character: Character) -> Tap | None:
    for kind, effects in on_call(state, scene, character).items():
        if kind == "fireteam" and not character.in_scene.acted:
            continue
        if kind != "artillery" or character.in_scene.danger < CAREFUL_AT:
            return Tap(who=character.handle, kind=kind, target=effects[0].target)
    return None


def _turn(state: State, scene: Scene, character: Character) -> SigmataAction:
    who, danger = character.handle, character.in_scene.danger
    if not ultimates.Unleash.obstacle(state, character):
        return ultimates.Unleash(who=who)
    neediest = next((each.handle for each in allies(state, scene, character) if each.at_ten_danger), None)
    approach: Approach = "aggression" if danger <= BOLD_UP_TO else "guile"
    if danger >= CAREFUL_AT:
        approach, neediest = "judgement", None
    elif neediest:
        approach = "valor"
    tactic = of_scene(scene.kind)[approach]
    powers = usable_powers(scene, character, tactic)
    power = max(powers, key=lambda each: (character.powers[each], -listed_cost(character, each)), default=None)
    weapon = next(iter(usable_weapons(scene, character, tactic)), None)
    aim = _best(state, scene, SceneState(shot=shot_of(character, tactic, power, weapon))) if weapon == "CL" else None
    turn: Callable[..., SigmataAction] = Roll
    if others := triggered(character, scene):
        turn = partial(Invoke, bond=character.relationships[others[0]].kind, other=others[0])
    return turn(who=who, tactic=tactic, power=power, ordnance=weapon, ally=neediest, target=aim and aim.target)
