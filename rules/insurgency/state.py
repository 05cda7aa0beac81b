"""The society, its factions, and how far the turn has got."""

from typing import Literal, Self

from pydantic import BaseModel, model_validator

from rules.core.actions import Action
from rules.core.errors import RuleError
from rules.core.events import GMS, TABLE, Audience
from rules.core.inputs import InputContext
from rules.core.names import check_known, pick
from rules.core.transfers.state import HasTransfers
from rules.insurgency.factions.statistics import RANGES
from rules.insurgency.stability import FULL_STABILITY, condition_at
from rules.insurgency.turns.order_and_time import place_in_turn
from rules.insurgency.yaml_tables import OPERATIONS, TRAITS

SOCIETY_RANGES = {"stability": range(FULL_STABILITY + 1), "casualties": range(10**9)}
MOST_FACTIONS = 12
MOST_IN_A_ROW = 99  # of boycotts, or of scapegoats
TURNS_CHARTED = 40

Status = Literal["latent", "active", "defeated"]
Outcome = Literal["open", "order restored", "insurgents defeated", "called off"]


class Faction(BaseModel):
    name: str
    status: Status = "active"
    player: int | None = None
    """None if the bot runs it."""
    pro_government: bool = False
    """True of the government, and of those who fight on its side."""
    popularity: int = 0
    strength: int = 0
    organization: int = 0
    equipment: int = 0
    visibility: int = 0
    loyalty: int = 0
    security: int = 0
    traits: list[str] = []
    parent: str = ""
    """The faction that a Sub-Faction is still part of."""
    boycotts: int = 0
    """Successes in a row."""
    scapegoats: int = 0
    history: list[int] = []
    """Popularity after each of the latest turns."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_known(self.traits, TRAITS, "a trait")
        for stat, span in RANGES.items():
            if getattr(self, stat) not in span:
                raise RuleError(f"{stat.title()} runs from {span[0]} to {span[-1]}.")
        return self

    @property
    def audience(self) -> Audience:
        return GMS if self.status == "latent" else TABLE


class Plan(BaseModel, frozen=True):
    operation: str
    target: str = ""
    scapegoat: bool = False
    """Whether to blame the Front Group for a failure."""


class QueuedStep(BaseModel):
    """One thing that is still to happen in this turn."""

    step: Literal["organize", "act", "again", "mission", "unrest", "rally", "close"]
    faction: str = ""
    extra: bool = False
    """Whether the action was earned by a critical success."""
    plan: Plan | None = None


class Insurgency(BaseModel):
    id: int
    title: str
    channel: int | None
    stability: int
    government: str = ""
    factions: dict[str, Faction] = {}
    casualties: int = 0
    outcome: Outcome = "open"
    turn: int = 0
    hour: int | None = None
    """Of the turn's latest action, from its first midnight."""
    queue: list[QueuedStep] = []
    slots_played: int = 0
    """How many steps have left the queue, so that each one's decision has a key of its own."""
    demonstration: int = 0
    history: list[int] = []
    """Stability after each of the latest turns."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.stability not in SOCIETY_RANGES["stability"]:
            raise RuleError("Stability runs from 0 to 100.")
        plans = [queued.plan for queued in self.queue if queued.plan]
        check_known((plan.operation for plan in plans), OPERATIONS, "an action")
        named = [self.government, *(plan.target for plan in plans), *(each.parent for each in self.factions.values())]
        acting = [queued.faction for queued in self.queue if queued.step not in ("unrest", "close")]
        check_known([*filter(None, named), *acting], self.factions, "a faction")
        for name, faction in self.factions.items():
            check_known([name], [faction.name], "the name of its faction")
        return self

    @property
    def key(self) -> str:
        """The start of its decisions' keys."""
        return f"insurgency.{self.id}"

    @property
    def condition(self) -> str:
        return condition_at(self.stability)

    @property
    def active(self) -> list[Faction]:
        return [each for each in self.factions.values() if each.status == "active"]

    @property
    def latent(self) -> list[Faction]:
        return [each for each in self.factions.values() if each.status == "latent"]

    @property
    def contenders(self) -> list[Faction]:
        """The active factions, apart from Sub-Factions, in the order of a turn."""
        free = (each for each in self.active if not each.parent)
        return sorted(free, key=lambda each: place_in_turn(each.popularity, governs=self.governs(each)))

    @property
    def insurgents(self) -> list[Faction]:
        return [each for each in self.contenders if not each.pro_government]

    @property
    def missing_role(self) -> str:
        """The side that must be added before a turn can be played, if any."""
        if not self.government:
            return "government"
        return "" if self.insurgents else "insurgent"

    def governs(self, faction: Faction) -> bool:
        return faction.name == self.government

    def take_next_step(self) -> QueuedStep:
        self.slots_played += 1
        return self.queue.pop(0)

    def faction(self, typed: str) -> Faction:
        return pick(typed, self.factions, "a faction")


class State(HasTransfers):
    insurgency: Insurgency | None = None
    banned: list[str] = []
    """The operations that the GM has switched off."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_known(self.banned, OPERATIONS, "an action")
        return self

    @property
    def under_way(self) -> Insurgency | None:
        return self.insurgency if self.insurgency and self.insurgency.outcome == "open" else None

    @property
    def latest(self) -> Insurgency:
        if not self.insurgency:
            raise RuleError("There is no insurgency yet. A GM begins one with /insurgency start.")
        return self.insurgency

    @property
    def running(self) -> Insurgency:
        if self.latest.outcome != "open":
            raise RuleError(f"{self.latest.title} is over. A GM begins another with /insurgency start.")
        return self.latest


class InsurgencyAction(Action[State]):
    game = "insurgency"


class GmAction(InsurgencyAction):
    seat = "gm"


Context = InputContext[State]
