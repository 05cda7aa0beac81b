"""Expected values are worked from the rules' text and the listed rulings."""

import pytest

from cogs.large_units import GAME
from rules.core.decisions import walk
from rules.large_units.battles import Board, End, Join, NextRound, Start, Withdraw
from rules.large_units.catalogue import AREAS, KINDS, PRESETS
from rules.large_units.individuals import Act, Enlist
from rules.large_units.market import Market
from rules.large_units.roster import AddVulnerability, Create, HandOver, Rest
from rules.large_units.state import MOST_LEVELS
from rules.large_units.turns import Declare, Leverage, Spend
from tests.support.tabletop import ANA, BEN, GM, Tabletop

PLAIN = {"primary": 10, "secondary": 8, "desperation": 4, "enhancement": 0, "defense": 1, "integrity": 2}
PLAIN |= {"most_injuries": 9, "power": 1}
WEAK = {"Brittle": "durability", "Tubes": "intellect", "Timid": "power", "Mutinous": "social"}


class Field(Tabletop):
    """Ana's Marines, best at attack and worst at reinforce, face the GM's Rig."""

    def __init__(self, rig=None, **marines):
        super().__init__(GAME)
        self.do(GM, Create(name="Marines", player=ANA, typed=PLAIN | marines))
        self.do(GM, Create(name="Rig", rig=True, worst="assess", typed=PLAIN | (rig or {})))
        for name, area in WEAK.items():
            self.do(GM, AddVulnerability(unit="Rig", name=name, area=area))
        self.do(GM, Start(title="Ford"))

    def roll(self, hits, pool="primary", unit="Marines", **how):
        dice = self[f"units.{unit}.{pool}"]
        faces = [10] * (hits // 2) + [8] * (hits % 2)
        return self.do(GM, Declare(unit=unit, pool=pool, **how), faces + [7] * (dice - len(faces)))

    def spend(self, *tricks, unit="Marines"):
        return self.do(GM, Spend(unit=unit, basket=tricks))

    def most(self, unit="Marines"):
        """The most of each Trick that the hits in hand could buy."""
        unit = self.state.units[unit]
        return dict(Market(self.state, unit, unit.part.roll).offers({})) if unit.part.roll else {}

    def next(self):
        self.do(GM, NextRound(skip=True))

    def identify_all(self):
        self.roll(8, "secondary")
        self.spend(*["Identify Vulnerability"] * 4)
        self.next()


def test_presets():
    table = Tabletop(GAME)
    for preset in PRESETS:
        table.do(GM, Create(name=preset, preset=preset, best="maneuver", worst="attack"))
    units = table.state.units.values()
    assert [(u.primary, u.secondary, u.desperation) for u in units] == [(6, 4, 3), (8, 6, 4), (10, 8, 5), (12, 10, 6)]
    assert (table["units.minor.speed"], table.state.units["minor"].good) == (2, ["assess", "reinforce"])
    assert "from 1 to 8" in table.refusal(GM, Create(name="X", typed={"desperation": 9}))
    assert "already" in table.refusal(GM, Create(name=" MINOR"))
    assert "two sides" in table.refusal(GM, Start(title="Drill"))


def test_eights_and_nines_are_one_hit_and_tens_two():
    table = Field()
    table.do(ANA, Declare(pool="primary"), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    assert table["units.Marines.hits"] == 4
    assert "yet to roll" in table.refusal(ANA, Declare(pool="primary"))
    assert "do not control" in table.refusal(ANA, Declare(unit="Rig", pool="primary"))


@pytest.mark.parametrize(("pool", "evasions"), [("primary", 1), ("secondary", 3), ("desperation", 3)])
def test_half_the_hits_rounded_up_are_bound_to_the_pool(pool, evasions):
    table = Field()
    table.roll(7, pool)
    assert table.most()["Evasive Maneuvers"] == evasions


def test_enhancement_is_only_for_trained_types_on_trained_rolls_that_hit():
    table = Field(enhancement=4)
    table["units.Marines.injuries"] = 8
    table.roll(1)
    assert table.most()["Evasive Maneuvers"] == 2
    assert "2 for reinforce" in table.refusal(ANA, Spend(basket=["Repair and Bolster"]))
    table.spend()
    table.next()
    table.roll(1, "desperation")
    assert table.most() == {"Inflict Damage": 1, "Fog of War": 1}
    table.spend()
    table.next()
    assert "buys nothing" in table.roll(0)


@pytest.mark.parametrize(
    ("power", "durability", "hits", "damage"),
    [(1, 1, 2, 0), (1, 1, 3, 1), (1, 1, 6, 2), (1, 1, 20, 3), (1, 3, 4, 0), (1, 3, 5, 1), (4, 1, 1, 4), (4, 1, 0, 0)],
)
def test_attacks_pay_defense_and_weigh_power_against_durability(power, durability, hits, damage):
    table = Field({"defense": 3, "durability": durability}, power=power)
    table.roll(hits, auto=True)
    assert table["units.Rig.injuries"] == 9 - damage


def test_without_the_house_rule_equals_cannot_inflict_damage():
    table = Field()
    table["house.units-least-damage"] = 0
    table.roll(4)
    assert "Inflict Damage" not in table.most()


@pytest.mark.parametrize(("intellect", "fog"), [(1, 1), (2, 2), (5, 3)])
def test_caps(intellect, fog):
    table = Field(intellect=intellect, durability=2)
    table["units.Marines.injuries"], table["units.Marines.visuals"] = 5, 3
    table.roll(16, "secondary")
    most = table.most()
    assert (most["Fog of War"], most["Target Visuals"], most["Fresh Intel"]) == (fog, intellect, fog)
    assert (most["Critical"], most["Repair and Bolster"]) == (2, 2)
    assert "at most 2 times" in table.refusal(ANA, Spend(basket=["critical"] * 3))


@pytest.mark.parametrize(
    ("mine", "theirs", "found", "evasions"), [(1, 1, 3, 3), (2, 1, 4, 4), (1, 2, 2, 2), (1, 3, 1, 2)]
)
def test_intellect_and_speed_are_relative(mine, theirs, found, evasions):
    table = Field({"intellect": theirs, "speed": theirs}, intellect=mine, speed=mine)
    table.roll(6, "secondary")
    assert (table.most()["Identify Vulnerability"], table.most()["Evasive Maneuvers"]) == (found, evasions)


def test_advantage_in_intellect_pays_only_for_identifying():
    table = Field(intellect=3)
    table.roll(1, "secondary")
    assert (table.most()["Identify Vulnerability"], table.most()["Fog of War"]) == (2, 1)


def test_evasion_lasts_until_the_next_roll():
    table = Field()
    table.roll(4, "secondary")
    table.spend("Evasive Maneuvers", "Evasive Maneuvers")
    table.roll(2, unit="Rig", auto=True)
    assert (table["units.Marines.injuries"], table.state.units["Marines"].guard) == (9, 3)
    table.next()
    table.roll(0)
    assert table.state.units["Marines"].guard == 1


def test_unresolved_fog_is_damage():
    table = Field(intellect=3)
    table.roll(3, "secondary")
    table.spend(*["Fog of War"] * 3)
    table.roll(2, "desperation", "Rig")
    table.spend("Resolve Complication", unit="Rig")
    assert (table["units.Rig.injuries"], table["units.Rig.complication"]) == (7, 0)


def test_target_visuals_last_until_fresh_intel():
    table = Field()
    table.roll(2, "secondary")
    table.spend("Target Visuals")
    table.next()
    table.roll(5, "desperation", "Rig")
    assert table.most("Rig")["Identify Vulnerability"] == 1
    table.spend("Fresh Intel", "Fog of War", unit="Rig")
    assert table["units.Rig.visuals"] == 0


def test_demoralized_and_taken_out():
    table = Field(power=5)
    table.roll(1)
    table.spend(*["Inflict Damage"] * 4)
    assert table["units.Rig.status"] == "ready"
    table.next()
    table.roll(1)
    table.spend("Inflict Damage")
    assert table["units.Rig.status"] == "Demoralized"
    table.roll(3, "secondary", "Rig")
    assert "3 for reinforce" in table.refusal(GM, Spend(basket=["Repair and Bolster", "Fog of War"]))
    table.spend("Repair and Bolster", unit="Rig")
    assert table["units.Rig.status"] == "ready"
    table.next()
    assert "Crew holds the field" in table.roll(4, auto=True)
    assert (table["units.Rig.status"], table.state.battle) == ("Taken Out", None)
    assert "Taken Out" in table.refusal(GM, Start(title="Again", units=["Rig", "Marines"]))
    table.do(GM, Rest(unit="rig"))
    assert table["units.Rig.injuries"] == 9


def test_demoralized_ends_with_the_battle():
    table = Field()
    table["units.Rig.injuries"] = 4
    assert table["units.Rig.status"] == "Demoralized"
    table.do(GM, End())
    table.do(GM, Start(title="Again"))
    assert (table["units.Rig.status"], table["units.Rig.injuries"]) == ("ready", 4)


def test_vulnerabilities_are_hidden_until_identified():
    table = Field()

    def seen(person, unit):
        view = table.campaign.view(GAME.rules, table.campaign.table.viewer(person))
        return [each.name for each in view.units[unit].vulnerabilities]

    assert (seen(ANA, "Rig"), seen(BEN, "Marines"), len(seen(ANA, "Marines"))) == ([], [], 4)
    table.roll(2, "secondary")
    table.spend("Identify Vulnerability")
    assert seen(BEN, "Rig") == ["Brittle"]
    assert "Try Rig: Brittle or Brittle." in table.refusal(ANA, Leverage(vulnerability="Tubes", way="advantage"))
    assert "before one begins" in table.refusal(ANA, AddVulnerability(unit="Marines", name="Late", area="speed"))


def test_leverage_for_advantage_stacks_and_is_locked():
    table = Field()
    table.identify_all()
    table.do(ANA, Leverage(vulnerability="brittle", way="advantage"))
    table.do(ANA, Leverage(vulnerability="Rig: Timid", way="advantage"))
    assert "rest of the battle" in table.refusal(ANA, Leverage(vulnerability="Timid", way="difficulty"))
    assert "Social" in table.refusal(ANA, Leverage(vulnerability="Mutinous", way="advantage"))
    table.roll(1)
    assert (table.most()["Inflict Damage"], table.most()["Critical"]) == (2, 1)


def test_leverage_for_difficulty_must_come_before_the_dice():
    table = Field()
    table.identify_all()
    table.roll(4, unit="Rig")
    table.do(ANA, Leverage(vulnerability="Timid", way="difficulty"))
    assert table.most("Rig")["Critical"] == 1
    table.spend(unit="Rig")
    table.next()
    table.roll(4, unit="Rig")
    assert "6 for attack" in table.refusal(GM, Spend(basket=["Critical"]))


def test_boarders_reach_systems_and_operators():
    table = Field({"durability": 6})
    assert "not aboard" in table.refusal(ANA, Declare(pool="primary", aim="guns"))
    table.do(GM, Board(unit="Marines", rig="Rig"))
    table.roll(4, aim="guns", auto=True)
    assert (table["units.Rig.systems.guns"], table["units.Rig.injuries"]) == (2, 9)
    table.roll(2, "secondary", "Rig")
    assert "3 for attack" in table.refusal(GM, Spend(basket=["Inflict Damage"]))
    table.spend("Mend System", unit="Rig")
    table.next()
    table.roll(1, aim="operators", auto=True)
    assert (table["units.Rig.systems.guns"], table["units.Rig.complication"]) == (1, 1)


def test_control_changes_hands():
    table = Field()
    table.do(ANA, HandOver(unit="Marines", player=BEN))
    assert table.mail.public[0][1].pings == [BEN]
    assert (table.labels(ANA), table.labels(BEN)) == ([], ["Marines: roll", "Marines: hand over"])
    assert "do not control" in table.refusal(ANA, HandOver(unit="Marines", player=ANA))


@pytest.mark.parametrize(
    ("deed", "lent", "said", "left"),
    [
        ("attack", None, "4 + 1 Enhancement against difficulty 3: success", 8),
        ("attack", "Marines", "4 + 3 Enhancement against difficulty 1: success", 6),
        ("social", None, "difficulty 2: success", 9),
        ("outwit", None, "difficulty 6: failure", 9),
    ],
)
def test_individuals(deed, lent, said, left):
    table = Field({"durability": 3, "intellect": 3}, power=4)
    table.do(GM, Enlist(name="Ada", player=BEN, lent=lent))
    action = Act(deed=deed, target="Rig", dice=2, enhancement=1)
    assert said in table.do(BEN, action, [10, 10])
    assert table["units.Rig.injuries"] == left
    assert "has acted" in table.refusal(BEN, action)


def test_forgetting_a_player():
    table = Field()
    table.do(GM, End())
    replaced = table.state.units["Marines"].vulnerabilities[0].name
    table.do(ANA, AddVulnerability(unit="Marines", name="Own words", area="speed", replaces=replaced))
    state = table.campaign.copy(GAME.rules)
    GAME.rules.forget(state, ANA)
    marines = state.units["Marines"]
    assert (marines.player, marines.vulnerabilities[-1].name, marines.vulnerabilities[-1].author) == (
        None,
        "Weakness",
        None,
    )


def test_joining_and_withdrawing():
    table = Field()
    table.do(GM, Create(name="Guards"))
    table.do(GM, Join(unit="guards"))
    assert "Rig or Guards" in table.refusal(ANA, Declare(pool="primary"))
    table.roll(4, target="Rig")
    assert "first divide" in table.refusal(GM, Withdraw(unit="Rig"))
    assert "Still to act" in table.refusal(GM, NextRound())
    table["units.Rig.injuries"] = 0
    assert list(table.most()) == ["Evasive Maneuvers"]


def test_the_select_offers_only_what_is_left():
    table = Field()
    table.roll(4)
    decision = next(each for each in table.campaign.decisions if each.label == "Marines: divide hits")
    step = walk(decision, []).next
    critical = next(each for each in step.options if each.label == "Critical")
    assert critical.detail.startswith("Costs 4 ")
    assert [each.label for each in walk(decision, [step.mark(critical)]).next.options] == ["Inflict Damage", "Finish"]


@pytest.mark.parametrize("batch", range(10))
def test_random_battles_stay_in_range_and_end(batch):
    for seed in range(20 * batch, 20 * batch + 20):
        table = Tabletop(GAME, seed)
        table.checking, rng = seed % 50 == 0, table.rng
        for name, player in {"*Rig*": None, "@Marines": ANA, "O'Neil's": rng.choice([None, BEN])}.items():
            typed = {area: rng.randint(1, 3) for area in AREAS} | {"most_injuries": rng.randint(1, 5), "defense": 1}
            how = {"preset": rng.choice(list(PRESETS)), "best": rng.choice(KINDS), "rig": name == "*Rig*"}
            table.do(GM, Create(name=name, player=player, typed=typed, **how))
        table.do(GM, Start(title="Ford"))
        table.do(GM, Board(unit="@Marines", rig=rng.choice(["*Rig*", None])))
        table.do(GM, Enlist(name="Ada", player=BEN, aboard="*Rig*"))
        for _ in range(1000):
            if not table.state.battle:
                break
            assert any(each.waits for each in table.campaign.decisions)
            table.random_move(lambda each: each.label != "Direct the battle")
            for unit in table.state.units.values():
                assert 0 <= unit.injuries <= unit.most_injuries
                assert all(
                    0 <= n <= MOST_LEVELS for n in (unit.part.complication, unit.part.visuals, unit.part.evasion)
                )
                assert all(0 <= damage <= 3 for damage in unit.part.systems.values())
        assert not table.state.battle


def test_a_gm_directs_a_battle_by_buttons():
    table = Field()
    table.do(GM, Create(name="Guards"))
    table.decide(GM, "Direct the battle", "Bring in a unit", "Guards")
    table.decide(GM, "Direct the battle", "Boarding", "Marines boards Rig")
    table.roll(4, target="Rig", aim="guns")
    with pytest.raises(KeyError, match="Rig"):
        table.decide(GM, "Direct the battle", "Withdraw a unit", "Rig")
    table.decide(GM, "Direct the battle", "Withdraw a unit", "Guards")
    table.decide(GM, "Direct the battle", "Skip ahead", "Go on")
    assert (table["battle.round"], table.state.battle.units) == (2, ["Marines", "Rig"])
    table.decide(GM, "Direct the battle", "End the battle", "End it")
    assert not table.state.battle
