"""Who controls a unit or an individual: handing one over at once, or by an offer."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.references import NOBODY, credit
from rules.core.table import Table
from rules.core.transfers.roster import Roster
from rules.large_units.actions import Context, Controller, OwnUnit, UnitAction
from rules.large_units.state import Individual, State, Unit
from rules.large_units.units.vulnerabilities import tell_vulnerabilities


class HandOver(UnitAction):
    unit: OwnUnit
    player: Controller = None

    def apply(self, state: State, play: Play) -> None:
        unit = state.unit(self.unit)
        if not (play.by_gm or play.actor == unit.player):
            raise RuleError(f"You do not control {unit.name}.")
        state.transfers.require_no_loan(unit.name)
        play.table.check_seated(self.player)
        unit.player = self.player
        controller = play.table.called(self.player) if self.player else "the GM"
        play.note(f"{play.table.called(play.actor)} hands {unit.name} over, and {controller} now controls it.")
        if unit.vulnerabilities and self.player:
            tell_vulnerabilities(play, unit)


def hand_over_decisions(state: State, table: Table) -> Iterator[Decision]:
    context = Context(state, table)
    for unit in state.standing:
        if unit.player in table.people and unit.name not in state.transfers.loans:
            steps = form(HandOver, context, "Hand it over", "They will learn its vulnerabilities.", unit=unit.name)
            yield Decision(f"units.control {unit.name}", f"{unit.name}: hand over", table.runners(unit.player), steps)


def _everyone(state: State) -> dict[str, Unit | Individual]:
    return {**state.individuals, **state.units}


def _leave_to_the_gms(state: State, name: str, play: Play) -> None:
    _everyone(state)[name].player = None
    play.note(f"The GM now controls {name}.")


def _secrets(state: State, name: str) -> Iterator[str]:
    for each in state.units[name].vulnerabilities if name in state.units else ():
        # Its author may be an earlier player. Erasure goes by the first credit in a line.
        yield f"Vulnerability: {each.label}{credit(each.author or NOBODY)}"


ROSTER = Roster[State](
    UnitAction.game,
    in_play=_everyone,
    retire=_leave_to_the_gms,
    secrets=_secrets,
    what="unit",
    retiring="Leave to the GM",
)
