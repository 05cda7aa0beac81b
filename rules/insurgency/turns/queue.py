"""A turn is a queue of steps, which runs by itself until one needs a person."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.table import Table
from rules.insurgency.actions.autopilot import plan_for
from rules.insurgency.actions.choosing import Order, order_steps
from rules.insurgency.actions.missions import Report
from rules.insurgency.actions.odds_and_results import describe_plan, take_action
from rules.insurgency.defeat_and_endings import chart_turn, check_endings
from rules.insurgency.state import Context, Faction, GmAction, Insurgency, QueuedStep, State
from rules.insurgency.turns.demonstrations import Rally, check_for_demonstration, rally, rally_steps
from rules.insurgency.turns.organization import announce_time, roll_organization
from rules.insurgency.turns.trading_places import trade_places
from rules.insurgency.turns.waiting import AWAITED


class NextTurn(GmAction):
    def apply(self, state: State, play: Play) -> None:
        war = state.running
        if war.queue:
            raise RuleError(f"Turn {war.turn} is waiting on {war.queue[0].faction}. A GM can answer for them.")
        if war.missing_role:
            raise RuleError("Add a government and an insurgent faction first, with /insurgency faction.")
        if not war.turn:
            chart_turn(war)
        war.turn, war.hour, play.place = war.turn + 1, None, war.channel
        play.headline(f"{war.title} · turn {war.turn}")
        trade_places(play, war)
        war.queue = [QueuedStep(step="organize", faction=each.name) for each in war.contenders]
        war.queue += [QueuedStep(step="unrest"), QueuedStep(step="close")]


def settle(state: State, play: Play) -> None:
    war = state.insurgency
    if war and war.outcome == "insurgents defeated" and war.insurgents:
        war.outcome = "open"
        play.note(f"{war.title} is on again.")
    while war := state.under_way:
        check_endings(play, war)
        if not war.queue or _needs_a_person(war, war.queue[0]):
            return
        _run(state, play, war.take_next_step())


def _still_applies(war: Insurgency, queued: QueuedStep, faction: Faction) -> bool:
    """Since the step was queued, its faction may have fallen or changed sides."""
    return faction in war.insurgents if queued.step == "rally" else faction.status == "active"


def _needs_a_person(war: Insurgency, queued: QueuedStep) -> bool:
    faction = war.factions.get(queued.faction)
    if not faction or not _still_applies(war, queued, faction):
        return False
    return queued.step == "mission" or (queued.step in ("act", "rally") and faction.player is not None)


def _run(state: State, play: Play, queued: QueuedStep) -> None:
    war = state.latest
    if queued.step == "unrest":
        check_for_demonstration(play, war)
    elif queued.step == "close":
        chart_turn(war)
    elif not _still_applies(war, queued, faction := war.factions[queued.faction]):
        return
    elif queued.step == "organize":
        roll_organization(play, war, faction)
    elif queued.step == "again":
        announce_time(play, war, f"{faction.name} acts again")
        war.queue.insert(0, QueuedStep(step="act", faction=faction.name, extra=True))
    elif queued.step == "rally":
        rally(play, war, faction)
    else:
        if plan := plan_for(state, faction, play.dice):
            play.note(f"▶ {describe_plan(plan)}")
        take_action(play, war, queued, plan)


def turn_decisions(state: State, table: Table) -> Iterator[Decision]:
    if not (war := state.under_way):
        return
    if war.queue:
        yield _awaited_decision(Context(state, table), war.queue[0])
    elif not war.missing_role:
        key = f"{war.key} turn {war.turn}"
        turn = Decision(key, "Next two days", table.gms, NextTurn(), layout=Layout(board=war.id))
        if any(each.player for each in war.contenders):
            yield replace(turn, waits=f"turn {war.turn + 1} of {war.title}")
        else:  # no player is kept waiting
            yield replace(turn, suggests="Play the next two days, when the story is ready.")


def _awaited_decision(context: Context, queued: QueuedStep) -> Decision:
    war, table = context.state.latest, context.table
    faction = war.factions[queued.faction]
    key, waits = f"{war.key} slot {war.slots_played} {faction.player}", f"{faction.name} {AWAITED[queued.step]}"
    awaited = partial(Decision, key, waits=waits, layout=Layout(board=war.id))
    if queued.plan:
        report = form(Report, context, "A mission", describe_plan(queued.plan))
        return awaited("Enter the mission's result", table.gms, report)
    who = table.runners(faction.player)
    if queued.step == "rally":
        stay_out = partial(Rally, join=False)
        return awaited(f"{faction.name}: demonstration", who, partial(rally_steps, war), default=stay_out)
    return awaited(f"{faction.name}: act", who, partial(order_steps, context), default=Order)
