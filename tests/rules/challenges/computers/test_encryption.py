"""Computing and encryption."""

import pytest

from rules.challenges.computers.computing import CountPrograms
from rules.challenges.computers.encryption import Decrypt, compute_time
from rules.challenges.dangers.underwater_attacks import UnderwaterAttack
from tests.rules.challenges.crew import Crew


def test_computing_and_underwater():
    assert [CountPrograms(computer=4, software=n).answer().split("4 ")[-1] for n in (5, 4, 3, 2)] == [
        "cannot run it.",
        "runs 1 at once.",
        "runs 10 at once.",
        "runs 100 at once.",
    ]
    assert "2 damage" in UnderwaterAttack(damage=12, meters=2).answer()
    assert " 0 damage" in UnderwaterAttack(damage=12, meters=3).answer()


@pytest.mark.parametrize(("exploits", "time"), [(0, "2 years"), (3, "4.8 hours")])
def test_marco_breaks_pro_encryption(exploits, time):
    table = Crew()
    table.open(Decrypt, quality="pro", computer=5, exploits=exploits)
    assert f"broken in {time}" in table.roll(4)
    table.open(Decrypt, quality="pro", computer=5, exploits=exploits)
    assert "nowhere" in table.roll(3)


def test_the_ends_of_the_encryption_table():
    assert [compute_time("ultimate", 1, 0), compute_time("basic", 1, 1)] == ["1000 years", "30 days"]
    assert compute_time("basic", 5, 9) == "12 minutes"
