"""Trust, harm, death and Exposure."""

import pytest

from rules.core.errors import RuleError
from rules.table.seats import Kick
from rules.the_signal.consent import AskConsent, AskDeath, Die
from rules.the_signal.tracks import MarkExposure, MarkHarm, Rest, SetRevelation
from rules.the_signal.trust import Agree, ChangeTrust, Propose, TakeResult
from tests.support.tabletop import ANA, BEN, CAL, GM
from tests.support.the_signal import Signal


@pytest.mark.parametrize("total", range(2, 13))
@pytest.mark.parametrize("trust", [0, 1])
def test_a_roll_waits_only_when_a_token_would_change_its_tier(total, trust):
    table = Signal(trust=trust)
    table.roll("pressure", total)
    assert ("Take the result" in table.labels(ANA)) == (trust == 1 and total in (6, 9))


def test_one_player_proposes_and_another_agrees():
    table = Signal()
    table.roll("work", 6)
    assert "Nobody has proposed" in table.refusal(BEN, Agree())
    assert "A player proposes" in table.refusal(GM, Propose())
    assert "Only Ilse's player" in table.refusal(BEN, TakeResult())
    table.do(BEN, Propose())
    assert "someone else must agree" in table.refusal(BEN, Agree())
    assert "Total 7" in table.do(CAL, Agree())
    assert (table["trust"], table.of("Ilse", "exposure")) == (1, 0)
    assert "No such roll" in table.refusal(BEN, Propose())


def test_the_offer_lapses_after_twelve_hours_without_spending():
    table = Signal()
    table.roll("work", 6)
    table.do(ANA, Propose())
    take = table.decision(ANA, "Take the result")
    assert take.lapses == 12 * 3600
    table.do(ANA, take.default())
    assert (table["trust"], table.of("Ilse", "exposure")) == (2, 1)


def test_when_the_last_token_goes_other_waiting_rolls_stand():
    table = Signal(trust=1)
    table.roll("work", 6)
    table.roll("work", 6, BEN)
    assert "Ilse or Marek" in table.refusal(CAL, Propose())
    table.do(CAL, Propose(character="Ilse"))
    table.do(GM, Agree())
    assert (table["trust"], table.of("Ilse", "exposure"), table.of("Marek", "exposure")) == (0, 0, 1)


def test_a_change_is_public_and_its_reason_private():
    table = Signal(trust=0)
    assert "empty" in table.refusal(GM, ChangeTrust(gain=False))
    assert "Only a GM" in table.refusal(ANA, ChangeTrust(gain=True))
    table.do(GM, ChangeTrust(gain=True, reason="Marek confessed"))
    assert "0 → 1" in table.told()
    assert "confessed" not in table.told()
    assert "confessed" in table.told(GM)
    table["house.awards"] = "anyone"
    table.do(ANA, ChangeTrust(gain=True))
    assert "Only a GM" in table.refusal(ANA, ChangeTrust(gain=False))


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


def test_play_does_not_wait_on_a_player_who_has_left():
    table = Signal()
    table.roll("work", 6)
    table.do(BEN, AskConsent(kind="conflict", character="Ilse", text="A fight"))
    table.do(GM, Kick(person=ANA))
    assert "Not agreed" in table.told(BEN)
    assert not any(each.waits or ANA in each.who for each in table.campaign.decisions)
