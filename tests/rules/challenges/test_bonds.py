"""Calling on bonds, and replacing them."""

from rules.challenges.bonds import AddBond, CallBond, DropBond, NewChapter
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import ANA, GM


def test_argyro_calls_on_blood():
    table = Crew()
    for kind in ("contact", "obligation"):
        table.do(ANA, AddBond(kind=kind, name="Blood"))
    table.do(ANA, CallBond(bond="Blood (contact)"))
    assert "needs edge" in table.refusal(ANA, CallBond(bond="Blood (contact)"))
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
