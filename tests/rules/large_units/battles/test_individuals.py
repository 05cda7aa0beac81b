"""One person against a unit."""

import pytest

from rules.core.decisions import mark
from rules.large_units.battles.individuals import Act, Enlist, Leave
from tests.rules.large_units.field import Field
from tests.support.tabletop import ANA, BEN, GM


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


def test_an_individual_leaves_when_their_player_or_a_gm_says_so():
    table = Field()
    for name, player in {"Ada": BEN, "Spy": None}.items():
        table.do(GM, Enlist(name=name, player=player))
    assert "not your character" in table.refusal(ANA, Leave(who="Ada"))
    assert "Ada leaves Ford" in table.decide(BEN, "Ada: leave", "Leave the battle")
    table.decide(GM, "Direct the battle", "Withdraw an individual", "Spy")
    assert (table.state.battle.individuals, table.labels(BEN)) == ({}, [])


def test_boarding_by_button_keeps_an_individuals_advantage():
    table = Field()
    table.decide(GM, "Direct the battle", "Add an individual", "ben", written={"name": "Ada", "advantage": "3"})
    table.decide(GM, "Direct the battle", "Change an individual", "Ada", written={"aboard": mark("Rig")})
    ada = table.state.battle.individuals["Ada"]
    assert (ada.player, ada.advantage, ada.aboard) == (BEN, 3, "Rig")
