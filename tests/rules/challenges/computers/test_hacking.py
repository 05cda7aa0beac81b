"""Hacking and tracing."""

import pytest

from rules.challenges.computers.administrators_and_tracing import AddMachine, Respond
from rules.challenges.computers.hacking import Hack
from rules.challenges.rolls.open_challenges import Close
from tests.rules.challenges.crew import hackers
from tests.support.tabletop import ANA, GM


def test_joann_is_traced_along_her_chain():
    table, against = hackers(), {"machine": "Vault", "hacker": "Jo"}
    assert "private network" in table.refusal(ANA, Hack(machine="Vault"))
    assert "no access" in table.refusal(ANA, Hack(machine="Vault", chain=["Relay"]))
    assert "TN 10" in table.open(Hack, machine="relay")
    table.roll(10)
    assert "none → user" in table.roll(4)
    table.open(Hack, machine="Vault", chain=["Relay"])
    assert "Tally 4 of 10" in table.roll(6, 9)
    assert "none left" in table.refusal(GM, Respond(response="trace", **against))
    assert "alerted" in table.roll(1, 9)
    assert "region of Relay" in table.do(GM, Respond(response="trace", **against), [4])
    table.do(GM, Respond(response="oppose", **against))
    assert "locks Jo out" in table.roll(7, 7, 9)  # 15 only ties with the administrator
    assert "Jo's own machine" in table.do(GM, Respond(response="trace", **against), [4])
    assert "locked Jo out" in table.refusal(ANA, Hack(machine="Vault", physical=True))
    table.do(GM, Respond(response="unlock", **against))
    table.do(ANA, Hack(machine="Vault", physical=True))


def test_root_access_and_a_failed_elevation():
    table = hackers()
    table.open(Hack, machine="Relay")
    table.roll(10)
    assert "none → root" in table.roll(9)
    table["challenges.machines.Relay.Jo.access"] = "user"
    assert "already has user" in table.refusal(ANA, Hack(machine="Relay"))
    for _ in range(3):  # giving up brings no tries back
        table.do(ANA, Hack(machine="Relay", root=True))
        table.roll(10)
        if table.state.tasks:
            table.do(ANA, Close())
    assert table["challenges.machines.Relay.Jo.locked"]


@pytest.mark.parametrize(("security", "tn"), [("basic", 10), ("pro", 12), ("deluxe", 14), ("ultimate", 16)])
def test_security_sets_the_tn(security, tn):
    table = hackers()
    table.do(GM, AddMachine(name="Shop", security=security))
    assert f"against TN {tn}" in table.open(Hack, machine="Shop")
