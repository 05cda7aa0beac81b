"""Making units, and who controls them."""

from cogs.large_units import GAME
from rules.large_units.battles.rounds import End, Start
from rules.large_units.units.control import HandOver
from rules.large_units.units.creation import PRESETS, Create
from rules.large_units.units.vulnerabilities import AddVulnerability
from tests.rules.large_units.field import Field
from tests.support.tabletop import ANA, BEN, GM, Tabletop


def test_presets():
    table = Tabletop(GAME)
    for preset in PRESETS:
        table.do(GM, Create(name=preset, preset=preset, best="maneuver", worst="attack"))
    units = table.state.units.values()
    assert [(u.primary, u.secondary, u.desperation) for u in units] == [(6, 4, 3), (8, 6, 4), (10, 8, 5), (12, 10, 6)]
    assert (table["units.minor.speed"], table.state.units["minor"].good) == (2, ["assess", "reinforce"])
    assert "from 1 to 8" in table.refusal(GM, Create(name="X", desperation=9))
    assert "name of another unit" in table.refusal(GM, Create(name=" MINOR"))
    assert "two sides" in table.refusal(GM, Start(title="Drill"))


def test_control_changes_hands():
    table = Field()
    table.do(ANA, HandOver(unit="Marines", player=BEN))
    assert table.messages.public[0][1].pings == [BEN]
    assert table.labels(ANA) == []
    assert table.labels(BEN) == ["Marines: roll", "Marines: hand over", "Hand on a unit"]
    assert "do not control" in table.refusal(ANA, HandOver(unit="Marines", player=ANA))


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
