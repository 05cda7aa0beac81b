"""Harm, death and Exposure."""

import pytest

from rules.core.errors import RuleError
from rules.the_signal.exposure import MarkExposure, SetRevelation
from rules.the_signal.harm.marking_rest_and_death import Die, MarkHarm, Rest
from rules.the_signal.loyalties.consent import AskDeath
from tests.support.tabletop import ANA, BEN, GM
from tests.support.the_signal import Signal


def test_harm_moves_a_step_or_two_and_rest_clears_only_shaken():
    table = Signal()
    table.do(GM, MarkHarm(who="Ilse"))
    table.do(ANA, Rest())
    assert table.of("Ilse", "harm") == "none"
    table.do(GM, MarkHarm(who="Ilse", severe=True))
    assert table.of("Ilse", "harm") == "hurt"
    assert "only Shaken" in table.refusal(ANA, Rest())
    assert "not your character" in table.refusal(BEN, Rest(who="Ilse"))


def test_nobody_dies_without_their_players_agreement():
    table = Signal().set("Ilse", harm="hurt")
    assert "not Broken" in table.refusal(ANA, Die())
    table.do(GM, MarkHarm(who="Ilse", severe=True))
    assert "not your character" in table.refusal(GM, Die(who="Ilse"))
    with pytest.raises(RuleError, match="not a value"):
        table.set("Ilse", status="dead")
    table.do(GM, AskDeath(who="Ilse"))
    asked = table.decision(ANA, "Agree or decline")
    assert asked.consent
    table.do(ANA, asked.default())
    assert table.of("Ilse", "status") == "active"
    table.decide(ANA, "Choose death", "Die")
    table.do(GM, AskDeath(who="Marek"))
    table.decide(BEN, "Agree or decline", "Agree", "Die")
    assert (table.of("Ilse", "status"), table.of("Marek", "status")) == ("dead", "dead")


def test_each_revelation_is_sent_once_to_whoever_reaches_it_by_any_route():
    table = Signal()
    table.do(GM, SetRevelation(level=1, text="A hum."))
    table.do(GM, SetRevelation(level=2, text="Your name."))
    table.do(GM, MarkExposure(who="Ilse", amount=3))
    assert "A hum" in table.told(ANA)
    assert "Your name" in table.told(ANA)
    assert "hum" not in table.told() + table.told(BEN)
    table.set("Marek", exposure=1)
    assert "A hum" in table.told(BEN)
    assert not table.told(ANA)
    table.do(GM, SetRevelation(level=3, text="Written late."))
    assert "Written late" in table.told(ANA)
