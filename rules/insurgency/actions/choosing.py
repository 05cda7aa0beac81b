"""A player chooses their faction's action."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Option, Steps, ask, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, find, pick_or_only, spell
from rules.insurgency.actions.effects import describe
from rules.insurgency.actions.odds_and_results import (
    describe_plan,
    multiplier,
    obstacle,
    odds,
    plans,
    streak,
    take_action,
    targets,
)
from rules.insurgency.dice import target_of
from rules.insurgency.factions.generation import summary
from rules.insurgency.factions.traits import breaks_ahimsa, front_group_odds
from rules.insurgency.state import Context, Faction, Insurgency, InsurgencyAction, Plan, QueuedStep, State
from rules.insurgency.turns.waiting import awaited_faction
from rules.insurgency.yaml_tables import OPERATIONS


def _acting(context: Context) -> Faction:
    war = context.state.running
    return war.faction(war.queue[0].faction if war.queue else "")


def _operations(context: Context) -> list[Option[str]]:
    """Each with its odds against the easiest target."""
    war, faction = context.state.latest, _acting(context)
    legal = sorted(plans(context.state, faction), key=lambda plan: sum(odds(war, faction, plan)))
    easiest = {plan.operation: plan for plan in legal}
    return [Option(name, name, _summary(war, faction, easiest[name])) for name in OPERATIONS if name in easiest]


def _targets(context: Context) -> list[Option[str]]:
    war, faction, name = context.state.latest, _acting(context), find(context.given.get("operation", ""), OPERATIONS)
    aimed = [plan for plan in plans(context.state, faction) if plan.target and name in (None, plan.operation)]
    return [Option(plan.target, plan.target, _chance(war, faction, plan) if name else "") for plan in aimed]


def _may_blame(context: Context) -> bool:
    at_risk = any("-popularity" in effect for effect in OPERATIONS[context.given["operation"]].failure)
    return at_risk and "Front Group" in _acting(context).traits


LIE_LOW = {"operation": None, "target": None, "mission": False, "scapegoat": False}


class Order(InsurgencyAction):
    logged = True

    operation: Annotated[str | None, Input("What it does", _operations, name="action", required=True)] = None
    """None to lie low."""
    target: Annotated[str | None, Input("Against whom", _targets)] = None
    mission: Annotated[bool, Input("Play it as a mission, in place of the test")] = False
    scapegoat: Annotated[bool, Input("Blame the Front Group for a failure", when=_may_blame)] = False
    text: Annotated[Prose, Input("What happens, in your own words")] = ""

    def apply(self, state: State, play: Play) -> None:
        war, faction = state.running, awaited_faction(state, play, "act")
        plan = self._plan(state, faction, self.operation) if self.operation else None
        queued = war.take_next_step()
        play.headline(f"{faction.name}: {describe_plan(plan)}" if plan else faction.name)
        play.quote(self.text)
        if plan and self.mission:
            play.note("It will be played as a mission. A GM enters its result.")
            war.queue.insert(0, QueuedStep(step="mission", faction=faction.name, plan=plan))
        else:
            take_action(play, war, queued, plan)

    def _plan(self, state: State, faction: Faction, typed: str) -> Plan:
        name = spell(typed, OPERATIONS, "an action")
        refuse_if(obstacle(state, faction, name))
        if self.scapegoat and "Front Group" not in faction.traits:
            raise RuleError(f"{faction.name} has no Front Group to blame.")
        aims = {each.name: each.name for each in targets(state.latest, faction, OPERATIONS[name])}
        if self.target and not aims:
            raise RuleError(f"{name} takes no target.")
        target = pick_or_only(self.target, aims, f"a target for {name}", "Name a target") if aims else ""
        return Plan(operation=name, target=target, scapegoat=self.scapegoat)


def _chance(war: Insurgency, faction: Faction, plan: Plan) -> str:
    return f"{OPERATIONS[plan.operation].test.title()} {target_of(*odds(war, faction, plan))} or under"


def _summary(war: Insurgency, faction: Faction, plan: Plan) -> str:
    operation, times = OPERATIONS[plan.operation], multiplier(war, plan)
    gain = f"results ×{times}" if times > 1 else describe(operation.success, streak(faction, operation))
    return f"{_chance(war, faction, plan)}: {gain}"


def order_steps(context: Context) -> Steps:
    war, faction = context.state.latest, _acting(context)
    question = f"Stability {war.stability}, {war.condition}\n{summary(war, faction)}\nWhich action?"
    offered = [
        Option(partial(_plan_steps, context, each.value), each.label, each.detail) for each in _operations(context)
    ]
    lie_low = Option(form(Order, context, "Lie low", **LIE_LOW), "Lie low", "Take no action")
    return choose(question, [*offered, lie_low])


def _plan_steps(context: Context, name: str) -> Steps:
    targets = _targets(replace(context, given={"operation": name}))
    target = (yield from ask("Against whom?", targets)) if targets else ""
    about = partial(_details, Plan(operation=name, target=target))
    return (yield from form(Order, context, name, about, operation=name, target=target)())


def _details(plan: Plan, context: Context) -> str:
    war, faction = context.state.latest, _acting(context)
    operation, times = OPERATIONS[plan.operation], multiplier(war, plan)
    lines = [
        f"{describe_plan(plan)}: {_chance(war, faction, plan)}.",
        f"Success: {describe(operation.success, streak(faction, operation))}.",
        f"Failure: {'the streak ends' if operation.streak else describe(operation.failure)}.",
    ]
    if times > 1:
        lines.append(f"These results count ×{times}.")
    if breaks_ahimsa(faction, operation):
        lines.append("Ahimsa doubles the Popularity lost.")
    if not war.governs(faction):
        lines.append(f"Publicity, on Visibility {faction.visibility} or under, doubles the results.")
    if _may_blame(context):
        needed = target_of(*front_group_odds(faction))
        lines.append(f"Blaming the Front Group saves Popularity on {needed} or under. Each try makes the next harder.")
    return "\n".join(lines)
