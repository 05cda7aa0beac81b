"""Ordnance points: the price list, and spending them, which the players decide together."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, NamedTuple

from rules.core.actions import Play
from rules.core.decisions import Decision, Option
from rules.core.errors import RuleError, refuse_if
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count, find, spell
from rules.core.table import Table
from rules.sigmata.actions import Context, SigmataAction
from rules.sigmata.characters.character import Character
from rules.sigmata.combat.capturing_ordnance import has_room
from rules.sigmata.combat.ordnance import NAMES, ORDNANCE, Piece
from rules.sigmata.state import State
from rules.sigmata.votes.counting import Choice, Poll, cast_ballot
from rules.sigmata.war.state import Order


class Item(NamedTuple):
    weapon: str
    price: int
    pieces: int = 1
    """0 for a reload."""


PRICES = {
    "Chemical Laser": Item("CL", 3),
    "Chemical Laser reload": Item("CL", 1, pieces=0),
    "2 Grenades": Item("G", 1, pieces=2),
    "2 Tear Gas Grenades": Item("TG", 1, pieces=2),
    "LMG": Item("LMG", 3),
    "LMG reload": Item("LMG", 1, pieces=0),
    "RPG": Item("RPG", 1),
    "Sniper Rifle": Item("SR", 1),
    "Street Sweeper": Item("SS", 1),
}
BUY = "Buy it"


def _empty_piece(character: Character, weapon: str) -> Piece | None:
    empties = (piece for piece in character.ordnance if piece.weapon == weapon and piece.empty)
    return min(empties, key=lambda piece: piece.captured, default=None)


def cannot_buy(state: State, name: str, character: Character, table: Table) -> str | None:
    item = PRICES[name]
    if item.price > state.war.points:
        return f"{name} costs {count(item.price, 'ordnance point')}, and the party has {state.war.points}."
    if character not in state.in_play(table) or state.scene_of(character):
        return f"Ordnance is bought between scenes, and {character.handle} is not free to take it."
    if not item.pieces and not _empty_piece(character, item.weapon):
        return f"{character.handle} has no empty {NAMES[item.weapon]} to reload."
    return None if has_room(character, item.pieces) else f"{character.handle} cannot carry any more."


def _items(context: Context) -> list[Option[str]]:
    return [Option(name, name, _about(name)) for name in _affordable(context.state, context.table)]


def _carriers(context: Context) -> list[str]:
    state, table, item = context.state, context.table, context.given.get("item", "")
    return [
        each.handle for each in state.in_play(table) if item not in PRICES or not cannot_buy(state, item, each, table)
    ]


class Buy(SigmataAction):
    character: Annotated[str, Input("Who is to carry it", _carriers)]
    item: Annotated[str, Input("What to buy", _items, name="weapon", first=True)]

    def apply(self, state: State, play: Play) -> None:
        by_weapon = (
            n for n, each in PRICES.items() if each.pieces and find(self.item, (each.weapon, NAMES[each.weapon]))
        )
        name = next(by_weapon, None) or spell(self.item, PRICES, "on the price list")
        character, war = state.character_in_play(self.character, play.table), state.war
        refuse_if(cannot_buy(state, name, character, play.table))
        if war.order and (war.order.item, war.order.character) != (name, character.handle):
            raise RuleError(f"First settle the vote on {war.order.item} for {war.order.character}. See /turn.")
        war.order = war.order or Order(id=play.id, item=name, character=character.handle)
        cast_ballot(state, order_poll(state, war.order), BUY, play)


def order_poll(state: State, order: Order) -> Poll:
    def choices() -> dict[str, Choice]:
        return {
            BUY: Choice(
                f"For {PRICES[order.item].price} of {state.war.points} points.", partial(_deliver, state, order)
            ),
            "Keep the points": Choice("Nothing is bought.", lambda _: setattr(state.war, "order", None)),
        }

    return Poll(
        f"order {order.id}",
        "Vote on the purchase",
        f"Buy {order.item} for {order.character}?",
        choices,
        state.players,
        waits=f"a vote on buying {order.item} for {order.character}",
    )


def _deliver(state: State, order: Order, play: Play) -> None:
    war, item, character = state.war, PRICES[order.item], state.characters[order.character]
    play.note(f"{character.handle} receives: {order.item}.")
    war.gain_points(-item.price, play)
    war.order = None
    character.ordnance += [Piece(weapon=item.weapon) for _ in range(item.pieces)]
    if not item.pieces and (piece := _empty_piece(character, item.weapon)):
        piece.empty = False


def settle_order(state: State, play: Play) -> None:
    if not (order := state.war.order):
        return
    if obstacle := cannot_buy(state, order.item, state.characters[order.character], play.table):
        state.war.order = None
        play.note(f"The vote on {order.item} is off. {obstacle}")


def purchase_decisions(state: State, table: Table) -> Iterator[Decision]:
    if state.war.points and not state.war.order and any(_affordable(state, table)):
        buyers = [person for person in table.people if person in table.gms or person in state.players]
        about = f"The party has {count(state.war.points, 'point')} to spend. A player's choice is put to the vote."
        steps = form(Buy, Context(state, table), "Buy", about)
        yield Decision(f"buy {state.war.points}", "Spend ordnance points", buyers, steps)


def _affordable(state: State, table: Table) -> Iterator[str]:
    free = [each for each in state.in_play(table) if not state.scene_of(each)]
    return (name for name in PRICES if any(not cannot_buy(state, name, each, table) for each in free))


def _about(name: str) -> str:
    item = PRICES[name]
    return f"{count(item.price, 'point')}. {ORDNANCE[item.weapon].about if item.pieces else 'Fills an empty one.'}"
