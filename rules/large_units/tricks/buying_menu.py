"""Choosing which Tricks to buy, from a typed list or by buttons."""

import re
from collections import Counter
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Ask, Option, Steps, confirm
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import count, spell
from rules.large_units.actions import ActingUnit, UnitAction, acting_unit
from rules.large_units.state import State, Unit
from rules.large_units.tricks.costs_and_limits import TRICKS, HitsToDivide, Purchases
from rules.large_units.tricks.effects import buy_tricks, describe_purchase

_COUNTED = re.compile(r"(.*\S)\s*[×xX*]\s*([1-9]\d?)")  # as in "Critical ×2"
_LIST = Input("As in “Inflict Damage; Critical ×2”, or nothing", [*TRICKS, "nothing"], required=True, nothing="nothing")


def _has_no_hits(unit: Unit) -> str:
    return "" if unit.in_battle.roll else f"{unit.name} has no hits to divide."


class Spend(UnitAction):
    logged = True

    tricks: Annotated[list[str] | None, Field(max_length=100), _LIST] = None
    """None leaves it to the bot."""
    unit: ActingUnit = None

    def apply(self, state: State, play: Play) -> None:
        unit = acting_unit(state, play, self.unit, _has_no_hits)
        assert unit.in_battle.roll
        hits = HitsToDivide(state, unit, unit.in_battle.roll)
        bought = hits.usual_purchases() if self.tricks is None else _checked(hits, self.tricks)
        play.headline(f"{unit.name} divides {count(hits.roll.hits, 'hit')}")
        buy_tricks(play, hits, bought)


def _checked(hits: HitsToDivide, typed: list[str]) -> Purchases:
    bought = Counter[str]()
    for each in typed:
        counted = _COUNTED.fullmatch(each)
        name, times = (counted[1], int(counted[2])) if counted else (each, 1)
        bought[spell(name, TRICKS, "a Trick")] += times
    for name, times in bought.items():
        if times > (cap := hits.cap(name)):
            limit = f"at most {count(cap, 'time')}" if cap else "to no effect"
            raise RuleError(f"{name} can now be bought {limit}. {TRICKS[name].about}")
    if not hits.affords(bought):
        kinds = dict.fromkeys(TRICKS[name].kind for name in bought)
        bill = ", ".join(f"{hits.cost(kind, bought)} for {kind}" for kind in kinds)
        raise RuleError(f"With difficulty and Advantage that costs {bill}. You have {hits.describe_left({})}.")
    return bought


def divide_steps(hits: HitsToDivide) -> Steps:
    """Each Trick is chosen once, with its count, so that a whole turn fits in a button's id."""
    bought: dict[str, int] = {}
    while offers := list(hits.offers(bought)):
        options = [Option(each, describe_purchase(*each), _bill(hits, bought, *each)) for each in offers]
        finish = Option(None, "Finish" if bought else "Buy nothing", "What is left lapses")
        auto = [] if bought else [Option("auto", "Choose for me", _listed(hits.usual_purchases()))]
        prices = "" if bought else hits.describe_prices()
        question = f"Left: {hits.describe_left(bought)}.{_warning(hits, bought)}\n{prices}"
        chosen = yield Ask(question.strip(), [finish, *options] if bought else [*auto, *options, finish])
        if chosen == "auto":
            bought = hits.usual_purchases()
        if chosen in (None, "auto"):
            break
        bought[chosen[0]] = chosen[1]
    spend = Spend(unit=hits.unit.name, tricks=[name for name, times in bought.items() for _ in range(times)])
    return (yield from confirm(f"{_listed(bought)}.{_warning(hits, bought)}", "Commit", spend))


def _listed(bought: Purchases) -> str:
    return ", ".join(describe_purchase(*each) for each in bought.items()) or "Nothing"


def _bill(hits: HitsToDivide, bought: Purchases, name: str, times: int) -> str:
    trick = TRICKS[name]
    cost = hits.cost(trick.kind, {**bought, name: times}) - hits.cost(trick.kind, bought)
    return f"Costs {cost} · {trick.does}{', each time' if times > 1 else ''}"


def _warning(hits: HitsToDivide, bought: Purchases) -> str:
    unresolved = hits.unresolved(bought)
    return f" Unresolved Complications will deal {unresolved} damage." if unresolved else ""
