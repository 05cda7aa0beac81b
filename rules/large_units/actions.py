"""The base of every action, the unit that acts, and the inputs that several actions share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from rules.core.actions import Action, Play
from rules.core.characters import which_character
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.inputs import Input, InputContext
from rules.core.names import Prose, find
from rules.large_units.state import State, Unit

Context = InputContext[State]


class UnitAction(Action[State]):
    game = "large-units"


class GmAction(UnitAction):
    seat = "gm"


def out_of_battle(state: State, typed: str, advice: str) -> Unit:
    if (unit := state.unit(typed)) in state.fielded:
        raise RuleError(f"{unit.name} is in a battle. {advice}")
    return unit


def acting_unit(state: State, play: Play, typed: str | None, obstacle: Callable[[Unit], str]) -> Unit:
    """The named unit, or the only one of the actor's that has no obstacle."""
    play.place = state.running.channel
    players = {each.name: each.player for each in state.standing}
    none = f"You have no unit standing in {state.running.title}."
    name = which_character(
        players, play, typed, obstacle=lambda name: obstacle(state.units[name]), gm_may=True, what="unit", if_none=none
    )
    return state.units[name]


def own_units(context: Context) -> list[Unit]:
    """The unit that was named, or else all that this person may use."""
    units = context.state.units.values()
    named = [each for each in units if find(context.given.get("unit") or "", [each.name])]
    return named or [each for each in units if context.viewer.gm or each.player == context.person]


def own_names(context: Context) -> list[str]:
    return [each.name for each in own_units(replace(context, given={}))]


def target_option(unit: Unit, defense: int) -> Option[str]:
    return Option(unit.name, unit.name, f"Defense {defense}, {unit.injuries} Injuries left")


OwnUnit = Annotated[str, Input("Which of your units", own_names)]
ActingUnit = Annotated[str | None, Input("Which of your units", own_names)]
Controller = Annotated[int | None, Input("Who controls it; the GM if not given", person=True, skip="The GM")]
Text = Annotated[Prose, Input("What happens, in your own words")]
