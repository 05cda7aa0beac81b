"""A battle to test on. Expected values are worked from the rules' text and the listed rulings."""

from cogs.large_units import GAME
from rules.large_units.battles.rounds import NextRound, Start
from rules.large_units.battles.turns import Declare
from rules.large_units.tricks.buying_menu import Spend
from rules.large_units.tricks.costs_and_limits import HitsToDivide
from rules.large_units.units.creation import Create
from rules.large_units.units.vulnerabilities import AddVulnerability
from tests.support.tabletop import ANA, GM, Tabletop

PLAIN = {"primary": 10, "secondary": 8, "desperation": 4, "enhancement": 0, "defense": 1, "integrity": 2}
PLAIN |= {"most_injuries": 9, "power": 1}
WEAK = {"Brittle": "durability", "Tubes": "intellect", "Timid": "power", "Mutinous": "social"}


class Field(Tabletop):
    """Ana's Marines, best at attack and worst at reinforce, face the GM's Rig."""

    def __init__(self, rig=None, **marines):
        super().__init__(GAME)
        self.do(GM, Create(name="Marines", player=ANA, **PLAIN | marines))
        self.do(GM, Create(name="Rig", rig=True, worst="assess", **PLAIN | (rig or {})))
        for name, area in WEAK.items():
            self.do(GM, AddVulnerability(unit="Rig", name=name, area=area))
        self.do(GM, Start(title="Ford"))

    def roll(self, hits, pool="primary", unit="Marines", **how):
        dice = self[f"units.{unit}.{pool}"]
        faces = [10] * (hits // 2) + [8] * (hits % 2)
        return self.do(GM, Declare(unit=unit, pool=pool, **how), faces + [7] * (dice - len(faces)))

    def spend(self, *tricks, unit="Marines"):
        return self.do(GM, Spend(unit=unit, tricks=tricks))

    def most(self, unit="Marines"):
        """The most of each Trick that the hits in hand could buy."""
        unit = self.state.units[unit]
        return dict(HitsToDivide(self.state, unit, unit.in_battle.roll).offers({})) if unit.in_battle.roll else {}

    def next(self):
        self.do(GM, NextRound(skip=True))

    def identify_all(self):
        self.roll(8, "secondary")
        self.spend(*["Identify Vulnerability"] * 4)
        self.next()
