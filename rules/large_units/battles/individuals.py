"""One person in a battle, acting against a whole unit."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from rules.core.actions import Play
from rules.core.characters import check_room, which_character
from rules.core.decisions import Decision, Option
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input, within
from rules.core.names import Name, count, find
from rules.core.table import Table
from rules.large_units.actions import Context, GmAction, Text, UnitAction, target_option
from rules.large_units.battles.boarding import AIM_LABEL, INSIDE_DURABILITY, aims, read_aim, rig_named, rigs
from rules.large_units.battles.pools_and_enhancement import roll_pool
from rules.large_units.state import ADVANTAGE_RANGE, ENHANCEMENT_RANGE, POOL_RANGE, Area, Individual, State, Unit
from rules.large_units.tricks.costs_and_limits import CRITICAL, MOST_CRITICALS, PER_ADVANTAGE, TRICKS
from rules.large_units.units.injuries import strike

MOST_INDIVIDUALS = 12
Deed = Literal["attack", "social", "outwit", "outrun", "overpower", "outlast"]

# The unit's trait that is the difficulty, then the individual's Advantage and the unit's.
RESISTANCE: dict[Deed, tuple[str, Area, Area]] = {
    "attack": ("current_defense", "power", "durability"),
    "social": ("integrity", "social", "social"),
    "outwit": ("desperation", "intellect", "intellect"),
    "outrun": ("desperation", "speed", "speed"),
    "overpower": ("desperation", "power", "power"),
    "outlast": ("desperation", "durability", "durability"),
}


def _individuals(context: Context) -> Iterable[str]:
    return context.state.running.individuals


def _named(context: Context) -> Individual:
    """The named individual, for a form to start from."""
    name = context.given.get("name", "")
    return context.state.running.individuals.get(name) or Individual(name=name, player=None)


def _targets(context: Context) -> list[Option[str]]:
    # Individuals have no side, but most are players' characters, who fight the GM's units.
    units = sorted(context.state.standing, key=lambda each: each.player is not None)
    return [target_option(each, each.current_defense) for each in units]


def _aims(context: Context) -> list[Option[str]]:
    people, named = context.state.running.individuals, context.given.get("who")
    return aims(context, (each.aboard for name, each in people.items() if not named or find(named, [name])))


Who = Annotated[str | None, Input("Which individual", _individuals, name="as")]


class Enlist(GmAction):
    """Adds someone to the battle, or changes their Advantage, lender or rig."""

    name: Annotated[Name, Input("Their name", _individuals, free=True)]
    player: Annotated[int | None, Input("Who plays them; the GM if nobody does", person=True)] = None
    advantage: Annotated[int | None, within(ADVANTAGE_RANGE), Input("Their own Advantage; 1 for a newcomer")] = None
    lent: Annotated[
        str | None, Input("A unit whose Advantages they may use", _targets, preset=lambda c: _named(c).lent)
    ] = None
    aboard: Annotated[str | None, Input("Which rig; none if not given", rigs, preset=lambda c: _named(c).aboard)] = None

    def apply(self, state: State, play: Play) -> None:
        people = state.running.individuals
        play.table.check_seated(self.player)
        name = find(self.name, people) or self.name
        if name not in people:
            check_room(len(people), MOST_INDIVIDUALS, "individuals")
        person = people.setdefault(name, Individual(name=name, player=None))
        person.player, person.advantage = self.player or person.player, self.advantage or person.advantage
        person.lent = state.fighter(self.lent).name if self.lent else ""
        person.aboard = rig_named(state, self.aboard).name if self.aboard else ""
        play.note(f"{name} is in the battle: {describe_individual(person)}.")


def describe_individual(person: Individual) -> str:
    lent = f", or that of {person.lent}" if person.lent else ""
    return f"Advantage {person.advantage}{lent}{f', aboard {person.aboard}' if person.aboard else ''}"


def resistance(state: State, person: Individual, deed: Deed, target: Unit, aim: str) -> tuple[int, int]:
    """The difficulty, and the levels of Advantage that the individual has above the unit."""
    trait, mine, theirs = RESISTANCE[deed]
    borrowed = [getattr(each, mine) for each in state.standing if each.name == person.lent]
    lead = max([person.advantage, *borrowed]) - (INSIDE_DURABILITY if aim else getattr(target, theirs))
    return getattr(target, trait) + max(0, -lead), max(0, lead)


def _played(state: State, play: Play, typed: str | None) -> Individual:
    people = state.running.individuals
    players = {name: each.player for name, each in people.items()}
    none = "You play nobody in this battle. A GM adds you with /battle individual."
    return people[which_character(players, play, typed, gm_may=True, if_none=none)]


class Leave(UnitAction):
    who: Who = None

    def apply(self, state: State, play: Play) -> None:
        battle, person = state.running, _played(state, play, self.who)
        del battle.individuals[person.name]
        play.place = battle.channel
        play.note(f"{person.name} leaves {battle.title}.")


def _deeds(context: Context) -> Iterator[Option[Deed]]:
    state, given = context.state, context.given
    person = state.running.individuals.get(given.get("who", ""))
    for deed in RESISTANCE:
        odds = ""
        if person and "target" in given:
            difficulty, lead = resistance(state, person, deed, state.fighter(given["target"]), aim="")
            odds = f"Difficulty {difficulty}, and {PER_ADVANTAGE * lead} Enhancement from Advantage"
        yield Option(deed, deed.title(), odds)


class Act(UnitAction):
    who: Who = None
    target: Annotated[str, Input("Against which unit", _targets, first=True)]
    deed: Annotated[Deed, Input("What you try", _deeds, name="action")]
    dice: Annotated[int, within(POOL_RANGE), Input("Dice in your pool")]
    enhancement: Annotated[int, within(ENHANCEMENT_RANGE), Input("Your Enhancement, apart from Advantage")] = 0
    aim: Annotated[str | None, Input(AIM_LABEL, _aims)] = None
    text: Text = ""

    def apply(self, state: State, play: Play) -> None:
        person, target = _played(state, play, self.who), state.fighter(self.target)
        if person.acted:
            raise RuleError(f"{person.name} has acted in this round.")
        if self.aim and self.deed != "attack":
            raise RuleError("Only an attack can be aimed at a rig's systems.")
        aim = read_aim(self.aim, person.name, person.aboard, target)
        difficulty, lead = resistance(state, person, self.deed, target, aim)
        person.acted, play.place = True, state.running.channel
        play.headline(f"{person.name} against {target.name}: {self.deed}")
        play.quote(self.text)
        hits = roll_pool(play, self.dice)
        bonus = self.enhancement + PER_ADVANTAGE * lead if hits else 0
        spare = hits + bonus - difficulty
        success = hits > 0 and spare >= 0
        verdict = f"success, with {count(spare, 'hit')} to spare" if success else "failure"
        play.note(f"{hits} + {bonus} Enhancement against difficulty {difficulty}: {verdict}.")
        if success and self.deed == "attack":
            criticals = min(spare // TRICKS[CRITICAL].cost, MOST_CRITICALS)
            strike(play, target, aim, max(lead, state.house.least_damage) + criticals, person.name)


def individual_decisions(state: State, table: Table) -> Iterator[Decision]:
    for name, person in state.individuals.items():
        if not person.acted:
            steps = form(Act, Context(state, table), name, who=name)
            yield Decision(f"{state.running.round_key} act {name}", f"{name}: act", table.runners(person.player), steps)


def leave_decisions(state: State, table: Table) -> Iterator[Decision]:
    context = Context(state, table)
    for name, person in state.individuals.items():
        if person.player in table.people:
            who = table.runners(person.player)
            steps = form(Leave, context, "Leave the battle", f"Only a GM can bring {name} back in.", who=name)
            yield Decision(f"units.{state.running.id} leave {name}", f"{name}: leave", who, steps)
