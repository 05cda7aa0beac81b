"""Adding transfers to a game's rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Layout, Steps, choose
from rules.core.events import GMS, Viewer, only
from rules.core.forms import form
from rules.core.game import Rules
from rules.core.inputs import InputContext
from rules.core.references import NOBODY
from rules.core.table import Table
from rules.core.transfers import departures, latecomers, loans, offers
from rules.core.transfers.roster import Roster, T
from rules.core.transfers.state import HasTransfers

_ON_TURN = Layout(topic="transfer")


def with_transfers(rules: Rules[T], roster: Roster[T]) -> Rules[T]:
    def decisions(state: T, table: Table) -> Iterator[Decision]:
        yield from rules.decisions(state, table)
        yield from offers.decisions(roster, state, table)
        yield from departures.decisions(roster, state, table)

    def extras(state: T, table: Table) -> Iterator[Decision]:
        yield from rules.extras(state, table)
        yield from loans.extras(roster, state, table)
        yield from _menus(roster, state, table)

    def settle(state: T, play: Play) -> None:
        # Before the game's own checks, so that one whose borrower has left keeps their place in a scene.
        loans.settle_loans(roster, state, play)
        if rules.settle:
            rules.settle(state, play)
            loans.settle_loans(roster, state, play)  # which may have taken one out of play
        offers.drop_stale_offers(roster, state, play)
        departures.ask_about_the_departed(roster, state, play)

    def view(state: T, viewer: Viewer) -> T:
        seen = rules.view(state, viewer)
        if viewer.gm or not seen.transfers.left_behind:
            return seen
        return seen.model_copy(update={"transfers": seen.transfers.model_copy(update={"left_behind": {}})})

    def forget(state: T, person: int) -> None:
        _forget(roster, state, person)
        rules.forget(state, person)

    return replace(rules, roster=roster, decisions=decisions, extras=extras, settle=settle, view=view, forget=forget)


def _forget(roster: Roster[Any], state: HasTransfers, person: int) -> None:
    """What they had borrowed goes back whole, and what they had lent stays with its borrower."""
    transfers = state.transfers
    for name, loan in list(transfers.loans.items()):
        if person in (loan.lender, loan.borrower):
            del transfers.loans[name]
        if person == loan.borrower:
            roster.assign(state, name, loan.lender)
    for name, offer in list(transfers.offers.items()):
        if person in (offer.player, offer.receiver, offer.loan and offer.loan.lender):
            del transfers.offers[name]
        elif person == offer.by:
            offer.by = NOBODY


def _menus(roster: Roster[Any], state: HasTransfers, table: Table) -> Iterator[Decision]:
    if not roster.players(state):
        return
    for player in table.players:
        if roster.offerable(state, table, player):
            steps = form(offers.OfferCharacter, InputContext(state, table, player), "Hand on", roster=roster)
            key, label = f"{roster.game} hand on {player}", f"Hand on a {roster.what}"
            yield Decision(key, label, [player], steps, audience=only(player, gms=False), layout=_ON_TURN)
    menu = partial(_gm_menu, roster, state, table)
    yield Decision(f"{roster.game} roster", f"Players' {roster.what}s", table.gms, menu, audience=GMS, layout=_ON_TURN)
    yield Decision(
        f"{roster.game} retire any",
        f"A player's {roster.what}",
        table.gms,
        partial(departures.retire_steps, roster, state),
        audience=GMS,
        layout=Layout(topic="retire", listed=False),
    )


def _gm_menu(roster: Roster[Any], state: HasTransfers, table: Table) -> Steps:
    context, branches = InputContext(state, table), dict[str, Branch | None]()
    if roster.offerable(state, table, table.gms[0]):
        branches["Hand on"] = form(offers.OfferCharacter, context, "Hand on", roster=roster)
    if latecomers.shortfalls(roster, state, table):
        branches["Bring level"] = form(latecomers.BringLevel, context, "Bring level", latecomers.cost, roster=roster)
    branches[roster.retiring] = partial(departures.retire_steps, roster, state)
    return choose(f"What would you like to do with a player's {roster.what}?", branches)
