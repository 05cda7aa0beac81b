import pytest

from rules.core.decisions import mark, walk
from rules.sigmata.relationships.choosing import SetRelationship
from rules.sigmata.relationships.invoking import Invoke
from rules.sigmata.relationships.triggers import triggered
from rules.sigmata.scenes.endings import EndScene
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, GM


def wren_sees_bl3nd3r_as(kind):
    return Sigmata().relate("Wren", kind, "Bl3nd3r")


def is_triggered(table):
    return triggered(table.state.characters["Wren"], table.state.running[0]) == ["Bl3nd3r"]


@pytest.mark.parametrize(
    ("kind", "tactic", "dice", "fires"),
    [
        ("comrade", "flank", 0, True),
        ("comrade", "flank", -1, True),
        ("comrade", "flank", 1, False),
        ("rival", "flank", 3, True),
        ("rival", "storm", 2, False),  # Force Points doubles progress, not successes
        ("inspiration", "flank", [10, 2, 2, 2, 2], True),
        ("inspiration", "flank", [9, 9, 9, 6, 6], False),
    ],
)
def test_triggers_on_a_roll(kind, tactic, dice, fires):
    table = wren_sees_bl3nd3r_as(kind).combat()
    table.roll("Bl3nd3r", tactic, dice)
    assert is_triggered(table) == fires


@pytest.mark.parametrize(("danger", "successes", "fires"), [(5, 3, True), (5, 2, False), (2, 5, False)])
def test_a_crush_counts_danger_really_removed(danger, successes, fires):
    table = wren_sees_bl3nd3r_as("crush").combat().danger(Wren=danger)
    table.roll("Bl3nd3r", "suppress", successes)
    assert is_triggered(table) == fires


@pytest.mark.parametrize(
    ("kind", "mine", "theirs", "fires"),
    [
        ("grudge", 6, 3, True),
        ("grudge", 7, 4, False),
        ("grudge", 6, 0, False),
        ("ward", 0, 10, True),
        ("ward", 0, 9, False),
    ],
)
def test_triggers_on_danger(kind, mine, theirs, fires):
    assert is_triggered(wren_sees_bl3nd3r_as(kind).combat().danger(Wren=mine, Bl3nd3r=theirs)) == fires


@pytest.mark.parametrize(("kind", "fires"), [("curiosity", True), ("rival", False)])
def test_an_invocation_is_not_a_roll(kind, fires):
    table = wren_sees_bl3nd3r_as(kind).relate("Bl3nd3r", "ward", "Wren").combat().danger(Wren=10)
    table.do(ANA, Invoke(bond="ward", tactic="suppress"), dice=[])
    assert (is_triggered(table), table.of("Wren", "danger")) == (fires, 5)


def test_book_a_ward_brought_back_to_9_stays_triggered_through_the_next_round():
    table = wren_sees_bl3nd3r_as("ward").combat().danger(Bl3nd3r=10)
    table.roll("Wren", "suppress", 1)
    table.next_round()
    assert is_triggered(table)
    table.next_round()
    assert "not triggered" in table.refusal(BEN, Invoke(bond="ward", tactic="flank"))


def test_a_trigger_ends_with_its_scene_and_an_invocation_does_not():
    table = wren_sees_bl3nd3r_as("ward").combat().danger(Bl3nd3r=10)
    table.do(GM, EndScene(outcome="withdrawn"))
    assert not is_triggered(table.combat())
    table.danger(Bl3nd3r=10).do(BEN, Invoke(bond="ward", tactic="suppress"))
    table.do(GM, EndScene(outcome="withdrawn"))
    assert "must stoke" in table.combat().danger(Bl3nd3r=10).refusal(BEN, Invoke(bond="ward", tactic="flank"))


def test_once_play_begins_only_stoking_changes_a_relationship():
    table = wren_sees_bl3nd3r_as("ward").relate("Wren", "rival", "Bl3nd3r").combat()
    assert "by stoking" in table.refusal(BEN, SetRelationship(other="Bl3nd3r", kind="crush"))
    assert "someone else" in table.refusal(BEN, SetRelationship(other="Wren", kind="crush"))


def test_all_of_a_characters_relationships_are_chosen_in_one_form():
    table = Sigmata().with_kit()
    (decision,) = [each for each in table.campaign.decisions if each.label == "Wren: choose a relationship"]
    first, second = walk(decision, []).next.boxes
    table.decide(BEN, decision.label, written={first.key: mark("Rival"), second.key: mark("Ward")})
    assert [table.of("Wren", f"relationships.{other}.kind") for other in ("Bl3nd3r", "Kit")] == ["rival", "ward"]
    assert len(table.messages.public) == 1
