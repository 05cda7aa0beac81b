"""Generating a faction: whatever statistics and traits the GM leaves out are rolled."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.core.actions import Play
from rules.core.characters import check_name_is_free, check_room
from rules.core.decisions import Decision, Layout, Option
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input, within
from rules.core.names import Name, spell
from rules.core.table import Table
from rules.insurgency.actions.effects import describe
from rules.insurgency.dice import d100, roll_amount
from rules.insurgency.factions.control import Runner
from rules.insurgency.factions.statistics import RANGES, STEP, equipment_level
from rules.insurgency.factions.traits import MOST_TRAITS, SUB_FACTION, apply_traits, choose_traits, roll_traits
from rules.insurgency.state import MOST_FACTIONS, Context, Faction, GmAction, Insurgency, State
from rules.insurgency.yaml_tables import TRAITS

Role = Literal["government", "insurgent", "pro-government", "latent"]

SCORES = ("popularity", "organization", "equipment", "visibility")


def summary(war: Insurgency, faction: Faction) -> str:
    shown = {stat: f"{getattr(faction, stat):{'+' if span.step > 1 else ''}}" for stat, span in RANGES.items()}
    shown["equipment"] += f" ({equipment_level(faction.equipment)})"
    if war.governs(faction):
        del shown["visibility"]
    return " · ".join(f"{stat.title()}\u00a0{value}" for stat, value in shown.items())


def _roles(context: Context) -> list[Option[str]]:
    taken = context.state.latest.government
    return [Option(role, role.capitalize()) for role in get_args(Role) if role != "government" or not taken]


def _traits(context: Context) -> list[Option[str]]:
    governs = context.given.get("role") == "government"
    fitting = [name for name, each in TRAITS.items() if name != SUB_FACTION and not (governs and each.insurgent)]
    return [Option(name, name, TRAITS[name].about or describe(TRAITS[name].effects)) for name in fitting]


def _parents(context: Context) -> list[str]:
    return [] if context.given.get("role") == "government" else [each.name for each in context.state.latest.contenders]


_ROLLED = "Rolled if not given"
Score = Annotated[int | None, Field(ge=0, le=99), Input(_ROLLED)]
Modifier = Annotated[int | None, Field(ge=-30, le=30, multiple_of=STEP), Input("−30 to 30, in steps of 10")]


class AddFaction(GmAction):
    name: Annotated[Name, Input("What it is called")]
    role: Annotated[Role, Input("Its role. Only GMs see a latent faction", _roles, first=True)]
    player: Runner = None
    traits: Annotated[
        list[str] | None, Input("Up to three traits; rolled if not given", _traits, most=MOST_TRAITS, nothing="none")
    ] = None
    parent: Annotated[str | None, Input("Whose Sub-Faction it is, if anyone's", _parents)] = None
    best: Annotated[list[str], Input("Scores to get the highest dice, best first", SCORES, free=True)] = []
    popularity: Score = None
    strength: Annotated[int | None, within(RANGES["strength"][1:]), Input(_ROLLED)] = None
    organization: Annotated[Score, Field(ge=1)] = None
    equipment: Score = None
    visibility: Annotated[Score, Input(_ROLLED, only_with={"role": ["insurgent", "pro-government", "latent"]})] = None
    loyalty: Modifier = None
    security: Modifier = None

    def apply(self, state: State, play: Play) -> None:
        war = state.running
        self._check(war)
        play.table.check_seated(self.player)
        faction = Faction(name=self.name, player=self.player)
        faction.status = "latent" if self.role == "latent" else "active"
        faction.pro_government = self.role in ("government", "pro-government")
        order = [spell(each, SCORES, "a score that is rolled on d100") for each in self.best]
        war.factions[self.name] = faction
        if self.role == "government":
            war.government = self.name
        choose_traits(war, faction, self.traits or [], self.parent)
        play.headline(f"{self.name} · {self.role}", to=faction.audience)
        self._roll_stats(play, faction, [*dict.fromkeys([*order, *SCORES])])
        if self.traits is None:
            roll_traits(play, war, faction)
        apply_traits(play, war, faction)
        play.note(summary(war, faction), to=faction.audience)

    def _check(self, war: Insurgency) -> None:
        check_faction_room(war, 1)
        check_name_is_free(self.name, war.factions, "faction")
        if self.role == "government" and war.government:
            raise RuleError(f"{war.government} is already the government.")
        if self.role == "government" and self.visibility is not None:
            raise RuleError("A government has no Visibility.")

    def _roll_stats(self, play: Play, faction: Faction, order: list[str]) -> None:
        governs, working = self.role == "government", []
        stats = self.model_dump(include=set(RANGES), exclude_none=True)
        if wanted := [stat for stat in order if stat not in stats and not (governs and stat == "visibility")]:
            faces = [d100(play.dice) for _ in range(5)]
            stats |= zip(wanted, sorted(faces, reverse=True), strict=False)
            working.append(f"Scores 5d100: {' '.join(map(str, faces))}")
        for stat in ("security", "loyalty"):
            if stat not in stats:
                steps = (face := play.dice.roll(10).face) - 4
                stats[stat] = 0 if steps > 3 else steps * STEP
                working.append(f"{stat.title()} 1d10: {face}")
        if "strength" not in stats:
            stats["strength"], dice = roll_amount(play.dice, "8d10" if governs else "4d10")
            working.append(f"Strength {dice}")
        for stat, value in stats.items():
            setattr(faction, stat, value)
        if working:
            play.note(f"🎲 {' · '.join(working)}", to=faction.audience)


def check_faction_room(war: Insurgency, wanted: int) -> None:
    check_room(len(war.factions) + wanted - 1, MOST_FACTIONS, "factions", f"This insurgency has {len(war.factions)}.")


def missing_faction_decisions(state: State, table: Table) -> Iterator[Decision]:
    if (war := state.under_way) and not war.queue and (role := war.missing_role):
        key, label = f"{war.key} add {role}", f"Roll the {role} faction"
        steps = form(AddFaction, Context(state, table), f"The {role} faction", role=role)
        advice = f"{war.title} needs its {role} faction."
        yield Decision(key, label, table.gms, steps, suggests=advice, layout=Layout(board=war.id))
