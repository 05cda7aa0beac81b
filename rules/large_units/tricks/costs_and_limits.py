"""What each Trick costs, how often it can be bought, and what Defense and Advantage do to the price.

Tricks are paid for from Advantage, then the hits reserved for the pool's action types, then Enhancement, then the
free hits. Each source can pay for more kinds of Trick than the one before, so this order wastes nothing.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.names import count, join
from rules.large_units.battles.boarding import INSIDE_DURABILITY
from rules.large_units.battles.pools_and_enhancement import action_types, enhanced_types, enhancement_on, reserved_hits
from rules.large_units.state import KINDS, MOST_LEVELS, SYSTEMS, Area, Kind, Roll, State, Unit
from rules.large_units.units.vulnerabilities import ACTION_TYPE_OF, LEVERAGED_DIFFICULTY

PER_ADVANTAGE = 2  # Enhancement for each level above the opponent
MOST_CRITICALS = 2
MOST_FOG = 3


class Trick(NamedTuple):
    kind: Kind
    cost: int
    does: str
    limit: str
    contest: tuple[Area, Area] | None = None
    """The buyer's Advantage, and the opponent's that it is measured against."""

    @property
    def about(self) -> str:
        return f"{self.does}. {self.limit}."


FOG, IDENTIFY, DAMAGE, CRITICAL = "Fog of War", "Identify Vulnerability", "Inflict Damage", "Critical"
EVADE, VISUALS, INTEL, REPAIR = "Evasive Maneuvers", "Target Visuals", "Fresh Intel", "Repair and Bolster"
RESOLVE, MEND = "Resolve Complication", "Mend System"

TRICKS = {
    RESOLVE: Trick("reinforce", 1, "Buy off 1 Complication", "Each that is left is 1 damage"),
    DAMAGE: Trick("attack", 0, "1 damage", "Once per level of Power above Durability", ("power", "durability")),
    CRITICAL: Trick("attack", 3, "1 more damage", "Twice at most", ("power", "durability")),
    IDENTIFY: Trick("assess", 2, "Learn 1 vulnerability", "Up to all of the opponent's", ("intellect", "intellect")),
    FOG: Trick("assess", 1, "1 Complication on the opponent's next roll", "Up to Intellect, and 3 at most"),
    EVADE: Trick(
        "maneuver", 2, "+1 Defense against each enemy's next roll", "As often as you can pay", ("speed", "speed")
    ),
    VISUALS: Trick("maneuver", 2, "The opponent's Assess Tricks cost 1 more", "Up to Intellect"),
    INTEL: Trick("reinforce", 2, "Shed 1 level of Target Visuals", "Up to Intellect"),
    REPAIR: Trick("reinforce", 2, "Regain 1 Injury", "Up to Durability"),
    MEND: Trick("reinforce", 2, "Undo 1 damage to the rig's worst system", "Up to Durability"),
}
HOSTILE = (DAMAGE, CRITICAL, IDENTIFY, FOG, VISUALS)
Purchases = Mapping[str, int]
_USUAL_ORDER = (RESOLVE, DAMAGE, CRITICAL, REPAIR, MEND, INTEL, FOG, EVADE, IDENTIFY, VISUALS)


@dataclass
class HitsLeft:
    reserved: int
    enhancement: int
    free: int
    """Negative if the purchases cost too much."""


@dataclass(frozen=True)
class HitsToDivide:
    """A unit's roll, and what it can buy."""

    state: State
    unit: Unit
    roll: Roll

    @property
    def target(self) -> Unit:
        return self.state.units[self.roll.target]

    def advantage(self, area: Area) -> int:
        own: int = getattr(self.unit, area)
        return own + self.roll.edges.count(area)

    def lead(self, name: str) -> int:
        """Levels of Advantage above the opponent, for one Trick."""
        if not (contest := TRICKS[name].contest):
            return 0
        mine, theirs = contest
        if theirs == "durability":  # a leveraged vulnerability in Durability counts as 1 more Power
            durability = INSIDE_DURABILITY if self.roll.aim else self.target.durability
            return self.advantage(mine) + self.roll.edges.count(theirs) - durability
        opposed: int = getattr(self.target, theirs)
        return self.advantage(mine) - opposed

    def cap(self, name: str) -> int:
        """How often the rules let a Trick be bought, whatever it costs."""
        unit, target = self.unit, self.target
        own = {
            RESOLVE: self.roll.complication,
            EVADE: MOST_LEVELS,
            INTEL: min(unit.intellect, unit.in_battle.visuals),
            REPAIR: min(unit.durability, unit.most_injuries - unit.injuries),
            MEND: min(unit.durability, sum(unit.in_battle.systems.values())),
        }
        hostile = {
            DAMAGE: max(self.lead(DAMAGE), self.state.house.least_damage),
            CRITICAL: MOST_CRITICALS,
            IDENTIFY: sum(unit.name not in each.known for each in target.vulnerabilities),
            FOG: min(self.advantage("intellect"), MOST_FOG),
            VISUALS: self.advantage("intellect"),
        }
        if name in own:
            return own[name]
        return hostile[name] if target in self.state.standing else 0

    def difficulty(self, kind: Kind) -> int:
        """Paid once, to buy any Tricks of this type."""
        status = self.unit.in_battle
        return (
            (self.state.house.demoralized if status.demoralized else 0)
            + LEVERAGED_DIFFICULTY * sum(ACTION_TYPE_OF[area] == kind for area in self.roll.hindrances)
            + sum(damage for system, damage in status.systems.items() if SYSTEMS[system] == kind)
            + (self.target.defense + self.roll.evasion + max(0, -self.lead(DAMAGE)) if kind == "attack" else 0)
        )

    def price(self, name: str, times: int) -> int:
        base, visuals, behind = TRICKS[name].cost * times, self.unit.in_battle.visuals, max(0, -self.lead(name))
        surcharges = {IDENTIFY: (visuals + behind) * times, FOG: visuals, EVADE: behind}
        return base + surcharges.get(name, 0)

    def cost(self, kind: Kind, bought: Purchases) -> int:
        """What is left to pay for one action type, once Advantage has paid what it can."""
        prices = {name: self.price(name, times) for name, times in bought.items() if TRICKS[name].kind == kind}
        difficulty = self.difficulty(kind) if prices.keys() - {RESOLVE} else 0
        favoured = [name for name in prices if self.lead(name) > 0 and self.roll.hits]
        bonus = PER_ADVANTAGE * self.lead(favoured[0]) if favoured else 0
        return difficulty + sum(prices.values()) - min(bonus, difficulty + sum(prices[name] for name in favoured))

    def left(self, bought: Purchases) -> HitsLeft:
        unit, roll = self.unit, self.roll
        left = HitsLeft(reserved_hits(roll), enhancement_on(unit, roll), roll.hits - reserved_hits(roll))
        for kind in KINDS:
            owed = self.cost(kind, bought)
            from_reserved = min(owed, left.reserved) if kind in action_types(unit, roll.pool) else 0
            from_enhancement = min(owed - from_reserved, left.enhancement) if kind in enhanced_types(unit) else 0
            left.reserved -= from_reserved
            left.enhancement -= from_enhancement
            left.free -= owed - from_reserved - from_enhancement
        return left

    def unresolved(self, bought: Purchases) -> int:
        """The Complication that is not bought off."""
        return self.roll.complication - bought.get(RESOLVE, 0)

    def affords(self, bought: Purchases) -> bool:
        return not bought or (self.roll.hits > 0 and self.left(bought).free >= 0)

    def most(self, name: str, bought: Purchases) -> int:
        """How many of a Trick can be added to those bought, and still have an effect."""
        most = self.cap(name)
        if name in HOSTILE and not self.roll.aim:
            injuries_left = self.target.injuries - bought.get(DAMAGE, 0) - bought.get(CRITICAL, 0)
            if injuries_left <= 0 or TRICKS[name].kind == "attack":
                most = min(most, injuries_left)
        return next((n for n in range(most, 0, -1) if self.affords({**bought, name: n})), 0)

    def offers(self, bought: Purchases) -> Iterator[tuple[str, int]]:
        for name in TRICKS:
            if name not in bought:
                yield from ((name, times) for times in range(1, self.most(name, bought) + 1))

    def usual_purchases(self) -> dict[str, int]:
        """As many as it can of each Trick in turn: first what saves the unit, then what hurts its opponent."""
        bought: dict[str, int] = {}
        for name in _USUAL_ORDER:
            if times := self.most(name, bought):
                bought[name] = times
        return bought

    def describe_prices(self) -> str:
        """Why the prices differ from those in the table."""
        offered = [name for name in TRICKS if name != RESOLVE and self.most(name, {})]
        difficulties = {TRICKS[name].kind.title(): self.difficulty(TRICKS[name].kind) for name in offered}
        bonuses = {"Attack" if TRICKS[n].kind == "attack" else n: PER_ADVANTAGE * self.lead(n) for n in offered}
        lines = []
        for heading, amounts in {"Difficulty, paid once": difficulties, "Advantage pays": bonuses}.items():
            if listed := ", ".join(f"{name} {amount}" for name, amount in amounts.items() if amount > 0):
                lines.append(f"{heading}: {listed}.")
        return "\n".join(lines)

    def describe_left(self, bought: Purchases) -> str:
        left = self.left(bought)
        amounts = {
            f"{count(left.reserved, 'hit')} for {join(action_types(self.unit, self.roll.pool), 'or')}": left.reserved,
            f"{count(left.free, 'hit')} for anything": left.free,
            f"{left.enhancement} Enhancement for {join(enhanced_types(self.unit), 'or')}": left.enhancement,
        }
        return "; ".join(text for text, amount in amounts.items() if amount) or "no hits"
