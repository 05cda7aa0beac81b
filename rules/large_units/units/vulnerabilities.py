"""Choosing a unit's vulnerabilities, and leveraging an enemy's."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, mark
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Name, find, pick, spell
from rules.core.table import Table
from rules.large_units.actions import ActingUnit, Context, OwnUnit, UnitAction, acting_unit, out_of_battle, own_units
from rules.large_units.state import AREAS, Area, Kind, State, Unit, Vulnerability, Way

LEVERAGED_DIFFICULTY = 2

# The action type that each area of Advantage helps, and that a vulnerability in it hinders.
ACTION_TYPE_OF: dict[Area, Kind] = {
    "power": "attack",
    "intellect": "assess",
    "speed": "maneuver",
    "durability": "reinforce",
    "social": "reinforce",
}

STOCK_VULNERABILITIES: dict[str, Area] = {
    "Concerned for Environment": "power",
    "Speaking Tubes": "intellect",
    "Target-Rich": "durability",
    **{f"Inferior Parts: {area.title()}": area for area in AREAS},
}


def _chosen(context: Context) -> list[str]:
    return [each.name for unit in own_units(context) for each in unit.vulnerabilities]


class AddVulnerability(UnitAction):
    unit: OwnUnit
    name: Annotated[Name, Input("A word or phrase for it", STOCK_VULNERABILITIES, free=True)]
    area: Annotated[Area | None, Input("Its area. Not needed for a suggested one")] = None
    replaces: Annotated[str | None, Input("One to give up", _chosen)] = None

    def apply(self, state: State, play: Play) -> None:
        unit = out_of_battle(state, self.unit, "Vulnerabilities are chosen before one begins.")
        play.use(unit.name, unit.player)
        if self.replaces:
            by_name = {each.name: each for each in unit.vulnerabilities}
            unit.vulnerabilities.remove(pick(self.replaces, by_name, "one that it has"))
        if len(unit.vulnerabilities) >= unit.desperation:
            raise RuleError(f"{unit.name} has all {unit.desperation} of its vulnerabilities. Say which this replaces.")
        if find(self.name, (each.name for each in unit.vulnerabilities)):
            raise RuleError(f"{unit.name} already has {self.name}.")
        name = self.name if self.area else spell(self.name, STOCK_VULNERABILITIES, "a stock one, so it needs an area")
        area = self.area or STOCK_VULNERABILITIES[name]
        unit.vulnerabilities.append(Vulnerability(name=name, area=area, author=play.actor))
        tell_vulnerabilities(play, unit)


def tell_vulnerabilities(play: Play, unit: Unit) -> None:
    chosen = f"{len(unit.vulnerabilities)} of {unit.desperation}"
    told = unit.knows_vulnerabilities if unit.player in play.table.people else GMS
    play.note(f"Vulnerabilities of {unit.name}, {chosen}", to=told)
    for each in unit.vulnerabilities:
        play.note(f"• {each.label}", to=told, by=each.author)


def complete_vulnerabilities(play: Play, unit: Unit) -> None:
    """A unit has as many as its desperation pool, and the book's examples make up any that are missing.

    Dice would show the picks to everyone, so a hash orders them.
    """
    if len(unit.vulnerabilities) == unit.desperation:
        return
    spare = (name for name in STOCK_VULNERABILITIES if not find(name, (each.name for each in unit.vulnerabilities)))
    for name in sorted(spare, key=lambda name: mark(f"{play.id} {unit.name} {name}")):
        unit.vulnerabilities.append(Vulnerability(name=name, area=STOCK_VULNERABILITIES[name]))
    del unit.vulnerabilities[unit.desperation :]
    tell_vulnerabilities(play, unit)


def benefit(vulnerability: Vulnerability, way: Way) -> str:
    if way == "difficulty":
        return f"+{LEVERAGED_DIFFICULTY} difficulty to {ACTION_TYPE_OF[vulnerability.area]}"
    return "+1 Power over its Durability" if vulnerability.area == "durability" else f"+1 {vulnerability.area.title()}"


def ways(vulnerability: Vulnerability) -> list[Way]:
    """No Trick uses Social Advantage."""
    return ["difficulty"] if vulnerability.area == "social" else ["advantage", "difficulty"]


def identified(state: State, unit: Unit) -> Iterator[tuple[str, Vulnerability]]:
    for enemy in state.enemies(unit):
        yield from ((f"{enemy.name}: {each.name}", each) for each in enemy.vulnerabilities if unit.name in each.known)


def _available(context: Context) -> dict[str, Vulnerability]:
    units = own_units(context)
    return {
        label: each for unit in units for label, each in identified(context.state, unit) if not each.known[unit.name]
    }


def _not_yet_leveraged(context: Context) -> list[Option[str]]:
    return [Option(label, label, each.area) for label, each in _available(context).items()]


def _ways(context: Context) -> list[Option[Way]]:
    found = pick(context.given.get("vulnerability", ""), _available(context), "an identified vulnerability")
    return [Option(way, f"For {way}", benefit(found, way)) for way in ways(found)]


def _leverage_question(context: Context) -> str:
    return f"{context.given.get('vulnerability', '')}\nThis choice holds for the whole battle.".strip()


class Leverage(UnitAction):
    logged = True

    vulnerability: Annotated[str, Input("One that the unit has identified", _not_yet_leveraged, first=True)]
    way: Annotated[Way, Input("+1 Advantage for you, or +2 difficulty for them", _ways)]
    unit: ActingUnit = None

    def apply(self, state: State, play: Play) -> None:
        def obstacle(unit: Unit) -> str:
            return "" if any(identified(state, unit)) else f"{unit.name} has identified no vulnerability."

        unit = acting_unit(state, play, self.unit, obstacle)
        known = dict(identified(state, unit))
        bare = Counter(each.name for each in known.values())
        known |= {each.name: each for each in known.values() if bare[each.name] == 1}
        found = pick(self.vulnerability, known, f"a vulnerability that {unit.name} has identified")
        if chosen := found.known[unit.name]:
            raise RuleError(f"{unit.name} leverages {found.name} for {chosen}, and must for the rest of the battle.")
        if self.way not in ways(found):
            raise RuleError("No Trick uses Social Advantage, so leverage that one for difficulty.")
        found.known[unit.name] = self.way
        play.headline(f"{unit.name} leverages a vulnerability")
        play.note(f"{found.name}, from the next roll on: {benefit(found, self.way)}.", by=found.author)


def vulnerability_decisions(state: State, table: Table) -> Iterator[Decision]:
    context = Context(state, table)
    for name, unit in state.units.items():
        who = table.runners(unit.player)
        if unit.player in table.people and unit not in state.fielded:
            has_room = len(unit.vulnerabilities) < unit.desperation
            key, label = f"units.vulnerability {name}", f"{name}: {'name' if has_room else 'replace'} a vulnerability"
            steps = form(AddVulnerability, context, "A vulnerability", unit=name)
            yield Decision(key, label, who, steps, audience=unit.knows_vulnerabilities, layout=Layout(offered=has_room))
        if unit in state.standing and any(not each.known[name] for _, each in identified(state, unit)):
            steps = form(Leverage, context, "Leverage it", _leverage_question, unit=name)
            yield Decision(f"{state.running.round_key} {unit.player} {name} leverage", f"{name}: leverage", who, steps)
