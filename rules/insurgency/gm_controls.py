"""Beginning or ending an insurgency, switching its actions off, and the GM's menu."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, get_args

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Option, Steps, choose, confirm
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Title, join, pick
from rules.core.table import Table
from rules.insurgency.defeat_and_endings import finish
from rules.insurgency.factions.control import Assign
from rules.insurgency.factions.generation import AddFaction
from rules.insurgency.factions.latent import RollLatent
from rules.insurgency.stability import roll_stability
from rules.insurgency.state import MOST_FACTIONS, Context, GmAction, Insurgency, State
from rules.insurgency.yaml_tables import OPERATIONS, Kind

SWITCHES = {
    f"All {kind} actions": [name for name, each in OPERATIONS.items() if each.kinds[0] == kind]
    for kind in get_args(Kind)
} | {name: [name] for name in OPERATIONS}


class Start(GmAction):
    title: Annotated[Title, Input("What it is called")]
    stability: Annotated[int | None, Field(ge=0, le=99), Input("Stability; rolled if not given")] = None
    easier: Annotated[bool, Input("Easier: roll two dice, not three")] = False

    def apply(self, state: State, play: Play) -> None:
        if state.under_way:
            raise RuleError(f"{state.under_way.title} is still going. Finish it with /insurgency end.")
        play.headline(self.title)
        stability = roll_stability(play, easier=self.easier) if self.stability is None else self.stability
        war = state.insurgency = Insurgency(id=play.id, title=self.title, channel=play.channel, stability=stability)
        play.note(f"Stability {stability}: {war.condition}. It needs a government and an insurgent faction.")


class End(GmAction):
    def apply(self, state: State, play: Play) -> None:
        finish(play, state.running, "called off")


def _switches(context: Context) -> Iterator[Option[str]]:
    for label, names in SWITCHES.items():
        yield Option(label, label, "switched off" if set(names) <= set(context.state.banned) else "")


class Allow(GmAction):
    what: Annotated[str, Input("Which action, or kind of action", _switches, name="action", first=True)]
    allowed: Annotated[bool, Input("Whether factions may take it", first=True)]

    def apply(self, state: State, play: Play) -> None:
        names = pick(self.what, SWITCHES, "an action or a kind of action")
        state.banned = sorted(set(state.banned) - set(names) if self.allowed else {*state.banned, *names})
        play.note(f"Switched {'on' if self.allowed else 'off'}: {join(names)}.")


def begin_decisions(state: State, table: Table) -> Iterator[Decision]:
    if not state.under_way:
        steps = form(Start, Context(state, table), "An insurgency")
        advice = "" if state.insurgency else "Begin an insurgency."
        yield Decision("insurgency.begin", "Begin an insurgency", table.gms, steps, suggests=advice)


def extras(state: State, table: Table) -> Iterator[Decision]:
    if war := state.under_way:
        steps = partial(_gm_menu, Context(state, table))
        yield Decision(f"{war.key} direct", "Direct the insurgency", table.gms, steps, audience=GMS)


def _gm_menu(context: Context) -> Steps:
    war = context.state.latest
    room = len(war.factions) < MOST_FACTIONS
    hand_over = form(Assign, context, "Hand over", lambda c: c.given.get("faction", ""))
    latent = form(RollLatent, context, "Latent factions", "Only GMs will know of them.")
    branches: dict[str, Branch | None] = {
        "Hand over a faction": hand_over if war.factions else None,
        "Add a faction": form(AddFaction, context, "A faction") if room else None,
        "Roll latent factions": latent if room else None,
        "Switch an action on or off": form(Allow, context, "Switch it"),
        "End the insurgency": partial(confirm, f"Stop {war.title} now?", "End it", End()),
    }
    return choose("What happens?", branches)
