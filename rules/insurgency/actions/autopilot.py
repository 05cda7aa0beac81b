"""How the bot runs a faction: it weighs each plan by its odds, and rolls among the best that promise a gain."""

from rules.core.dice import Dice
from rules.insurgency.actions.effects import sign
from rules.insurgency.actions.odds_and_results import multiplier, odds, plans, streak
from rules.insurgency.dice import average, target_of
from rules.insurgency.factions.traits import front_group_odds
from rules.insurgency.state import Faction, Plan, State
from rules.insurgency.yaml_tables import OPERATIONS, Effects

RANK_BY_D6 = (0, 0, 0, 1, 1, 2)
LEAST_CHANCE_TO_BLAME = 30

# What one more point is worth. The government's side wants Stability, and insurgents want it gone.
STABILITY = 1.5
WORTH = {
    "popularity": 1.5,
    "strength": 1.0,
    "organization": 1.0,
    "equipment": 0.4,
    "visibility": 0.3,
    "loyalty": 3.0,
    "casualties": -0.05,
    "target.organization": -1.0,
    "target.equipment": -0.4,
    "target.visibility": -0.3,
}


def plan_for(state: State, faction: Faction, dice: Dice) -> Plan | None:
    # A faction turns on its own side only when a person runs it.
    allies = {each.name for each in state.latest.contenders if each.pro_government == faction.pro_government}
    wanted = (plan for plan in plans(state, faction) if plan.target not in allies)
    promise = {plan: _expected_gain(state, faction, plan) for plan in wanted}
    if not (ranked := sorted(promise, key=lambda plan: -promise[plan])):
        return None
    ranked = [plan for plan in ranked if promise[plan] > 0] or ranked[:1]
    plan = ranked[min(RANK_BY_D6[dice.roll(6).face - 1], len(ranked) - 1)]
    scapegoat = "Front Group" in faction.traits and target_of(*front_group_odds(faction)) >= LEAST_CHANCE_TO_BLAME
    return plan.model_copy(update={"scapegoat": scapegoat})


def _expected_gain(state: State, faction: Faction, plan: Plan) -> float:
    war, operation = state.latest, OPERATIONS[plan.operation]
    worth = WORTH | {"stability": STABILITY if faction.pro_government else -STABILITY}

    def value(effects: Effects) -> float:
        return sum(
            sign(change) * (average(amount) + streak(faction, operation)) * worth[change[1:]]
            for amount, *changes in effects
            for change in changes
        )

    chance = max(0, min(100, target_of(*odds(war, faction, plan)))) / 100
    return multiplier(war, plan) * (chance * value(operation.success) + (1 - chance) * value(operation.failure))
