"""Identifying vulnerabilities, and leveraging them."""

from cogs.large_units import GAME
from rules.large_units.tricks.buying_menu import Spend
from rules.large_units.units.creation import Create
from rules.large_units.units.vulnerabilities import AddVulnerability, Leverage
from rules.table.seats import Leave
from tests.rules.large_units.field import Field
from tests.support.tabletop import ANA, BEN, GM, Tabletop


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
    assert "6 for attack" in table.refusal(GM, Spend(tricks=["Critical"]))


def test_a_player_who_has_left_is_told_no_more_vulnerabilities():
    table = Tabletop(GAME)
    table.do(GM, Create(name="Marines", player=ANA))
    table.do(ANA, Leave())
    table.do(GM, AddVulnerability(unit="Marines", name="Target-Rich"))
    assert ANA not in [row.person_id for row in table.messages.rows]


def test_a_player_replaces_one_by_button_once_the_list_is_full():
    table = Tabletop(GAME)
    table.do(GM, Create(name="Marines", player=ANA, desperation=1))
    table.decide(ANA, "Marines: name a vulnerability", written={"name": "Speaking Tubes"})
    table.decide(ANA, "Marines: replace a vulnerability", "Speaking Tubes", written={"name": "Target-Rich"})
    assert table["units.Marines.vulnerabilities"] == "Target-Rich (durability)"
