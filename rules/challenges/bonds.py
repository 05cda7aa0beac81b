"""Bonds: taking them, calling on them, and replacing them."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.challenges.inputs import chosen_sheets
from rules.challenges.sheets.sheet import MOST_BONDS, Bond, BondKind, Sheet
from rules.challenges.state import ChallengeAction, Character, Context, GmAction, State
from rules.core.actions import Play
from rules.core.characters import check_room
from rules.core.decisions import Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.files import packaged
from rules.core.forms import form
from rules.core.inputs import Input, within
from rules.core.names import Name, Prose, find, pick

BONDS: dict[BondKind, str] = packaged(__package__, "bond_types.yaml")
BOND_COSTS = range(101)
_KINDS = [Option(kind, kind.title(), about) for kind, about in BONDS.items()]


def bond_named(sheet: Sheet, typed: str) -> Bond:
    """By its label, or by its name alone where that is enough."""
    names = [each.name for each in sheet.bonds]
    known = {each.label: each for each in sheet.bonds}
    known |= {each.name: each for each in sheet.bonds if names.count(each.name) == 1 and find(typed, [each.name])}
    return pick(typed, known, f"one of {sheet.name}'s bonds")


def call_on(play: Play, sheet: Sheet, bond: Bond, *, edge: bool) -> None:
    """A call that is paid for with an Edge leaves the free one unused."""
    if edge:
        sheet.spend_edge(play)
    else:
        play.note(f"This is the free call on {bond.label}.")
        bond.used = True
    if bond.kind == "favor":
        sheet.bonds.remove(bond)
        play.note("The favor is used up.")


def _bonds(context: Context) -> Iterator[Option[str]]:
    for bond in (each for sheet in chosen_sheets(context) for each in sheet.bonds):
        yield Option(bond.label, bond.label, f"{'1 Edge' if bond.used else 'free'} to call, refunds {bond.cost}")


def free_bonds(context: Context) -> list[str]:
    return [bond.label for sheet in chosen_sheets(context) for bond in sheet.bonds if not bond.used]


class AddBond(ChallengeAction):
    kind: Annotated[BondKind, Input("What they are to you", _KINDS)]
    name: Annotated[Name, Input("With whom")]
    cost: Annotated[int, within(BOND_COSTS), Input("Its cost in experience")] = 0
    replaces: Annotated[str | None, Input("A bond to let go of", _bonds)] = None
    character: Character = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        bond = Bond(kind=self.kind, name=find(self.name, (b.name for b in sheet.bonds)) or self.name, cost=self.cost)
        if bond.label in (each.label for each in sheet.bonds):
            raise RuleError(f"{sheet.name} already has {bond.label}.")
        if self.replaces:
            DropBond(character=sheet.name, bond=self.replaces).apply(state, play)
        check_room(len(sheet.bonds), MOST_BONDS, "bonds", "Say which this replaces.")
        if dropped := find(bond.label, sheet.dropped_used):
            sheet.dropped_used.remove(dropped)
            bond.used = True
        sheet.bonds.append(bond)
        play.note(f"{sheet.name} has a new bond: {bond.label}.")
        sheet.adjust(play, "experience", -self.cost)


class DropBond(ChallengeAction):
    bond: Annotated[str, Input("Which bond", _bonds)]
    character: Character = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        sheet.bonds.remove(bond := bond_named(sheet, self.bond))
        if bond.used:
            sheet.dropped_used = [*sheet.dropped_used, bond.label][-MOST_BONDS:]
        play.note(f"{sheet.name} lets go of {bond.label}.")
        sheet.adjust(play, "experience", bond.cost, "refund")


class CallBond(ChallengeAction):
    logged = True

    bond: Annotated[str, Input("Which bond", _bonds)]
    text: Annotated[Prose, Input("What you ask for")] = ""
    edge: Annotated[bool, Input("Spend an Edge: for a further call, or a stretch")] = False
    character: Character = None

    def apply(self, state: State, play: Play) -> None:
        sheet = state.own_sheet(play, self.character)
        sheet.check_alive()
        bond = bond_named(sheet, self.bond)
        if bond.used and not self.edge:
            raise RuleError(f"{bond.label} has had its free call in this chapter. Another costs an Edge.")
        play.headline(f"{sheet.name} calls on {bond.label}")
        play.quote(self.text)
        call_on(play, sheet, bond, edge=self.edge)


class NewChapter(GmAction):
    def apply(self, state: State, play: Play) -> None:
        for sheet in state.sheets.values():
            sheet.dropped_used = []
            for bond in sheet.bonds:
                bond.used = False
        play.note("A new chapter begins. Every bond has its free call again.")


def call_steps(context: Context, sheet: Sheet) -> Steps:
    """Each way to pay has a button, so that nobody spends an Edge by surprise."""
    call = partial(form, CallBond, context, character=sheet.name)
    branches = {f"{b.label}: free": call(b.label, bond=b.label, edge=False) for b in sheet.bonds if not b.used}
    if sheet.edge:
        branches |= {f"{b.label}: 1 Edge": call(b.label, bond=b.label, edge=True) for b in sheet.bonds}
    return choose("Which bond? A first call is free, unless the GM finds it a stretch.", branches)
