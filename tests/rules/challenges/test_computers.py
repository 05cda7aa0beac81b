"""Computing, encryption and hacking."""

import pytest

from rules.challenges.rolling import Close
from rules.challenges.surroundings import Resist, Trace, Unlock, programs, underwater
from rules.challenges.tasks.computers import Decrypt, Hack, compute_time
from tests.rules.challenges.crew import Crew, hackers
from tests.support.tabletop import ANA, GM


def test_computing_and_underwater():
    assert [programs(4, n).split("4 ")[-1] for n in (5, 4, 3, 2)] == [
        "cannot run it.",
        "runs 1 at once.",
        "runs 10 at once.",
        "runs 100 at once.",
    ]
    assert "2 damage" in underwater(12, 2)
    assert " 0 damage" in underwater(12, 3)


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


def test_joann_is_traced_along_her_chain():
    table, against = hackers(), {"machine": "Vault", "hacker": "Jo"}
    assert "private network" in table.refusal(ANA, Hack(machine="Vault"))
    assert "no access" in table.refusal(ANA, Hack(machine="Vault", chain=["Relay"]))
    assert "TN 10" in table.open(Hack, machine="relay")
    table.roll(10)
    assert "none → user" in table.roll(4)
    table.open(Hack, machine="Vault", chain=["Relay"])
    assert "Tally 4 of 10" in table.roll(6, 9)
    assert "none left" in table.refusal(GM, Trace(**against))
    assert "alerted" in table.roll(1, 9)
    assert "region of Relay" in table.do(GM, Trace(**against), [4])
    table.do(GM, Resist(**against))
    assert "locks Jo out" in table.roll(7, 7, 9)  # 15 only ties with the administrator
    assert "Jo's own machine" in table.do(GM, Trace(**against), [4])
    assert "locked Jo out" in table.refusal(ANA, Hack(machine="Vault", physical=True))
    table.do(GM, Unlock(**against))
    table.do(ANA, Hack(machine="Vault", physical=True))


def test_root_access_and_a_failed_elevation():
    table = hackers()
    table.open(Hack, machine="Relay")
    table.roll(10)
    assert "none → root" in table.roll(9)
    table["challenges.machines.Relay.Jo.access"] = "user"
    assert "already has user" in table.refusal(ANA, Hack(machine="Relay"))
    for _ in range(3):  # giving up brings no tries back
        table.do(ANA, Hack(machine="Relay", goal="root"))
        table.roll(10)
        if table.state.tasks:
            table.do(ANA, Close())
    assert table["challenges.machines.Relay.Jo.locked"]
