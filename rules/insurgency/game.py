"""The insurgency rules as one record, their fields, and what each viewer may know."""

from collections.abc import Iterator

from rules.core.decisions import Decision
from rules.core.events import Viewer
from rules.core.fields import YES_NO, Field
from rules.core.game import Rules
from rules.core.table import Table
from rules.core.transfers.game import with_transfers
from rules.insurgency.factions.control import ROSTER
from rules.insurgency.factions.generation import missing_faction_decisions
from rules.insurgency.factions.latent import emerge_decisions
from rules.insurgency.factions.statistics import RANGES
from rules.insurgency.gm_controls import begin_decisions, extras
from rules.insurgency.state import MOST_IN_A_ROW, SOCIETY_RANGES, InsurgencyAction, State
from rules.insurgency.turns.queue import settle, turn_decisions

_COUNTS = {"boycotts": range(MOST_IN_A_ROW + 1), "scapegoats": range(MOST_IN_A_ROW + 1)}
_DERIVED = {
    "condition": "It follows from Stability.",
    "turn": "Use /insurgency turn.",
    "government": "It changes by Trading Places.",
    "outcome": "Use /insurgency end.",
}


def decisions(state: State, table: Table) -> Iterator[Decision]:
    yield from begin_decisions(state, table)
    yield from emerge_decisions(state, table)
    yield from missing_faction_decisions(state, table)
    yield from turn_decisions(state, table)


def fields(state: State, _: int | None) -> dict[str, Field]:
    if not (war := state.insurgency):
        return {}
    found = {stat: Field(war, stat, span) for stat, span in SOCIETY_RANGES.items()}
    found |= {name: Field(war, name, None, about=about) for name, about in _DERIVED.items()}
    for name, faction in war.factions.items():
        for stat, span in (RANGES | _COUNTS).items():
            values = span if span.step == 1 else {str(each): each for each in span}
            found[f"factions.{name}.{stat}"] = Field(faction, stat, values, faction.audience)
        if not war.governs(faction):
            found[f"factions.{name}.pro-government"] = Field(faction, "pro_government", YES_NO, faction.audience)
        is_fixed = faction.status == "latent" or war.governs(faction)
        statuses = None if is_fixed else {"active": "active", "defeated": "defeated"}
        about = "Neither a government nor a latent faction can be defeated or restored."
        found[f"factions.{name}.status"] = Field(faction, "status", statuses, faction.audience, about)
    return {f"insurgency.{name}": field for name, field in found.items()}


def view(state: State, viewer: Viewer) -> State:
    if viewer.gm or not (war := state.insurgency):
        return state
    known = {name: each for name, each in war.factions.items() if each.status != "latent"}
    return state.model_copy(update={"insurgency": war.model_copy(update={"factions": known})})


def forget(state: State, person: int) -> None:
    for faction in state.insurgency.factions.values() if state.insurgency else ():
        if faction.player == person:
            faction.player = None


_OWN_RULES = Rules(
    key=InsurgencyAction.game,
    title="Insurgency",
    state=State,
    decisions=decisions,
    extras=extras,
    fields=fields,
    view=view,
    settle=settle,
    forget=forget,
    running=lambda state: [state.under_way] if state.under_way else [],
)
RULES = with_transfers(_OWN_RULES, ROSTER)
