"""The moves, against the book."""

from fractions import Fraction

import pytest

from rules.table.seats import Leave
from rules.the_signal.chapters.development import Develop
from rules.the_signal.characters.creation_and_editing import Edit
from rules.the_signal.harm.marking_rest_and_death import MarkHarm
from rules.the_signal.loyalties.noticing import OfferNotice
from rules.the_signal.rolls.assisting import Assist
from rules.the_signal.rolls.calls import CallForRoll
from rules.the_signal.rolls.questions_and_choices import Pick
from rules.the_signal.rolls.rolling import MakeMove, Retotal
from rules.the_signal.rolls.tiers import chances
from tests.support.tabletop import ANA, BEN, CAL, GM
from tests.support.the_signal import Signal

# For 6−, 7–9 and 10+: picks, Exposure, harm, and whether the GM is left something to say.
BOOK = {
    "investigate": [(1, 0, "none", True), (1, 0, "none", False), (3, 0, "none", False)],
    "read": [(1, 0, "none", True), (1, 0, "none", False), (3, 0, "none", False)],
    "work": [(1, 1, "none", False), (1, 0, "none", False), (2, 0, "none", False)],
    "tradecraft": [(0, 0, "none", True), (0, 0, "none", True), (0, 0, "none", False)],
    "rough": [(0, 0, "shaken", True), (1, 0, "none", False), (2, 0, "none", False)],
    "pressure": [(0, 0, "none", True), (0, 0, "none", True), (0, 0, "none", False)],
    "steady": [(1, 1, "none", False), (1, 0, "none", False), (0, 0, "none", False)],
}


@pytest.mark.parametrize("move", BOOK)
@pytest.mark.parametrize(("total", "tier"), [(6, 0), (7, 1), (9, 1), (10, 2)])
def test_every_move_at_every_edge(move, total, tier):
    table = Signal()
    table.roll(move, total)
    if total in (6, 9):
        assert (table.of("Ilse", "exposure"), table.of("Ilse", "harm"), table.state.questions) == (0, "none", [])
        table.decide(ANA, "Take the result")
    choice = next((each for each in table.campaign.decisions_for(ANA) if each.waits), None)
    picks = len(choice.default().picks) if choice else 0
    left_open = "Answer Ilse" in table.labels(GM)
    assert (picks, table.of("Ilse", "exposure"), table.of("Ilse", "harm"), left_open) == BOOK[move][tier]


@pytest.mark.parametrize(("move", "listed"), [("investigate", 6 + 1), ("read", 5 + 1), ("work", 4), ("rough", 4)])
def test_each_list_is_as_long_as_the_books_and_questions_may_be_ones_own(move, listed):
    table = Signal()
    table.roll(move, 7)
    assert len(table.options(ANA, table.labels(ANA)[0])) == listed


def test_tags_count_once_each_and_two_at_most():
    table = Signal()
    assert "Total 5" in table.roll("pressure", 4, tags=["code clerk", "CODE  CLERK"])
    table["house.development"] = "at-once"
    table.downtime().do(ANA, Develop(tag="Third"))
    table.chapter()
    assert "Total 4" in table.roll("pressure", 2, tags=["Code clerk", "Sharp eyes", "Third"])


def test_harm_counts_only_when_there_is_some_and_it_bears():
    table = Signal()
    assert "unharmed" in table.refusal(ANA, MakeMove(move="read", harm=True))
    table.set("Ilse", harm="hurt")
    assert "Total 8" in table.roll("read", 8)
    assert "Total 7" in table.roll("read", 8, harm=True)


def test_listening_keeps_the_best_two_and_exposure_stops_at_six():
    table = Signal().set("Ilse", exposure=5)
    assert "5 6 (1 dropped)\nTotal 11" in table.roll("read", [5, 1, 6], listen=True)
    assert table.of("Ilse", "exposure") == 6
    table.roll("work", [1, 1, 1], listen=True)
    assert table.of("Ilse", "exposure") == 6


def test_questions_go_to_the_gm_and_block_nothing():
    table = Signal()
    table.roll("investigate", 10)
    table.roll("tradecraft", 12)
    table.decide(ANA, "Ilse: ask 3 questions", "Who got here first?", "Ask in my own words", written={"2": "Why?"})
    assert "Ilse: ask 1 question" in table.labels(ANA)
    assert "1 choice" in table.refusal(ANA, Pick(roll=table.state.rolls[0].id, picks=["One?", "Two?"]))
    table.decide(GM, "Answer Ilse", "Tell only Ilse", written={"text": "The porter."})
    assert "Why?" in table.told(ANA)
    assert "The porter" in table.told(ANA)
    assert "porter" not in table.told()


@pytest.mark.parametrize(
    ("cost", "exposure", "harm"), [("Mark Exposure", 2, "none"), ("Mark Shaken", 1, "shaken"), ("Freeze", 1, "none")]
)
def test_a_missed_hold_steady_marks_exposure_and_one_more_cost(cost, exposure, harm):
    table = Signal()
    table.roll("steady", 4)
    table.decide(ANA, "Ilse: choose 1", cost)
    assert (table.of("Ilse", "exposure"), table.of("Ilse", "harm")) == (exposure, harm)
    assert ("Answer Ilse" in table.labels(GM)) == (cost == "Freeze")


def test_shaken_is_not_offered_to_the_harmed_and_the_default_costs_nothing():
    table = Signal().set("Ilse", harm="shaken")
    table.roll("steady", 8)
    assert table.options(ANA, "Ilse: choose 1") == ["Freeze", "Mark Exposure"]
    assert table.decision(ANA, "Ilse: choose 1").default().picks == ["Freeze"]


def test_one_assist_counts_for_one_roll_and_shares_the_result_but_not_the_listening():
    table = Signal()
    table.do(BEN, Assist(character="ilse"))
    assert "only one Assist" in table.refusal(CAL, Assist(character="Ilse"))
    assert "someone else" in table.refusal(ANA, Assist(character="Ilse"))
    assert "Total 5" in table.roll("work", [2, 2, 1], listen=True)
    assert (table.of("Ilse", "exposure"), table.of("Marek", "exposure")) == (2, 1)
    assert "Total 4" in table.roll("rough", 4)
    assert table.of("Marek", "harm") == "none"


def test_a_helper_takes_the_harm_and_picks_their_own_cost():
    table = Signal()
    table.do(BEN, Assist(character="Ilse"))
    table.roll("steady", 7)
    table.decide(BEN, "Marek: choose 1", "Mark Shaken")
    table.do(BEN, Assist(character="Ilse"))
    table.roll("rough", 3)
    assert (table.of("Ilse", "harm"), table.of("Marek", "harm")) == ("shaken", "hurt")


@pytest.mark.parametrize("dice", [6, 9])
def test_an_assist_lifts_a_waiting_roll(dice):
    table = Signal()
    table.roll("work", dice)
    assert f"Total {dice + 1}" in table.do(BEN, Assist(character="Ilse"))
    assert "Take the result" not in table.labels(ANA)
    assert (table["trust"], table.of("Ilse", "exposure")) == (2, 0)


def test_a_retotal_keeps_the_dice_and_applies_the_lower_result_once():
    table = Signal(trust=0).set("Ilse", harm="shaken")
    table.roll("work", 5, tags=["Code clerk", "Sharp eyes"])
    assert "Total 6" in table.do(GM, Retotal(who="Ilse", strike="sharp eyes"), [])
    assert "Total 5" in table.do(GM, Retotal(who="Ilse", harm=True), [])
    assert table.of("Ilse", "exposure") == 1
    assert "already counts" in table.refusal(GM, Retotal(who="Ilse", harm=True))


def test_a_retotal_replaces_what_the_gm_was_asked():
    table = Signal(trust=0)
    table.roll("tradecraft", 6, tags=["Code clerk"])
    table.do(GM, Retotal(who="Ilse", strike="Code clerk"))
    assert [each.text for each in table.state.questions] == ["Caught, compromised, or worse?"]


def test_a_retotal_to_nine_waits_for_trust_and_gives_no_second_helping():
    table = Signal()
    table.roll("work", 9, tags=["Code clerk"])
    table.decide(ANA, "Ilse: choose 2", "Its source", "Its other listeners")
    table.do(GM, Retotal(who="Ilse", strike="Code clerk"))
    table.decide(ANA, "Propose Trust")
    table.decide(GM, "Spend Trust")
    assert not any(each.waits for each in table.campaign.decisions_for(ANA))


def test_a_called_roll_takes_one_press_and_lets_the_broken_roll():
    table = Signal()
    table.do(GM, MarkHarm(who="Ilse", severe=True))
    table.do(GM, MarkHarm(who="Ilse", severe=True))
    assert "Broken" in table.refusal(ANA, MakeMove(move="steady"))
    assert "Broken" in table.refusal(ANA, Assist(character="Marek"))
    table.do(GM, CallForRoll(who="Ilse", move="steady", tags=["Code clerk", "Sharp eyes"], harm=True))
    assert "Total 11" in table.decide(ANA, "Roll Hold Steady", dice=[5, 5])
    assert "Roll Hold Steady" not in table.labels(ANA)


def test_a_roll_to_notice_looks_like_any_other():
    offered, plain = Signal(), Signal()
    offered.do(GM, OfferNotice(characters=["Ilse", "Marek"], text="The drawer is ajar."))
    assert not offered.told()
    assert offered.roll("investigate", 8) == plain.roll("investigate", 8)
    assert "ajar" in offered.told(GM)
    assert "Look closer" not in offered.labels(ANA)
    assert "Look closer" in offered.labels(BEN)


@pytest.mark.parametrize("total", [5, 6])
def test_neglected_rolls_and_questions_do_not_pile_up(total):
    table = Signal()
    for _ in range(25):
        table.roll("investigate", total)
    assert (len(table.state.rolls), len(table.state.questions)) == (6, 12)


def test_odds():
    assert list(chances(0, listen=False).values()) == [Fraction(n, 36) for n in (6, 15, 15)]
    assert list(chances(2, listen=False).values()) == [Fraction(n, 36) for n in (15, 15, 6)]
    assert list(chances(0, listen=True).values()) == [Fraction(n, 216) for n in (77, 97, 42)]


def test_a_called_roll_outlasts_a_reworded_tag_and_is_not_replaced_in_silence():
    table = Signal()
    table.do(GM, CallForRoll(who="Ilse", move="read"))
    said = table.do(GM, CallForRoll(who="Ilse", move="steady", tags=["Code clerk", "Sharp eyes"]))
    assert "replaces the call to roll Read a Person" in said
    table.do(ANA, Edit(languages={}, story="", tags=["Typist", "Sharp eyes"]))
    assert "Total 11" in table.decide(ANA, "Roll Hold Steady", dice=[5, 5])


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ({"text": "A woman.", "2": "The wiring."}, "• Who?\n> A woman.\n\n• What?\n> The wiring.\n\n• Why?"),
        ({"text": "Nobody knows."}, "• Who?\n• What?\n• Why?\n> Nobody knows."),
    ],
)
def test_a_gm_answers_questions_one_by_one_or_all_at_once(written, told):
    table = Signal()
    table.roll("investigate", 10)
    table.decide(ANA, "Ilse: ask 3 questions", "Ask in my own words", written={"1": "Who?", "2": "What?", "3": "Why?"})
    table.decide(GM, "Answer Ilse", "Tell the table", written=written)
    assert table.told().endswith(told)


@pytest.mark.parametrize(("tags", "total"), [(None, 7), (["Sharp eyes"], 6), ([], 5)])
def test_a_called_roll_keeps_its_tags_unless_the_player_gives_others(tags, total):
    table = Signal(trust=0)
    table.do(GM, CallForRoll(who="Ilse", move="rough", tags=["Code clerk", "Sharp eyes"]))
    assert f"Total {total}" in table.roll("rough", 5, tags=tags)


def test_a_called_rolls_form_opens_with_its_tags_ticked():
    table = Signal(trust=0)
    table.do(GM, CallForRoll(who="Ilse", move="rough", tags=["Code clerk"]))
    assert "Total 6" in table.decide(ANA, "Change tags or Listen", written={}, dice=[2, 3])


def test_a_move_is_one_form():
    table = Signal(trust=0)
    listen = "Listen: keep two dice of three, for 1 Exposure"
    told = table.decide(
        ANA, "Make a move", "Tradecraft", "Sharp eyes", listen, written={"text": "I slip in"}, dice=[1, 4, 5]
    )
    assert "I slip in" in told
    assert "Total 10" in told
    assert table.of("Ilse", "exposure") == 1


def test_nobody_waits_to_answer_a_player_who_has_left():
    table = Signal(trust=0)
    table.roll("tradecraft", 3)
    assert "Answer Ilse" in table.labels(GM)
    table.do(ANA, Leave())
    assert "Answer Ilse" not in table.labels(GM)


def test_a_broken_character_is_not_told_to_make_a_move():
    table = Signal().chapter().set("Ilse", harm="broken")
    assert not any(each.suggests for each in table.campaign.decisions_for(ANA))
    assert table.campaign.decisions_for(BEN)[0].label == "Make a move"
