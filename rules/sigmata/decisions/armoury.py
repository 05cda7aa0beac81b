"""Choosing what to buy with ordnance points."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Option, Steps, ask, choose
from rules.core.names import count
from rules.core.table import Table
from rules.sigmata.campaign.armoury import PRICES, Buy, cannot_buy
from rules.sigmata.combat.weapons import ORDNANCE
from rules.sigmata.state import State


def armoury_decisions(state: State, table: Table) -> Iterator[Decision]:
    if state.war.points and not state.war.order and any(_shelf(state)):
        buyers = [person for person in table.people if person in table.gms or person in state.players]
        yield Decision(f"buy {state.war.points}", "Spend ordnance points", buyers, partial(_buy, state))


def _shelf(state: State) -> Iterator[str]:
    free = [each for each in state.active if not state.scene_of(each)]
    return (name for name in PRICES if any(not cannot_buy(state, name, each) for each in free))


def _buy(state: State) -> Steps:
    items = (Option(name, name, _about(name)) for name in _shelf(state))
    item = yield from ask(f"The party has {count(state.war.points, 'point')} to spend. On what?", items)
    takers = (each.handle for each in state.active if not cannot_buy(state, item, each))
    orders = (Option(Buy(item=item, character=handle), handle) for handle in takers)
    return (
        yield from choose(f"{item}: {_about(item)}\nWho is to carry it? A player's choice is put to the vote.", orders)
    )


def _about(name: str) -> str:
    item = PRICES[name]
    return f"{count(item.price, 'point')}. {ORDNANCE[item.weapon].about if item.pieces else 'Fills an empty one.'}"
