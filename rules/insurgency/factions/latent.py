"""Latent factions, and how they or a Sub-Faction come into the open."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.characters import check_name_is_free
from rules.core.decisions import Decision, Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Name, unused
from rules.core.table import Table
from rules.insurgency.dice import roll_amount
from rules.insurgency.factions.generation import AddFaction, check_faction_room, summary
from rules.insurgency.factions.traits import break_off, tell_traits
from rules.insurgency.state import MOST_FACTIONS, Context, Faction, GmAction, Insurgency, State


class RollLatent(GmAction):
    count: Annotated[int | None, Field(ge=1), Input("How many; 1d10/2 if not given")] = None

    def apply(self, state: State, play: Play) -> None:
        war = state.running
        check_faction_room(war, self.count or 1)
        wanted, working = (self.count, "") if self.count else roll_amount(play.dice, "1d10/2")
        wanted = min(wanted, MOST_FACTIONS - len(war.factions))
        play.headline(f"Latent factions: {wanted}{f' ({working})' if working else ''}", to=GMS)
        for _ in range(wanted):
            AddFaction(name=unused("Latent", war.factions, numbered=True), role="latent").apply(state, play)


_SIDES = {"insurgent": False, "pro-government": True}


def _may_emerge(context: Context) -> list[Option[str]]:
    war = context.state.latest
    latent = [Option(each.name, each.name, "latent") for each in war.latent]
    return latent + [Option(each.name, each.name, f"part of {each.parent}") for each in war.active if each.parent]


def _is_latent(context: Context) -> bool:
    return context.state.latest.faction(context.given["faction"]).status == "latent"


class Emerge(GmAction):
    """A latent faction comes into the open, or a Sub-Faction splits from its parent."""

    faction: Annotated[str, Input("Which faction", _may_emerge, first=True)]
    name: Annotated[Name | None, Input("A new name for a latent faction", when=_is_latent)] = None
    pro_government: Annotated[bool, Input("Its side; insurgent if not given", name="side", words=_SIDES)] = False

    def apply(self, state: State, play: Play) -> None:
        war = state.latest if state.latest.outcome == "insurgents defeated" else state.running
        faction = war.faction(self.faction)
        if faction.status == "latent":
            self._come_out(play, war, faction)
        elif faction.status != "active" or not faction.parent:
            raise RuleError(f"{faction.name} is neither latent nor part of another faction.")
        elif self.name:
            raise RuleError("Only a latent faction can take a new name.")
        else:
            break_off(play, faction)
        faction.pro_government, play.place = self.pro_government, war.channel
        if self.pro_government:
            play.note("It fights on the government's side.")
            if faction.parent and not war.factions[faction.parent].pro_government:
                break_off(play, faction)

    def _come_out(self, play: Play, war: Insurgency, faction: Faction) -> None:
        del war.factions[faction.name]
        check_name_is_free(self.name or faction.name, war.factions, "faction")
        # A note to the GMs makes the reply private. A public one would show the faction's secret name.
        play.note(f"{faction.name} is no longer latent.", to=GMS)
        faction.name, faction.status = self.name or faction.name, "active"
        war.factions[faction.name] = faction
        play.headline(f"{faction.name} emerges")
        tell_traits(play, faction)
        play.note(summary(war, faction))


def emerge_decisions(state: State, table: Table) -> Iterator[Decision]:
    context = Context(state, table)
    if (war := state.insurgency) and war.outcome in ("open", "insurgents defeated") and _may_emerge(context):
        steps = partial(_emerge_steps, context)
        yield Decision(f"{war.key} emerge", "Bring in a faction", table.gms, steps, audience=GMS)


def _emerge_steps(context: Context) -> Steps:
    """It always asks, so that a GM sees which faction is about to be revealed."""
    branches = (
        Option(form(Emerge, context, each.label, faction=each.value), each.label, each.detail)
        for each in _may_emerge(context)
    )
    return choose("Which faction emerges, or breaks off?", branches)
