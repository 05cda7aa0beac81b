"""Pull Strings, Secret Loyalties and downtime."""

import pytest

from rules.the_signal.consent import AskConsent
from rules.the_signal.contacts import NameContact, SetContact
from rules.the_signal.development import Develop
from rules.the_signal.downtime import BeUseful, Cultivate, Dig, FileReport, Recover
from rules.the_signal.loyalties import Apply, Betray, DeclineLoyalty, GrantLoyalty, ReportOrders, SendOrders
from rules.the_signal.rolls import MakeMove
from rules.the_signal.strings import Announce, Grant, PullStrings
from rules.the_signal.trust import ChangeTrust
from tests.support.tabletop import ANA, BEN, CAL, GM
from tests.support.the_signal import Signal

FIRE = {"title": "The archive burns", "text": "Smoke."}


def rich():
    return Signal().mole().set("Ilse", standing=5, favours=5)


def pull(source="faction", size="minor", **options):
    return PullStrings(source=source, size=size, want="Burn it", **options)


@pytest.mark.parametrize(("size", "cost"), [("minor", 1), ("significant", 2), ("major", 3)])
@pytest.mark.parametrize(("clue", "extra"), [("", 0), ("A glove", 1)])
def test_costs(size, cost, clue, extra):
    table = rich()
    table.do(ANA, pull("the commission", size, clue=clue))
    assert (table.of("Ilse", "standing"), table.of("Ilse", "favours")) == (5 - cost - extra, 5)
    table.do(ANA, pull("faction", size, clue=clue))
    assert table.of("Ilse", "favours") == 5 - cost - extra
    table.decide(GM, "Request: Ilse", "Refuse", written={})
    assert table.of("Ilse", "standing") == 5


def test_a_request_must_be_paid_for_and_within_reach():
    table = rich()
    assert "costs 2 in Standing, and you have 1" in table.refusal(BEN, pull("commission", "significant"))
    assert "has a faction" in table.refusal(BEN, pull("faction"))
    assert "not someone you can ask" in table.refusal(BEN, pull("Anton"))
    assert "only Minor" in table.refusal(ANA, pull("anton", "significant"))
    assert "only Minor" in table.refusal(ANA, pull("anton", clue="A glove"))
    table.do(GM, SetContact(who="Ilse", name="ANTON", reach="significant"))
    assert "only Significant" in table.refusal(ANA, pull("anton", "major"))
    table.do(ANA, pull("anton", clue="A glove"))
    assert table.of("Ilse", "favours") == 3


def test_one_starting_contact():
    table = Signal()
    assert "a person" in table.refusal(BEN, NameContact(name="the commission"))
    table.do(BEN, NameContact(name="Vera"))
    assert "no contact left" in table.refusal(BEN, NameContact(name="Otto"))


@pytest.mark.parametrize(
    ("options", "named"), [({"source": "commission"}, True), ({"credit": True}, True), ({}, False)]
)
def test_the_commission_is_on_record_and_other_help_is_not_unless_claimed(options, named):
    table = rich()
    table.do(ANA, pull(**options))
    if named:
        assert "needs a headline" in table.refusal(GM, Grant(request=table.state.desk.requests[0].id))
    table.decide(GM, "Request: Ilse", "Grant", written=FIRE)
    assert ("Ilse" in table.told()) == named
    assert "Soviet" not in table.told()


def test_the_gms_own_outcome_looks_like_a_players():
    players, gms = rich(), rich()
    players.do(ANA, pull())
    players.decide(GM, "Request: Ilse", "Grant", written=FIRE)
    gms.do(GM, Announce(**FIRE))
    assert players.told() == gms.told()
    assert players.mail.for_actor
    assert gms.mail.for_actor


@pytest.mark.parametrize(("answer", "favours"), [("Agree", 3), ("Decline", 4)])
def test_framing_needs_consent_and_never_names_the_framer(answer, favours):
    table = rich()
    table.do(ANA, pull(frame="marek", clue="Ilse drops his pipe"))
    assert not table.told(BEN)
    assert "not agreed" in table.refusal(GM, Grant(request=table.state.desk.requests[0].id, **FIRE))
    table.decide(GM, "Request: Ilse", "Ask Marek's player", written={"text": "A pipe is found"})
    asked = table.told(BEN)
    assert "A pipe is found" in asked
    assert "Ilse" not in asked + table.decide(BEN, "Agree or decline", answer)
    table.decide(GM, "Request: Ilse", "Grant", written=FIRE)
    assert table.of("Ilse", "favours") == favours
    table.downtime().do(CAL, Dig(cover="Walks", outcome="the archive burns"))
    assert ("pipe" in table.told(GM)) == (answer == "Agree")


def test_only_one_clue_is_false_and_the_digger_cannot_tell():
    table = rich()
    table.do(ANA, pull(clue="A glove"))
    table.decide(GM, "Request: Ilse", "Grant", written=FIRE)
    table.downtime()
    for player, false in ((ANA, False), (BEN, True), (CAL, False)):
        heard = table.do(player, Dig(cover="Walks", outcome="The archive burns"))
        assert ("A glove" in table.told(GM)) == false
        assert "Ilse arranged it through Soviet intelligence" in table.told(GM)
        assert "glove" not in heard
        assert "Soviet" not in heard


def test_loyalties_are_opt_in_and_capped():
    table = Signal().mole(ANA).mole(BEN)
    assert "not opted in" in table.refusal(GM, GrantLoyalty(who="O'Neil", loyalty="soviet"))
    table.do(CAL, Apply(wish="discretion"))
    assert "cap of 2" in table.refusal(GM, GrantLoyalty(who="O’Neil", loyalty="soviet"))
    assert table.options(GM, "Application: O'Neil") == ["No loyalty"]
    table.do(GM, GrantLoyalty(who="Ilse", loyalty="The Vatican"))
    table.do(GM, DeclineLoyalty(who="Marek"))
    table.decide(GM, "Application: O'Neil", "American intelligence", written={})
    loyalties = [table.of(name, "loyalty") for name in ("Ilse", "Marek", "O'Neil")]
    assert loyalties == ["The Vatican", None, "American intelligence"]


def test_orders_fall_due_each_chapter_and_pay_only_when_completed():
    table = Signal().mole().chapter()
    assert "no Secret Loyalty" in table.refusal(GM, SendOrders(who="Marek", text="Spy"))
    table.decide(GM, "Orders: Ilse", "Write orders", "2 Favours", written={"text": "Copy the tape"})
    table.do(ANA, ReportOrders(completed=True))
    assert table.of("Ilse", "favours") == 1
    table.decide(GM, "Close orders: Ilse", "Completed", written={})
    assert table.of("Ilse", "favours") == 3
    assert "Orders: Ilse" not in table.labels(GM)
    table.downtime().chapter()
    table.decide(GM, "Orders: Ilse", "Write orders", "1 Favour", written={"text": "Lose the file"})
    assert not table.decision(GM, "Close orders: Ilse").waits
    assert table.downtime().decision(GM, "Close orders: Ilse").waits
    table.do(ANA, ReportOrders(completed=False))
    assert "ignored" in table.told(GM)
    assert table.of("Ilse", "favours") == 3


def test_a_betrayal_costs_trust_when_the_gm_chooses_and_looks_like_any_loss():
    table, other = Signal().mole(), Signal()
    table.do(ANA, Betray(text="Swapped the tape"))
    assert table["trust"] == 2
    table.decide(GM, "Betrayal: Ilse", "Announce the loss")
    other.do(GM, ChangeTrust(gain=False))
    assert table["trust"] == 1
    assert table.told() == other.told()


def test_asking_to_expose_someone_tells_nothing_of_them():
    heard = []
    for table in (Signal().mole(), Signal()):
        asking = table.do(BEN, AskConsent(kind="expose", character="Ilse", text="At the briefing"))
        table.decide(ANA, "Agree or decline", "Agree")
        heard.append((asking, table.told(BEN), table.told()))
    assert heard[0] == heard[1]
    assert "Agreed" in heard[0][1]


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
