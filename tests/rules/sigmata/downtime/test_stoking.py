"""Downtime, and stoking relationships with consent."""

import pytest

from rules.core.decisions import walk
from rules.sigmata.characters.roster import Retire
from rules.sigmata.downtime.declaring import EndDowntime, StartDowntime
from rules.sigmata.downtime.stoking import StokeRelationship, Wrap
from rules.sigmata.war.eyeops import MakeRegimeMove, VoteOnCounter
from rules.table.seats import Leave
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, CAL, GM


@pytest.fixture
def downtime():
    table = Sigmata().relate("Wren", "grudge", "Bl3nd3r").with_kit()
    table.relate("Bl3nd3r", "ward", "Wren").relate("Kit", "rival", "Wren")
    for holder, other in (("Wren", "Bl3nd3r"), ("Bl3nd3r", "Wren"), ("Kit", "Wren")):
        table[f"characters.{holder}.relationships.{other}.invoked"] = True
    table.do(GM, StartDowntime())
    return table


def invoked(table):
    return [bond.invoked for each in table.state.characters.values() for bond in each.relationships.values()]


def test_book_a_grudge_is_stoked_into_a_comrade(downtime):
    downtime.do(BEN, StokeRelationship(other="Bl3nd3r", becomes="comrade"))
    downtime.decide(ANA, "Answer Wren", "Accept")
    assert invoked(downtime) == [True, True, True]
    assert "no open conversation" in downtime.refusal(CAL, Wrap())
    downtime.do(ANA, Wrap())
    assert invoked(downtime) == [True, False, True]
    assert downtime.of("Wren", "relationships.Bl3nd3r.kind") == "comrade"
    assert "had their stoke" in downtime.refusal(BEN, StokeRelationship(other="Bl3nd3r"))


def test_passing_is_told_to_the_asker_alone_and_costs_nothing(downtime):
    downtime.do(BEN, StokeRelationship(other="Bl3nd3r"))
    downtime.decide(ANA, "Answer Wren", "Pass")
    assert [row.person_id for row, _ in downtime.messages.private] == [BEN]
    assert "Wren: stoke" in downtime.labels(BEN)
    assert "Bl3nd3r: stoke" in downtime.labels(ANA)


def talking(table):
    table.do(BEN, StokeRelationship(other="Bl3nd3r"))
    table.decide(ANA, "Answer Wren", "Accept")
    return table


def told(table, person):
    posts = [post for row, post in table.messages.private if row.person_id == person]
    return "".join(post.text for post in posts)


@pytest.mark.parametrize(("answer", "becomes"), [("Accept", "crush"), ("Pass", "ward")])
def test_the_partner_stokes_in_the_same_conversation_only_with_consent(downtime, answer, becomes):
    talking(downtime).decide(ANA, "Bl3nd3r: stoke too", "Crush")
    assert not downtime.messages.public
    downtime.decide(BEN, "Answer Bl3nd3r", answer)
    downtime.do(BEN, Wrap())
    assert downtime.of("Bl3nd3r", "relationships.Wren.kind") == becomes
    assert ("Bl3nd3r: stoke" in downtime.labels(ANA)) == (answer == "Pass")
    assert len(downtime.state.downtime.talks) == 1


def test_and_scene_ends_the_chance_to_stoke_too(downtime):
    talking(downtime).do(ANA, StokeRelationship(other="Wren", becomes="crush"))
    downtime.do(BEN, Wrap())
    assert "has lapsed, as the conversation is over" in told(downtime, ANA)
    assert "Bl3nd3r: stoke too" not in [each.label for each in downtime.campaign.decisions]
    assert downtime.of("Bl3nd3r", "relationships.Wren.kind") == "ward"


def test_both_players_hear_that_a_scene_has_overtaken_a_request(downtime):
    downtime.do(BEN, StokeRelationship(other="Bl3nd3r"))
    downtime.combat()
    assert ["lapsed, as downtime is over" in told(downtime, each) for each in (ANA, BEN, CAL)] == [True, True, False]


@pytest.mark.parametrize("going", [Retire(), Leave()])
def test_nothing_stays_open_for_a_character_who_has_gone(downtime, going):
    talking(downtime).do(CAL, StokeRelationship(other="Wren"))
    assert "finish talking" in downtime.do(BEN, going)
    assert "one of them has left" in told(downtime, CAL)
    left = {each.label for each in downtime.campaign.decisions if "Wren" in each.label or each.waits}
    assert left <= {"What becomes of Wren?"}


def test_a_stoke_is_suggested_only_until_it_is_asked_for(downtime):
    def suggestions():
        return " ".join(each.suggests for each in downtime.campaign.decisions_for(BEN))

    assert "may ask someone for a scene" in suggestions()
    talking(downtime)
    assert "may ask someone for a scene" not in suggestions()


def test_an_open_downtime_does_not_swallow_the_one_after_eyeops(downtime):
    downtime.do(GM, MakeRegimeMove(move="ci"))
    downtime.do(GM, VoteOnCounter(faction="party"))
    assert downtime.labels(GM)[0] == "Downtime"


def test_an_ensemble_needs_each_consent_and_lets_each_stoke(downtime):
    downtime.do(BEN, StokeRelationship(other="Bl3nd3r", ensemble=["kit"]))
    assert "Answer Wren" not in downtime.labels(CAL)
    downtime.decide(ANA, "Answer Wren", "Accept")
    downtime.decide(CAL, "Answer Wren", "Accept")
    downtime.do(CAL, StokeRelationship(other="Wren"))
    downtime.decide(BEN, "Answer Kit", "Accept")
    downtime.do(GM, EndDowntime())
    assert invoked(downtime) == [True, False, False]


def test_whoever_is_asked_for_a_scene_learns_what_it_is_about_however_they_answer(downtime):
    answers = ("Crush", "Kit")
    downtime.decide(BEN, "Wren: stoke", *answers, written={"framing": "On the roof"})
    (request,) = (post.text for letter, post in downtime.messages.private if letter.person_id == ANA)
    for text in (request, walk(downtime.campaign.decisions_for(ANA)[0], []).next.question):
        assert "Bl3nd3r is their grudge, and would become their crush." in text
        assert "On the roof" in text


def test_the_rest_of_an_ensemble_are_not_told_that_they_would_change(downtime):
    downtime.relate("Wren", "ward", "Kit")
    downtime.do(BEN, StokeRelationship(other="Bl3nd3r", becomes="crush", ensemble=["Kit"]))
    downtime.decide(ANA, "Answer Wren", "Accept")
    assert walk(downtime.campaign.decisions_for(CAL)[0], []).next.question.endswith("Kit is their ward.")
