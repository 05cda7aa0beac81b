"""Secret orders: sending them, reporting on them and ruling on them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Decision, choose
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count
from rules.the_signal.actions import CharacterAction, Context, GmAction, ToPlayer, cast
from rules.the_signal.buttons import Branches, for_gms, for_player
from rules.the_signal.characters.character import Character, Memo, Orders, not_blank
from rules.the_signal.loyalties.applications import no_loyalty
from rules.the_signal.loyalties.betrayal import Betray
from rules.the_signal.pull_strings.standing_and_favours import change_resource
from rules.the_signal.state import State

MOST_FAVOURS = 5
_VERDICT = Input("What became of them", name="orders", words={"completed": True, "ignored": False})


def _open_orders(state: State, character: Character) -> Orders:
    if orders := state.dossiers[character.name].orders:
        return orders
    raise RuleError(f"{character.name} has no open orders.")


def orders_due(state: State, character: Character) -> bool:
    briefed = state.desk.briefed.get(character.name, 0) >= state.chapter
    return state.in_chapter and not briefed and not SendOrders.obstacle(state, character)


def orders_overdue(state: State, character: Character) -> bool:
    orders = state.dossiers[character.name].orders
    return orders is not None and orders.chapter < state.coming_chapter


class SendOrders(GmAction):
    text: Annotated[Memo, Input("The orders")]
    favours: Annotated[int, Field(ge=0, le=MOST_FAVOURS), Input("The Favours that completing them earns")] = 1

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        if state.dossiers[character.name].orders:
            return f"{character.name} has open orders. Close them first with /loyalty close."
        return no_loyalty(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier, chapter = state.dossiers[character.name], state.coming_chapter
        text = not_blank(self.text, "the orders")
        dossier.orders = Orders(id=play.id, chapter=chapter, text=text, favours=self.favours)
        state.desk.briefed[character.name] = chapter
        play.headline(f"Orders for {character.name}, chapter {chapter}", to=character.player_and_gms)
        play.quote(text, to=character.player_and_gms)
        play.note(f"From {dossier.loyalty}, for {count(self.favours, 'Favour')}.", to=character.player_and_gms)


class SkipOrders(GmAction):
    def act(self, state: State, character: Character, play: Play) -> None:
        state.desk.briefed[character.name] = state.coming_chapter
        play.note(f"{character.name} gets no orders this chapter.", to=GMS)


class ReportOrders(CharacterAction):
    """A claim to have completed them goes to a GM. Ignoring them needs no GM's approval."""

    completed: Annotated[bool, _VERDICT]
    against: Annotated[bool, Input("It went against the team, which costs Trust")] = False
    text: Annotated[Memo, Input("What happened")] = ""

    def obstacle(self, state: State, character: Character) -> str:
        orders = state.dossiers[character.name].orders
        if orders and orders.reported:
            return f"{character.name} has reported, and a GM has yet to answer."
        return "" if orders else f"{character.name} has no open orders."

    def act(self, state: State, character: Character, play: Play) -> None:
        orders = _open_orders(state, character)
        if self.completed:
            orders.reported, orders.report = True, self.text
            play.headline(f"{character.name} reports the orders carried out", to=character.player_and_gms)
            play.quote(self.text, to=character.player_and_gms)
        else:
            CloseOrders(completed=False, text=self.text).act(state, character, play)
        if self.against:
            Betray(text=orders.text).act(state, character, play)


class CloseOrders(GmAction):
    completed: Annotated[bool, _VERDICT]
    text: ToPlayer = ""

    def act(self, state: State, character: Character, play: Play) -> None:
        orders, audience = _open_orders(state, character), character.player_and_gms
        state.dossiers[character.name].orders = None
        play.headline(f"{character.name}'s orders are {'completed' if self.completed else 'ignored'}", to=audience)
        play.note(orders.text, to=audience)
        play.quote(self.text, to=audience)
        if self.completed:
            change_resource(state, character, "favours", orders.favours, play)
        else:
            play.note("Any consequences are for the GM to bring.", to=audience)


def decisions(context: Context) -> Iterator[Decision]:
    state = context.state
    for character in cast(context):
        name, dossier = character.name, state.dossiers[character.name]
        if orders_due(state, character):
            branches: Branches = {
                "Write orders": form(SendOrders, context, f"Orders for {name}", who=name),
                "None this chapter": SkipOrders(who=name),
            }
            steps = partial(choose, f"{name} serves {dossier.loyalty}.", branches)
            yield for_gms(context, f"brief {name} {state.chapter}", f"Orders: {name}", steps, f"orders for {name}")
        if not (orders := dossier.orders):
            continue
        if not orders.reported:
            reporting = form(ReportOrders, context, "Your report", orders.text, who=name)
            yield for_player(character, f"report {orders.id}", "Report on orders", reporting)
        report = f"Reported done. {orders.report}" if orders.reported else "Not reported."
        closing = form(CloseOrders, context, f"{name}'s orders", f"{orders.text}\n{report}", who=name)
        due = orders.reported or orders_overdue(state, character)
        waits = f"a ruling on {name}'s orders" if due else ""
        yield for_gms(context, f"close {orders.id} {due}", f"Close orders: {name}", closing, waits)
