"""A faction's actions: which it may take, their odds, and what comes of them."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.insurgency.actions.effects import apply_effects
from rules.insurgency.actions.publicity import general_publicity, publicity
from rules.insurgency.dice import attempt
from rules.insurgency.factions.traits import (
    DEMAGOGUE_MULTIPLIER,
    ahimsa_bonus,
    blame_front_group,
    breaks_ahimsa,
    strikes_demagogue,
    trait_obstacle,
)
from rules.insurgency.state import MOST_IN_A_ROW, Faction, Insurgency, Plan, QueuedStep, State
from rules.insurgency.yaml_tables import OPERATIONS, Operation

LEADERSHIP_PENALTY = -20
LEADERSHIP_MULTIPLIER = 2


def targets(war: Insurgency, faction: Faction, operation: Operation) -> list[Faction]:
    def is_target(other: Faction) -> bool:
        if strikes_demagogue(operation, other):
            return other is not faction
        side = "government" if other.pro_government else "insurgents"
        return operation.against == side and other.pro_government != faction.pro_government

    return [each for each in war.contenders if is_target(each)]


def obstacle(state: State, faction: Faction, name: str) -> str:
    war, operation = state.latest, OPERATIONS[name]
    if name in state.banned:
        return f"The GM has switched {name} off."
    if faction.pro_government and "government" not in operation.kinds and not operation.demagogues:
        return f"{name} is for insurgents."
    if not faction.pro_government and operation.kinds == ["government"]:
        return f"{name} is for the government."
    if operation.against and not targets(war, faction, operation):
        return f"There is nobody to aim {name} at."
    return trait_obstacle(faction, name)


def plans(state: State, faction: Faction) -> Iterator[Plan]:
    for name, operation in OPERATIONS.items():
        if not obstacle(state, faction, name):
            aims = [each.name for each in targets(state.latest, faction, operation)] or [""]
            yield from (Plan(operation=name, target=aim) for aim in aims)


def odds(war: Insurgency, faction: Faction, plan: Plan) -> tuple[int, int]:
    """The score that is tested, and its modifier."""
    operation = OPERATIONS[plan.operation]
    if plan.target:
        modifier = -getattr(war.factions[plan.target], operation.modifier)
    else:
        own = getattr(faction, operation.modifier)
        modifier = own * operation.bonus if own > 0 else own
    if operation.leadership:
        modifier += LEADERSHIP_PENALTY
    return getattr(faction, operation.test), modifier + ahimsa_bonus(faction, operation)


def multiplier(war: Insurgency, plan: Plan) -> int:
    """What the results are multiplied by, before publicity."""
    operation = OPERATIONS[plan.operation]
    if plan.target and strikes_demagogue(operation, war.factions[plan.target]):
        return DEMAGOGUE_MULTIPLIER
    return LEADERSHIP_MULTIPLIER if operation.leadership else 1


def streak(faction: Faction, operation: Operation) -> int:
    """What earlier successes in a row add to each result."""
    return faction.boycotts * operation.streak


def describe_plan(plan: Plan) -> str:
    return f"{plan.operation} against {plan.target}" if plan.target else plan.operation


def carry_out(play: Play, war: Insurgency, faction: Faction, plan: Plan, success: bool | None = None) -> None:
    """`success` is a mission's result, which stands in for the test."""
    operation = OPERATIONS[plan.operation]
    if success is None:
        success = attempt(play, operation.test.title(), *odds(war, faction, plan)).success
    effects = operation.success if success else operation.failure
    factor = multiplier(war, plan) * publicity(play, war, faction)
    times = {change: factor for _, *changes in effects for change in changes if change != "+casualties"}
    if "-popularity" in times:
        if breaks_ahimsa(faction, operation):
            times["-popularity"] *= 2
        if plan.scapegoat and not success and blame_front_group(play, faction):
            times["-popularity"] = 0
    run = streak(faction, operation)
    apply_effects(play, war, faction, effects, target=war.factions.get(plan.target), times=times, plus=run)
    if operation.streak:
        faction.boycotts = min(faction.boycotts + 1, MOST_IN_A_ROW) if success else 0


def take_action(play: Play, war: Insurgency, queued: QueuedStep, plan: Plan | None) -> None:
    faction = war.factions[queued.faction]
    if plan:
        carry_out(play, war, faction, plan)
    else:
        play.note("It lies low.")
        if not queued.extra:
            general_publicity(play, war, faction)
