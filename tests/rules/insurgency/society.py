"""An insurgency to test on. Expected values are worked from the rules' text, and a d100 of 100 reads 00."""

from cogs.insurgency import GAME
from rules.insurgency.actions.choosing import Order
from rules.insurgency.factions.generation import AddFaction
from rules.insurgency.factions.statistics import RANGES
from rules.insurgency.gm_controls import Start
from rules.insurgency.turns.queue import NextTurn
from tests.support.tabletop import ANA, BEN, GM, Tabletop

EVEN = {"popularity": 50, "organization": 50, "equipment": 50, "strength": 50, "loyalty": 0, "security": 0}
PASSES, FAILS = 10, 70
GOES, STALLS = [5, PASSES], [5, FAILS]  # the hour, then the Organization test
CALM = [PASSES, PASSES]


class Society(Tabletop):
    """Ben runs the State, and Ana the Reds."""

    def __init__(self, traits=(), state_traits=(), stability=50):
        super().__init__(GAME)
        self.do(GM, Start(title="Mars", stability=stability))
        self.do(GM, AddFaction(name="State", role="government", traits=state_traits, player=BEN, **EVEN))
        self.add("Reds", traits=traits, player=ANA)

    def add(self, name, role="insurgent", traits=(), player=None, parent=None, **stats):
        stats = EVEN | {"visibility": 50} | stats
        self.do(GM, AddFaction(name=name, role=role, traits=traits, player=player, parent=parent, **stats))

    @property
    def war(self):
        return self.state.insurgency

    def set(self, faction, **stats):
        for stat, value in stats.items():
            self[f"insurgency.factions.{faction}.{stat}"] = value

    def numbers(self):
        found = {f"{f.name}.{stat}": getattr(f, stat) for f in self.war.factions.values() for stat in RANGES}
        return found | {"stability": self.war.stability, "casualties": self.war.casualties}

    def changes(self, actor, action, dice):
        before = self.numbers()
        self.told = self.do(actor, action, dice)
        return {name: value - before[name] for name, value in self.numbers().items() if value != before[name]}

    def reds(self, operation, dice, **how):
        self.do(GM, NextTurn(), STALLS + GOES)
        return self.changes(ANA, Order(operation=operation, **how), dice + CALM)

    def government(self, operation, dice):
        self.do(GM, NextTurn(), GOES)
        return self.changes(BEN, Order(operation=operation), dice + GOES)


def for_reds(**changes):
    society = ("stability", "casualties")
    names = {"theirs": "State.organization"} | {name: name for name in society}
    return {names.get(stat, f"Reds.{stat}"): value for stat, value in changes.items()}
