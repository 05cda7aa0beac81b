"""Downtime and development."""

import pytest

from rules.the_signal.chapters.development import Develop
from rules.the_signal.chapters.downtime_actions import BeUseful, Cultivate, Dig, FileReport, Recover
from rules.the_signal.rolls.rolling import MakeMove
from tests.support.tabletop import ANA, BEN, GM
from tests.support.the_signal import Signal


@pytest.mark.parametrize(
    ("action", "field", "value"),
    [
        (Recover(cover="Skis"), "harm", "hurt"),
        (FileReport(cover="Skis"), "standing", 2),
        (BeUseful(cover="Skis", truth="For Moscow"), "favours", 2),
        (Cultivate(cover="Skis", contact="anton"), "contacts.Anton", "significant"),
        (Cultivate(cover="Skis", contact="Vera"), "contacts.Vera", "minor"),
        (Dig(cover="Skis", question="Who called?"), "took-downtime", True),
    ],
)
def test_one_downtime_action_under_a_cover(action, field, value):
    table = Signal().set("Ilse", harm="broken")
    assert "for downtime" in table.refusal(ANA, action)
    table.downtime().do(ANA, action)
    assert table.told() == "Ilse's downtime\n> Skis"
    assert table.of("Ilse", field) == value
    assert "has taken" in table.refusal(ANA, FileReport(cover="Again"))
    assert "Nobody rolls" in table.refusal(BEN, MakeMove(move="read"))
    table.chapter().downtime().do(ANA, FileReport(cover="Again"))


def test_development_is_once_a_chapter_with_approval_up_to_four_tags():
    table = Signal().downtime()
    table.do(ANA, Develop(tag="Lucky"))
    table.decide(GM, "Development: Ilse", "Decline")
    for tag in ("Haunted", "Armed"):
        table.do(ANA, Develop(tag=tag))
        table.decide(GM, "Development: Ilse", "Approve")
        assert "has developed" in table.refusal(ANA, Develop(tag="More"))
        table.downtime()
    assert "4 tags at most" in table.refusal(ANA, Develop(tag="More"))
    table.do(ANA, Develop(tag="Cipher chief", replaces="code clerk"))
    table.decide(GM, "Development: Ilse", "Approve")
    assert table.state.characters["Ilse"].tags == ["Cipher chief", "Sharp eyes", "Haunted", "Armed"]


def test_the_gm_can_tell_a_dig_from_other_questions_and_the_table_cannot():
    table = Signal()
    table.roll("tradecraft", 4)
    table.downtime().do(ANA, Dig(cover="Skis", question="Who called?"))
    answers = {each.label: each.audience.table for each in table.campaign.decisions_for(GM) if each.waits}
    assert answers == {"Answer Ilse": True, "Answer Ilse (Dig)": False}
