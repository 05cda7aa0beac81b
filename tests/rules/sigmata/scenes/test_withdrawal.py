"""Withdrawing from a scene, and fleeing the death squads."""

import pytest

from rules.sigmata.scenes.starting import Start
from rules.sigmata.scenes.ten_danger_and_reboots import AcceptOutcome, RuleOnFate
from rules.sigmata.scenes.withdrawal import Withdraw
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.votes.open_votes import Vote
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, CAL, GM


@pytest.mark.parametrize("step", ["off", "surge", "up", "dirty", "jammed", "down"])
def test_withdrawal_is_clean_unless_the_signal_is_down(step):
    table = Sigmata().combat()
    table["scene.signal"], table["characters.Wren.fatigue"] = step, 7
    table.do(GM, Withdraw())
    assert (table["scene.outcome"], table.state.mission.failed, table.of("Wren", "fatigue")) == ("withdrawn", True, 2)
    assert [(each.kind, each.death_squad) for each in table.state.drafts] == [("evasion", True)] * (step == "down")


def test_withdrawal_takes_a_majority_and_a_tie_goes_to_the_gm():
    table = Sigmata().combat()
    table.do(ANA, Withdraw())
    assert "no character in" in table.refusal(CAL, Withdraw())
    assert "a GM decides" in table.decide(BEN, "Withdraw?", "Stay")
    assert table["scene.outcome"] == "open"
    table.decide(BEN, "Change my vote (Withdraw?)", "Withdraw")
    assert (table["scene.outcome"], table.state.ballots) == ("withdrawn", {})


def test_a_vote_to_withdraw_lapses_with_its_round():
    table = Sigmata().combat()
    table.do(ANA, Withdraw())
    poll = next(iter(table.state.ballots))
    table.next_round()
    assert "not open" in table.refusal(BEN, Vote(poll=poll, choice="Withdraw"))
    table.do(BEN, Withdraw())
    assert table["scene.outcome"] == "open"


def test_whoever_withdraws_at_10_must_reboot_or_go_down():
    table = Sigmata(wren={"trainings": []}).combat().danger(Bl3nd3r=10, Wren=10)
    table.do(GM, Withdraw())
    table.decide(ANA, "Bl3nd3r: reboot", "Reboot")
    table.do(GM, RuleOnFate(lost=True))
    assert [each.handle for each in table.state.active] == ["Bl3nd3r"]


def test_a_flight_from_death_squads_goes_on_when_someone_falls():
    table = Sigmata(wren={"trainings": []}).combat()
    table["scene.signal"] = "down"
    table.do(GM, Withdraw())
    table.do(GM, Start())
    assert "no withdrawing" in table.refusal(GM, Withdraw())
    assert "cannot be ignited" in table.refusal(ANA, Ignite())
    table.danger(Wren=10).next_round()
    table.do(BEN, AcceptOutcome())
    table.do(GM, RuleOnFate(lost=True))
    assert (table["scene.outcome"], table.state.running[0].cast) == ("open", ["Bl3nd3r"])
