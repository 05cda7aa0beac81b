"""One person against a unit."""

import pytest

from rules.large_units.individuals import Act, Enlist
from tests.rules.large_units.field import Field
from tests.support.tabletop import BEN, GM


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
