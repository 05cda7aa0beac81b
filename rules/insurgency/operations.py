"""What a faction may do, and what comes of it."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.insurgency.catalogue import OPERATIONS, Operation
from rules.insurgency.effects import bring_about, shift
from rules.insurgency.percentile import attempt
from rules.insurgency.state import Faction, Insurgency, Plan, State

LEADERSHIP = -20
AHIMSA = 10
GENERAL_PUBLICITY = -10
SCAPEGOAT = -10
MOST_RUN = 99  # of boycotts, or of scapegoats


def targets(war: Insurgency, faction: Faction, operation: Operation) -> list[Faction]:
    def is_target(other: Faction) -> bool:
        if operation.demagogues and "Demagogue" in other.traits:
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
    if operation.needs and operation.needs not in faction.traits:
        return f"{name} needs the {operation.needs} trait."
    if "nonviolent" in operation.kinds and "No Innocents" in faction.traits:
        return f"No Innocents rules out {name}."
    if operation.against and not targets(war, faction, operation):
        return f"There is nobody to aim {name} at."
    return ""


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
        modifier += LEADERSHIP
    if "nonviolent" in operation.kinds and "Ahimsa" in faction.traits:
        modifier += AHIMSA
    return getattr(faction, operation.test), modifier


def stakes(war: Insurgency, plan: Plan) -> int:
    """What the results are multiplied by, before publicity."""
    operation = OPERATIONS[plan.operation]
    if operation.demagogues and "Demagogue" in war.factions[plan.target].traits:
        return 4
    return 2 if operation.leadership else 1


def against_its_creed(faction: Faction, operation: Operation) -> bool:
    return "Ahimsa" in faction.traits and bool({"guerrilla", "terrorist"} & set(operation.kinds))


def streak(faction: Faction, operation: Operation) -> int:
    """What earlier successes in a row add to each result."""
    return faction.boycotts if operation.streak else 0


def cover(faction: Faction) -> tuple[int, int]:
    """The score and the modifier for blaming a Front Group."""
    return faction.organization, SCAPEGOAT * faction.scapegoats


def title(plan: Plan) -> str:
    return f"{plan.operation} against {plan.target}" if plan.target else plan.operation


def carry_out(play: Play, war: Insurgency, faction: Faction, plan: Plan, success: bool | None = None) -> None:
    """`success` is a mission's result, which stands in for the test."""
    operation = OPERATIONS[plan.operation]
    if success is None:
        success = attempt(play, operation.test.title(), *odds(war, faction, plan)).success
    effects = operation.success if success else operation.failure
    factor = stakes(war, plan) * _publicity(play, war, faction)
    times = {change: factor for _, *changes in effects for change in changes if change != "+casualties"}
    if "-popularity" in times:
        if against_its_creed(faction, operation):
            times["-popularity"] *= 2
        if plan.scapegoat and not success and _scapegoat(play, faction):
            times["-popularity"] = 0
    run = streak(faction, operation)
    bring_about(play, war, faction, effects, target=war.factions.get(plan.target), times=times, plus=run)
    if operation.streak:
        faction.boycotts = min(run + 1, MOST_RUN) if success else 0


def _publicity(play: Play, war: Insurgency, faction: Faction) -> int:
    if war.governs(faction):
        return 1
    result = attempt(play, "Visibility", faction.visibility)
    if result.critical:
        shift(play, faction, "strength", 2 if result.success else -2, "publicity")
    if result.success:
        play.note("Publicity doubles the results.")
    return 2 if result.success else 1


def _scapegoat(play: Play, faction: Faction) -> bool:
    result = attempt(play, "Front Group", *cover(faction))
    faction.scapegoats = min(faction.scapegoats + 1, MOST_RUN)
    if result.success:
        play.note("The front group takes the blame.")
    return result.success


def general_publicity(play: Play, war: Insurgency, faction: Faction) -> None:
    """For those who take no action."""
    if war.governs(faction):
        return
    result = attempt(play, "General publicity", faction.visibility, GENERAL_PUBLICITY)
    sign, plain, wide = ("+", "1", "1d10/2") if result.success else ("-", "1d10/2", "1d10")
    effects = [[wide if result.wide else plain, f"{sign}visibility"]]
    if result.critical:
        effects.append(["1d10/2", f"{sign}popularity"])
    bring_about(play, war, faction, effects)
