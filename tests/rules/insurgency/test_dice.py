"""d100 tests."""

import pytest

from rules.insurgency.dice import Result, target_of


@pytest.mark.parametrize(
    ("roll", "target", "said", "margin"),
    [
        (50, 50, "success", 50),
        (51, 50, "failure", 1),
        (33, 50, "critical success", 33),
        (88, 50, "critical failure", 38),
        (0, -20, "critical success", 0),
        (99, 120, "critical failure", 0),
    ],
)
def test_percentile(roll, target, said, margin):
    assert (str(Result(roll, target)), Result(roll, target).margin) == (said, margin)


def test_modifiers_stop_at_sixty():
    assert (target_of(20, 70), target_of(80, -90)) == (80, 20)
