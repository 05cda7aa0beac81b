"""Units, and the battle that they are in."""

from typing import Literal, Self, get_args

from pydantic import BaseModel, model_validator

from rules.core.errors import RuleError
from rules.core.events import Audience, only
from rules.core.names import check_known, pick
from rules.core.transfers.state import HasTransfers

Kind = Literal["assess", "attack", "maneuver", "reinforce"]
Area = Literal["durability", "intellect", "power", "social", "speed"]
Pool = Literal["primary", "secondary", "desperation"]
Way = Literal["advantage", "difficulty"]

KINDS: tuple[Kind, ...] = get_args(Kind)
AREAS: tuple[Area, ...] = get_args(Area)

# A rig has one system for each action type.
SYSTEMS: dict[str, Kind] = {"lookouts": "assess", "guns": "attack", "engine": "maneuver", "workshop": "reinforce"}
OPERATORS = "operators"
AIMS = (*SYSTEMS, OPERATORS)

MOST_SYSTEM_DAMAGE = 3
MOST_LEVELS = 20  # of Complication, Target Visuals or evasion
POOL_RANGE = range(1, 17)
ADVANTAGE_RANGE = range(1, 11)
ENHANCEMENT_RANGE = range(6)

# What players call each count in a unit's battle status.
LEVELS = {"complication": "Complication", "visuals": "Target Visuals", "evasion": "Evasion"}
LEVELS |= {system: f"{system} damage" for system in SYSTEMS}


class Vulnerability(BaseModel):
    name: str
    area: Area
    author: int | None = None
    known: dict[str, Way | None] = {}
    """The units that have identified it in this battle, and how each leverages it."""

    @property
    def label(self) -> str:
        return self.name if self.name.endswith(f": {self.area.title()}") else f"{self.name} ({self.area})"


class Roll(BaseModel):
    """Hits that are waiting to be divided, and what was declared before the dice."""

    pool: Pool
    hits: int
    target: str
    aim: str = ""
    complication: int = 0
    evasion: int = 0
    """What the target's Evasive Maneuvers add to its Defense against this roll."""
    edges: list[Area] = []
    """The target's vulnerabilities that give this unit Advantage."""
    hindrances: list[Area] = []
    """This unit's own vulnerabilities that enemies leverage for difficulty."""


class BattleStatus(BaseModel):
    """What happens to a unit in one battle, and ends with it."""

    acted: bool = False
    roll: Roll | None = None
    demoralized: bool = False
    complication: int = 0
    visuals: int = 0
    evasion: int = 0
    """Levels of Evasive Maneuvers that some enemy has yet to act against."""
    evaded: dict[str, int] = {}
    """How many of those levels each enemy has already acted against."""
    aboard: str = ""
    lookouts: int = 0
    guns: int = 0
    engine: int = 0
    workshop: int = 0

    @property
    def systems(self) -> dict[str, int]:
        """The damage to each."""
        return {name: getattr(self, name) for name in SYSTEMS}


class Unit(BaseModel):
    name: str
    side: str
    player: int | None
    """None for the GMs."""
    rig: bool
    best: Kind
    """The action type of its primary pool."""
    good: list[Kind]
    """The two of its secondary pool."""
    primary: int
    secondary: int
    desperation: int
    enhancement: int
    defense: int
    integrity: int
    most_injuries: int
    injuries: int
    """How many it has left."""
    durability: int
    intellect: int
    power: int
    social: int
    speed: int
    vulnerabilities: list[Vulnerability] = []
    in_battle: BattleStatus = BattleStatus()

    @property
    def knows_vulnerabilities(self) -> Audience:
        return only(*filter(None, [self.player]), gms=True)

    @property
    def vulnerability_list(self) -> str:
        return ", ".join(each.label for each in self.vulnerabilities) or "none chosen"

    @property
    def current_defense(self) -> int:
        """Defense, with all the evasion that still stands."""
        return self.defense + self.in_battle.evasion

    def evasion_against(self, enemy: "Unit") -> int:
        return max(0, self.in_battle.evasion - self.in_battle.evaded.get(enemy.name, 0))

    @property
    def status(self) -> str:
        return "Taken Out" if not self.injuries else "Demoralized" if self.in_battle.demoralized else "ready"


class Individual(BaseModel):
    name: str
    player: int | None
    advantage: int = 1
    lent: str = ""
    """The unit whose Advantages they may use."""
    aboard: str = ""
    acted: bool = False


class Battle(BaseModel):
    id: int
    title: str
    channel: int | None
    round: int = 1
    units: list[str] = []
    individuals: dict[str, Individual] = {}

    @property
    def round_key(self) -> str:
        """The start of the keys of this round's decisions."""
        return f"units.{self.id} {self.round}"


class House(BaseModel):
    minor: int = 6
    moderate: int = 8
    major: int = 10
    colossal: int = 12
    demoralized: int = 1
    least_damage: int = 1


class State(HasTransfers):
    units: dict[str, Unit] = {}
    battle: Battle | None = None
    last_battle: Battle | None = None
    """The last to end, for its board. Its units may have been removed since."""
    house: House = House()

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        """A stored state that names something unknown would fail later, in the middle of play."""
        check_known(self.battle.units if self.battle else (), self.units, "a unit")
        for name, unit in self.units.items():
            check_known([name], [unit.name], "the name of its unit")
            if roll := unit.in_battle.roll:
                check_known([roll.target], self.units, "a unit")
                check_known(filter(None, [roll.aim]), AIMS, "a part of a rig")
        return self

    @property
    def running(self) -> Battle:
        if not self.battle:
            raise RuleError("There is no battle on. A GM begins one with /battle start.")
        return self.battle

    @property
    def fielded(self) -> list[Unit]:
        return [self.units[name] for name in self.battle.units] if self.battle else []

    @property
    def standing(self) -> list[Unit]:
        return [each for each in self.fielded if each.injuries]

    @property
    def individuals(self) -> dict[str, Individual]:
        return self.battle.individuals if self.battle else {}

    def enemies(self, unit: Unit) -> list[Unit]:
        return [each for each in self.standing if each.side != unit.side]

    def unit(self, typed: str) -> Unit:
        return pick(typed, self.units, "a unit")

    def fighter(self, typed: str) -> Unit:
        return pick(typed, {each.name: each for each in self.standing}, f"a unit standing in {self.running.title}")
