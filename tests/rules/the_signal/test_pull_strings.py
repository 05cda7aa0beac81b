"""Pull Strings, contacts and false clues."""

import pytest

from rules.the_signal.chapters.downtime_actions import Dig
from rules.the_signal.pull_strings.contacts import NameContact, SetContact
from rules.the_signal.pull_strings.granting import Announce, Grant
from rules.the_signal.pull_strings.requests import PullStrings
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
    assert players.messages.for_actor
    assert gms.messages.for_actor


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
