"""Generating factions, with their traits, and saying who runs them."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.core.actions import Play
from rules.core.characters import check_name_is_free, check_room
from rules.core.decisions import Option
from rules.core.errors import RuleError, refuse_if
from rules.core.inputs import Input
from rules.core.names import Name, join, spell
from rules.insurgency import percentile
from rules.insurgency.catalogue import STEP, TRAITS, describe
from rules.insurgency.effects import apply_effects, shift
from rules.insurgency.endings import SUB_FACTION_STATS
from rules.insurgency.state import MOST_FACTIONS, RANGES, Context, Faction, Insurgency, InsurgencyAction, State, seated

Role = Literal["government", "insurgent", "pro-government", "latent"]

SCORES = ("popularity", "organization", "equipment", "visibility")
MOST_TRAITS = 3
SUB_FACTION = "Sub-Faction"


def summary(war: Insurgency, faction: Faction) -> str:
    shown = {stat: f"{getattr(faction, stat):{'+' if span.step > 1 else ''}}" for stat, span in RANGES.items()}
    shown["equipment"] += f" ({faction.equipment_level})"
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
Runner = Annotated[int | None, Input("Who runs it; the bot if not given", person=True, skip="The bot")]


class AddFaction(InsurgencyAction):
    seat = "gm"

    name: Annotated[Name, Input("What it is called")]
    role: Annotated[Role, Input("Its role. Only GMs see a latent faction", _roles, first=True)]
    player: Runner = None
    traits: Annotated[
        list[str] | None, Input("Up to three traits; rolled if not given", _traits, most=MOST_TRAITS, nothing="none")
    ] = None
    parent: Annotated[str | None, Input("Whose Sub-Faction it is, if anyone's", _parents)] = None
    best: Annotated[list[str], Input("Scores to get the highest dice, best first", SCORES, free=True)] = []
    popularity: Score = None
    strength: Annotated[int | None, Field(ge=1, le=RANGES["strength"][-1]), Input(_ROLLED)] = None
    organization: Annotated[Score, Field(ge=1)] = None
    equipment: Score = None
    visibility: Annotated[Score, Input(_ROLLED, only_with={"role": ["insurgent", "pro-government", "latent"]})] = None
    loyalty: Modifier = None
    security: Modifier = None

    def apply(self, state: State, play: Play) -> None:
        war = state.running
        self._check(war)
        faction = Faction(name=self.name, player=seated(play, self.player))
        faction.status = "latent" if self.role == "latent" else "active"
        faction.pro_government = self.role in ("government", "pro-government")
        order = [spell(each, SCORES, "a score that is rolled on d100") for each in self.best]
        self._choose_traits(war, faction)
        war.factions[self.name] = faction
        if self.role == "government":
            war.government = self.name
        play.headline(f"{self.name} · {self.role}", to=faction.audience)
        self._roll_stats(play, faction, [*dict.fromkeys([*order, *SCORES])])
        if self.traits is None:
            self._roll_traits(play, war, faction)
        _apply_traits(play, war, faction)
        play.note(summary(war, faction), to=faction.audience)

    def _check(self, war: Insurgency) -> None:
        check_faction_room(war, 1)
        check_name_is_free(self.name, war.factions, "faction")
        if self.role == "government" and war.government:
            raise RuleError(f"{war.government} is already the government.")
        if self.role == "government" and self.visibility is not None:
            raise RuleError("A government has no Visibility.")

    def _choose_traits(self, war: Insurgency, faction: Faction) -> None:
        chosen = [spell(each, TRAITS, "a trait") for each in self.traits or []]
        if self.parent:
            faction.parent = spell(self.parent, (each.name for each in war.contenders), "an independent faction")
            chosen.append(SUB_FACTION)
        elif SUB_FACTION in chosen:
            raise RuleError("A Sub-Faction needs a parent.")
        for trait in dict.fromkeys(chosen):
            refuse_if(self._misfit(faction, trait))
            faction.traits.append(trait)

    def _misfit(self, faction: Faction, trait: str) -> str:
        if len(faction.traits) == MOST_TRAITS:
            return f"A faction has {MOST_TRAITS} traits at most."
        if TRAITS[trait].insurgent and self.role == "government":
            return f"A government cannot have {trait}."
        if TRAITS[trait].contradicts in faction.traits:
            return f"{trait} contradicts {TRAITS[trait].contradicts}."
        return ""

    def _roll_stats(self, play: Play, faction: Faction, order: list[str]) -> None:
        governs, working = self.role == "government", []
        stats = self.model_dump(include=set(RANGES), exclude_none=True)
        if wanted := [stat for stat in order if stat not in stats and not (governs and stat == "visibility")]:
            faces = [percentile.d100(play.dice) for _ in range(5)]
            stats |= zip(wanted, sorted(faces, reverse=True), strict=False)
            working.append(f"Scores 5d100: {' '.join(map(str, faces))}")
        for stat in ("security", "loyalty"):
            if stat not in stats:
                steps = (face := play.dice.roll(10).face) - 4
                stats[stat] = 0 if steps > 3 else steps * STEP
                working.append(f"{stat.title()} 1d10: {face}")
        if "strength" not in stats:
            stats["strength"], dice = percentile.roll(play.dice, "8d10" if governs else "4d10")
            working.append(f"Strength {dice}")
        for stat, value in stats.items():
            setattr(faction, stat, value)
        if working:
            play.note(f"🎲 {' · '.join(working)}", to=faction.audience)

    def _roll_traits(self, play: Play, war: Insurgency, faction: Faction) -> None:
        faces = [play.dice.roll(10).face for _ in range(MOST_TRAITS - len(faction.traits))]
        play.note(f"🎲 Traits: {' '.join(map(str, faces))}", to=faction.audience)
        # A player's faction is not made a Sub-Faction by chance, since a Sub-Faction has no turn.
        stays_independent = faction.player or faction.pro_government
        hosts = [] if stays_independent else [each.name for each in war.insurgents if each is not faction]
        for trait in (list(TRAITS)[face - 1] for face in faces):
            if trait not in faction.traits and not self._misfit(faction, trait) and (trait != SUB_FACTION or hosts):
                faction.traits.append(trait)
                faction.parent = hosts[0] if trait == SUB_FACTION else faction.parent


def check_faction_room(war: Insurgency, wanted: int) -> None:
    check_room(len(war.factions) + wanted - 1, MOST_FACTIONS, "factions", f"This insurgency has {len(war.factions)}.")


def tell_traits(play: Play, faction: Faction) -> None:
    if faction.traits:
        sub_faction = f", within {faction.parent}" if faction.parent else ""
        play.note(f"{join(faction.traits)}{sub_faction}.", to=faction.audience)


def _apply_traits(play: Play, war: Insurgency, faction: Faction) -> None:
    tell_traits(play, faction)
    for trait in faction.traits:
        apply_effects(play, war, faction, TRAITS[trait].effects)
    for stat in SUB_FACTION_STATS if faction.parent else ():
        shift(play, faction, stat, -(getattr(faction, stat) // 2), SUB_FACTION)
    # Traits must not leave a new faction defeated.
    faction.strength, faction.organization = max(1, faction.strength), max(1, faction.organization)


class Assign(InsurgencyAction):
    seat = "gm"

    faction: Annotated[str, Input("Which faction", lambda context: context.state.latest.factions, first=True)]
    player: Runner = None

    def apply(self, state: State, play: Play) -> None:
        faction = state.running.faction(self.faction)
        faction.player = seated(play, self.player)
        runner = play.table.called(self.player) if self.player else "the bot"
        play.note(f"{faction.name} is run by {runner}.", to=faction.audience)
