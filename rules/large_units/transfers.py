"""Units, and individuals in a battle, changing hands."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.core.transfers.roster import Roster
from rules.large_units.state import Individual, State, Unit, UnitAction


def _everyone(state: State) -> dict[str, Unit | Individual]:
    return {**(state.battle.individuals if state.battle else {}), **state.units}


def _leave_to_the_gms(state: State, name: str, play: Play) -> None:
    _everyone(state)[name].player = None
    play.note(f"The GM now controls {name}.")


def _secrets(state: State, name: str) -> Iterator[str]:
    if (unit := state.units.get(name)) and unit.vulnerabilities:
        yield f"Vulnerabilities: {unit.vulnerability_list}"


ROSTER = Roster[State](
    UnitAction.game,
    in_play=_everyone,
    retire=_leave_to_the_gms,
    secrets=_secrets,
    what="unit",
    retiring="Leave to the GM",
)
