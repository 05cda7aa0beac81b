"""The Trust pool."""

import pytest

from rules.the_signal.trust.gains_and_losses import ChangeTrust
from rules.the_signal.trust.spending import Agree, Propose, TakeResult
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
    assert take.timing.lapses == 12 * 3600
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


def test_a_waiting_roll_shows_what_a_token_would_buy():
    said = Signal().roll("investigate", 9)
    assert "As it is, 7–9: One question" in said
    assert "With a Trust token, 10+: Three questions" in said


def test_buttons_name_their_roll_while_several_wait():
    table = Signal()
    table.roll("work", 6)
    table.roll("rough", 6, BEN)
    table.decide(CAL, "Propose Trust (Marek: Get Rough, 6)")
    table.decide(GM, "Spend Trust (Marek: Get Rough, 6)")
    table.decide(ANA, "Take the result")
    assert (table.of("Marek", "harm"), table.of("Ilse", "exposure")) == ("none", 1)
