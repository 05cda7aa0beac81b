"""A unit's turn: it declares a pool and an opponent, and rolls once in a round."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, get_args

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, Timing
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count, join, pick_or_only
from rules.core.table import Table
from rules.large_units.actions import ActingUnit, Context, Text, UnitAction, acting_unit, own_units, target_option
from rules.large_units.battles.boarding import AIM_LABEL, aims, read_aim
from rules.large_units.battles.pools_and_enhancement import action_types, roll_pool
from rules.large_units.state import Pool, Roll, State, Unit
from rules.large_units.tricks.buying_menu import Spend, divide_steps
from rules.large_units.tricks.costs_and_limits import HitsToDivide
from rules.large_units.tricks.effects import buy_tricks
from rules.large_units.units.vulnerabilities import benefit


def _pools(context: Context) -> Iterator[Option[Pool]]:
    for unit in own_units(context):
        for pool in get_args(Pool):
            kinds = action_types(unit, pool)
            rule = f"half the hits go to {join(kinds, 'or')}" if kinds else "free hits, no Enhancement"
            yield Option(pool, f"{pool.title()}: {count(getattr(unit, pool), 'die', 'dice')}", rule)


def _enemies(context: Context) -> Iterator[Option[str]]:
    for unit in own_units(context):
        for enemy in context.state.enemies(unit):
            yield target_option(enemy, enemy.defense + enemy.evasion_against(unit))


def _aims(context: Context) -> list[Option[str]]:
    return aims(context, (each.in_battle.aboard for each in own_units(context)))


def _has_rolled(unit: Unit) -> str:
    return f"{unit.name} has rolled in this round." if unit.in_battle.acted else ""


class Declare(UnitAction):
    pool: Annotated[Pool, Input("Which pool", _pools)]
    target: Annotated[str | None, Input("Against which unit", _enemies, skip=None)] = None
    aim: Annotated[str | None, Input(AIM_LABEL, _aims)] = None
    unit: ActingUnit = None
    auto: Annotated[bool, Input("Have the bot divide the hits")] = False
    text: Text = ""

    def apply(self, state: State, play: Play) -> None:
        unit = acting_unit(state, play, self.unit, _has_rolled)
        enemies = {each.name: each for each in state.enemies(unit)}
        target = pick_or_only(self.target, enemies, "an enemy that is standing", "Say which target")
        aim = read_aim(self.aim, unit.name, unit.in_battle.aboard, target)
        play.headline(f"{unit.name}: {self.pool} pool against {target.name}{f' ({aim})' if aim else ''}")
        play.quote(self.text)
        edges = [each for each in target.vulnerabilities if each.known.get(unit.name) == "advantage"]
        hindrances = [v for v in unit.vulnerabilities if any(v.known.get(name) == "difficulty" for name in enemies)]
        for each in edges:
            play.note(f"It leverages {each.name}: {benefit(each, 'advantage')}.", by=each.author)
        for each in hindrances:
            play.note(f"{each.name} is used against it: {benefit(each, 'difficulty')}.", by=each.author)
        roll = Roll(
            pool=self.pool,
            hits=roll_pool(play, getattr(unit, self.pool)),
            target=target.name,
            aim=aim,
            complication=unit.in_battle.complication,
            evasion=target.evasion_against(unit),
            edges=[each.area for each in edges],
            hindrances=[each.area for each in hindrances],
        )
        unit.in_battle.acted, unit.in_battle.roll, unit.in_battle.complication = True, roll, 0
        for enemy in enemies.values():
            enemy.in_battle.evaded[unit.name] = enemy.in_battle.evasion
        hits = HitsToDivide(state, unit, roll)
        if self.auto or not any(hits.offers({})):
            buy_tricks(play, hits, hits.usual_purchases())
        else:
            pending = f" Complication {roll.complication} is unresolved." if roll.complication else ""
            play.note(f"To divide: {hits.describe_left({})}.{pending}")


def turn_decisions(state: State, table: Table) -> Iterator[Decision]:
    for unit in state.standing:
        name, who, battle = unit.name, table.runners(unit.player), state.running
        key, on_board = f"{battle.round_key} {unit.player} {name}", partial(Decision, layout=Layout(board=battle.id))
        if roll := unit.in_battle.roll:
            steps, late = partial(divide_steps, HitsToDivide(state, unit, roll)), partial(Spend, unit=name)
            label, waits = f"{name}: divide hits", f"{name} to divide hits"
            yield on_board(f"{key} divide", label, who, steps, waits, default=late, timing=Timing(follows=True))
        elif not unit.in_battle.acted:
            weakest = min(state.enemies(unit), key=lambda each: each.injuries)
            usual = partial(Declare, unit=name, pool="primary", target=weakest.name, auto=True)
            declare = form(Declare, Context(state, table), f"{name}: roll", unit=name)
            yield on_board(f"{key} roll", f"{name}: roll", who, declare, f"{name} to roll", default=usual)
