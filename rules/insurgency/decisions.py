"""What can be done in an insurgency, a step at a time."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Box, Decision, Option, Steps, ask, choose, fill
from rules.core.events import GMS
from rules.core.names import NAME_LENGTH
from rules.core.table import Table
from rules.insurgency.catalogue import OPERATIONS, describe
from rules.insurgency.factions import AddFaction, Emerge, Role
from rules.insurgency.operations import odds, plans, stakes, title
from rules.insurgency.orders import AWAITED, Order, Rally, Report
from rules.insurgency.percentile import half, target_of
from rules.insurgency.state import Faction, Insurgency, Plan, Slot, State
from rules.insurgency.turns import NextTurn


def decisions(state: State, table: Table) -> Iterator[Decision]:
    war = state.insurgency
    if not war:
        return
    key = f"insurgency.{war.id}"
    if war.outcome in ("open", "insurgents defeated") and _may_emerge(war):
        yield Decision(f"{key} emerge", "Bring in a faction", table.gms, partial(_emerge, war), audience=GMS)
    if war.outcome != "open":
        return
    if war.queue:
        yield _awaited(state, table, war.queue[0], f"{key} slot {war.slots_played}")
    elif war.government and war.insurgents:
        # With nobody but the bot in it, an insurgency moves when the story does, and nags no one.
        waits = f"turn {war.turn + 1} of {war.title}" if any(each.player for each in war.contenders) else ""
        yield Decision(f"{key} turn {war.turn}", "Next two days", table.gms, NextTurn(), waits, board=war.id)
    else:
        role: Role = "insurgent" if war.government else "government"
        yield Decision(f"{key} add {role}", f"Roll the {role} faction", table.gms, partial(_add, role), board=war.id)


def _awaited(state: State, table: Table, slot: Slot, key: str) -> Decision:
    war = state.latest
    faction = war.factions[slot.faction]
    who = [faction.player] if faction.player and faction.player in table.people else table.gms
    awaited = partial(Decision, f"{key} {faction.player}", waits=f"{faction.name} {AWAITED[slot.step]}", board=war.id)
    if slot.plan:
        return awaited("Enter the mission's result", table.gms, partial(_report, slot.plan))
    if slot.step == "rally":
        return awaited(f"{faction.name}: demonstration", who, partial(_rally, war), default=partial(Rally, join=False))
    return awaited(f"{faction.name}: act", who, partial(_order, state, faction), default=Order)


def _add(role: Role) -> Steps:
    written = yield from fill(f"The {role} faction", Box("name", "Its name", NAME_LENGTH))
    return AddFaction(name=written["name"], role=role)


def _may_emerge(war: Insurgency) -> list[Faction]:
    return war.latent + [each for each in war.active if each.parent]


def _emerge(war: Insurgency) -> Steps:
    faction = yield from ask("Which faction?", (Option(each, each.name) for each in _may_emerge(war)))
    name, latent = faction.name, faction.status == "latent"
    question = f"{name} {'emerges' if latent else f'breaks off from {faction.parent}'}. On whose side?"
    side = yield from ask(question, [Option(False, "Insurgent"), Option(True, "Pro-government")])
    box = Box("name", "Its name in the open", NAME_LENGTH, value=name)
    written = (yield from fill("A faction emerges", box)) if latent else {}
    return Emerge(faction=name, pro_government=side, **written)


def _report(plan: Plan) -> Steps:
    results = {"Success": True, "Failure": False, "Roll it instead": None}
    return choose(f"How did {title(plan)} go?", (Option(Report(success=s), label) for label, s in results.items()))


def _rally(war: Insurgency) -> Steps:
    return choose(
        f"A Popularity test wins {half(war.demonstration)} Popularity, and a critical failure loses as much.",
        [Option(Rally(join=True), "Join in"), Option(Rally(join=False), "Stay out")],
    )


def _order(state: State, faction: Faction) -> Steps:
    war, legal = state.latest, list(plans(state, faction))

    def chance(plan: Plan) -> str:
        return f"{OPERATIONS[plan.operation].test.title()} {target_of(*odds(war, faction, plan))} or under"

    easiest = {plan.operation: plan for plan in sorted(legal, key=lambda plan: sum(odds(war, faction, plan)))}
    offered = [Option(name, name, chance(easiest[name])) for name in OPERATIONS if name in easiest]
    name = yield from ask(f"What does {faction.name} do?", [*offered, Option("", "Lie low", "Take no action")])
    if not name:
        return (yield from choose("Take no action?", [Option(Order(), "Pass")]))
    plan = yield from ask("Against whom?", (Option(p, p.target, chance(p)) for p in legal if p.operation == name))
    scapegoat = "Front Group" in faction.traits and (
        yield from ask("If it fails, blame the front group?", [Option(True, "Blame them"), Option(False, "Own it")])
    )
    order = partial(Order, operation=name, target=plan.target, scapegoat=scapegoat)
    operation, times = OPERATIONS[name], stakes(war, plan)
    return (
        yield from choose(
            f"{title(plan)}: {chance(plan)}.{f' Results ×{times}.' if times > 1 else ''}\n"
            f"Success: {describe(operation.success)}.\nFailure: {describe(operation.failure)}.",
            [Option(order(), "Roll the dice"), Option(order(mission=True), "Play it as a mission")],
        )
    )
