"""Calling on bonds, and replacing them."""

from rules.challenges.bonds import AddBond, CallBond, DropBond, NewChapter
from rules.challenges.rolls.single_tests_and_clues import PlainTest
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, GM


def test_argyro_calls_on_blood():
    table = Crew()
    for kind in ("contact", "obligation"):
        table.do(ANA, AddBond(kind=kind, name="Blood"))
    table.do(ANA, CallBond(bond="Blood (contact)"))
    assert "costs an Edge" in table.refusal(ANA, CallBond(bond="Blood (contact)"))
    table.do(ANA, CallBond(bond="Blood (contact)", edge=True))
    table.do(ANA, CallBond(bond="blood (obligation)"))
    assert table.jo.edge == 2
    table.do(GM, NewChapter())
    assert "free" in table.do(ANA, CallBond(bond="Blood (contact)"))


def test_favors_are_used_up_and_replaced_bonds_refunded():
    table = Crew()
    table.do(ANA, AddBond(kind="favor", name="O'Neil", cost=1))
    table.do(ANA, CallBond(bond="o’neil"))
    table.do(ANA, AddBond(kind="patron", name="Vex", cost=5))
    table.do(ANA, AddBond(kind="rival", name="Vex", cost=2, replaces="Vex"))
    assert ([each.label for each in table.jo.bonds], table.jo.experience) == (["Vex (rival)"], 3)
    table.do(GM, DropBond(character="Jo", bond="Vex"))
    assert (table.jo.bonds, table.jo.experience) == ([], 5)


def test_a_call_with_an_edge_leaves_the_free_one():
    table = Crew()
    table.do(ANA, AddBond(kind="contact", name="Blood"))
    table.do(ANA, CallBond(bond="Blood", edge=True))
    assert "free call" in table.do(ANA, CallBond(bond="Blood"))


def test_taking_a_bond_again_brings_its_call_back_only_in_a_new_chapter():
    table = Crew()
    table.do(ANA, AddBond(kind="contact", name="Blood"))
    table.do(ANA, CallBond(bond="Blood"))
    table.do(ANA, DropBond(bond="Blood"))
    table.do(ANA, AddBond(kind="contact", name="blood"))
    assert "has had its free call" in table.refusal(ANA, CallBond(bond="Blood"))
    table.do(ANA, DropBond(bond="Blood"))
    table.do(GM, NewChapter())
    table.do(ANA, AddBond(kind="contact", name="Blood"))
    assert "free call" in table.do(ANA, CallBond(bond="Blood"))


def test_a_bond_gives_a_boon_by_button():
    table = Crew()
    table.do(ANA, AddBond(kind="obligation", name="Blood"))
    table.open(PlainTest, stat="speed", tn=10)
    assert "2 9 → 9" in table.decide(ANA, "Jo: Speed", "Add words, a bond or boons", "Blood (obligation)", dice=[2, 9])
    assert (table.jo.bonds[0].used, table.jo.edge) == (True, 3)


def test_a_second_call_by_button_says_that_it_costs_an_edge():
    table = Crew()
    table.do(ANA, AddBond(kind="contact", name="Blood"))
    for price in ("free", "1 Edge"):
        table.decide(ANA, "Tests and bonds", "Call on a bond", f"Blood (contact): {price}", written={})
    assert table.jo.edge == 2
