"""Making a unit from a threat level: its pools, Advantages and other traits. Disbanding one."""

from itertools import cycle, islice
from typing import Annotated, Literal, NamedTuple

from rules.core.actions import Play
from rules.core.characters import check_name_is_free, check_room
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import Name, find, join
from rules.large_units.actions import Context, Controller, GmAction, out_of_battle
from rules.large_units.state import ADVANTAGE_RANGE, AREAS, ENHANCEMENT_RANGE, KINDS, POOL_RANGE, Kind, State, Unit
from rules.large_units.units.vulnerabilities import ACTION_TYPE_OF, STOCK_VULNERABILITIES

MOST_UNITS = 20
RANGES: dict[str, range] = {
    "primary": POOL_RANGE,
    "secondary": POOL_RANGE,
    "desperation": range(1, len(STOCK_VULNERABILITIES) + 1),
    "enhancement": ENHANCEMENT_RANGE,
    "defense": range(11),
    "integrity": range(11),
    "most_injuries": range(1, 51),
    **dict.fromkeys(AREAS, ADVANTAGE_RANGE),
}


Preset = Literal["minor", "moderate", "major", "colossal"]


class ThreatLevel(NamedTuple):
    """The book's table is missing, so these are house rules. The pools are settings, in `House`."""

    enhancement: int
    defense: int
    integrity: int
    injuries: int
    advantages: int


PRESETS: dict[Preset, ThreatLevel] = {
    "minor": ThreatLevel(0, 1, 1, 4, 1),
    "moderate": ThreatLevel(1, 2, 2, 6, 3),
    "major": ThreatLevel(2, 3, 3, 8, 5),
    "colossal": ThreatLevel(3, 4, 4, 12, 8),
}
_PRESET_OPTIONS = [
    Option(name, name.title(), f"Defense {row.defense}, {row.injuries} Injuries") for name, row in PRESETS.items()
]


def traits(unit: Unit) -> list[str]:
    return [
        f"Primary {unit.primary} ({unit.best}) · Secondary {unit.secondary} ({join(unit.good)})"
        f" · Desperation {unit.desperation}",
        f"Enhancement {unit.enhancement} · Defense {unit.defense} · Integrity {unit.integrity}"
        f" · Injuries {unit.injuries}/{unit.most_injuries}",
        " · ".join(f"{area.title()}\u00a0{getattr(unit, area)}" for area in AREAS),
    ]


def _sides(context: Context) -> list[str]:
    return [each.side for each in context.state.units.values()]


PoolSize = Annotated[int | None, Input("Dice in this pool")]
Trait = Annotated[int | None, Input("In place of the preset's")]
Advantage = Annotated[int | None, Input("Its Advantage. Once any is given, the others are 1")]


class Create(GmAction):
    name: Annotated[Name, Input("What it is called")]
    preset: Annotated[Preset, Input("How great a threat it is", _PRESET_OPTIONS)] = "moderate"
    best: Annotated[Kind, Input("What it is best at: its primary pool")] = "attack"
    worst: Annotated[Kind | None, Input("What it is worst at: its desperation pool")] = None
    """The other two action types share the secondary pool."""
    player: Controller = None
    side: Annotated[Name | None, Input("Crew with a player, else Enemy", _sides, free=True)] = None
    rig: Annotated[bool, Input("A rig: it has systems, and can be boarded")] = False
    primary: PoolSize = None
    secondary: PoolSize = None
    desperation: PoolSize = None
    enhancement: Trait = None
    defense: Trait = None
    integrity: Trait = None
    most_injuries: Annotated[int | None, Input("In place of the preset's", name="injuries")] = None
    durability: Advantage = None
    intellect: Advantage = None
    power: Advantage = None
    social: Advantage = None
    speed: Advantage = None

    def apply(self, state: State, play: Play) -> None:
        check_name_is_free(self.name, state.units, "unit")
        check_room(len(state.units), MOST_UNITS, "units", "Make room with /unit remove.")
        if self.best == self.worst:
            raise RuleError(f"A unit cannot be both best and worst at {self.best}.")
        play.table.check_seated(self.player)
        for trait, value in self.typed.items():
            if value not in (span := RANGES[trait]):
                raise RuleError(f"{trait.removeprefix('most_').title()} is a number from {span[0]} to {span[-1]}.")
        numbers = self._preset(state) | self.typed
        side = self.side or ("Crew" if self.player else "Enemy")
        unit = state.units[self.name] = Unit(
            name=self.name,
            side=find(side, (each.side for each in state.units.values())) or side,
            player=self.player,
            rig=self.rig,
            best=self.best,
            good=[kind for kind in KINDS if kind not in (self.best, self.worst)][:2],
            injuries=numbers["most_injuries"],
            **numbers,
        )
        play.headline(f"{unit.name} · {unit.side}{' · rig' if unit.rig else ''}")
        play.note("\n".join(traits(unit)))

    @property
    def typed(self) -> dict[str, int]:
        return self.model_dump(include=set(RANGES), exclude_none=True)

    def _preset(self, state: State) -> dict[str, int]:
        preset = PRESETS[self.preset]
        primary = self.typed.get("primary", getattr(state.house, self.preset))
        points = 0 if self.typed.keys() & AREAS else preset.advantages
        # Each Advantage starts at 1. Points go round one at a time, first to the area that helps the primary pool.
        dealt = list(islice(cycle(sorted(ACTION_TYPE_OF, key=lambda area: ACTION_TYPE_OF[area] != self.best)), points))
        return {
            "primary": primary,
            "secondary": max(1, primary - 2),
            "desperation": max(1, primary // 2),
            "enhancement": preset.enhancement,
            "defense": preset.defense,
            "integrity": preset.integrity,
            "most_injuries": preset.injuries,
            **{area: 1 + dealt.count(area) for area in AREAS},
        }


class Remove(GmAction):
    unit: Annotated[str, Input("Which unit", lambda context: context.state.units)]

    def apply(self, state: State, play: Play) -> None:
        unit = out_of_battle(state, self.unit, "Take it out first with /battle withdraw.")
        del state.units[unit.name]
        play.note(f"{unit.name} is disbanded.")
