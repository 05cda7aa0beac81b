"""Earning UPs and spending them."""

import pytest

from rules.core import files
from rules.core.decisions import walk
from rules.sigmata.characters.affinity import DeclareAffinity
from rules.sigmata.characters.character_file import as_file
from rules.sigmata.characters.roster import ImportCharacter
from rules.sigmata.characters.upgrades import BuyUpgrade, worth_of_upgrades
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.scenes.endings import EndScene
from rules.table.seats import Kick
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, CAL, GM

WON = EndScene(outcome="won")


def paid(affinity):
    table = Sigmata()
    if affinity:
        table.do(ANA, DeclareAffinity(faction=affinity))
    table.combat().do(GM, WON)
    table.do(GM, StartDowntime())
    return table


def test_a_pay_out_looks_the_same_to_others_with_or_without_an_affinity():
    plain, secret = paid(None), paid("party")

    def bens(table):
        posts = [
            post.model_dump(exclude={"buttons"})
            for to, post in table.messages.public + table.messages.private
            if to.person_id in (None, BEN)
        ]
        return posts, table.labels(BEN), table.campaign.view(table.rules, table.campaign.table.viewer(BEN)).secrets

    assert (plain.of("Bl3nd3r", "ups"), secret.of("Bl3nd3r", "ups")) == (12, 15)
    assert bens(plain) == bens(secret)


def test_a_player_who_has_left_is_not_paid_or_written_to():
    table = Sigmata().combat()
    table.do(GM, WON)
    table.do(GM, Kick(person=BEN))
    table.do(GM, StartDowntime())
    assert (table.of("Wren", "ups"), [to.person_id for to, _ in table.messages.private]) == (0, [GM, ANA])


@pytest.mark.parametrize(
    ("answers", "warned"), [(("Raise a tactic", "Deny"), False), (("New peripheral", "Rush"), True)]
)
def test_spending_beyond_the_public_awards_brings_a_warning(answers, warned):
    table = paid("party")
    decision, marks = table.campaign.decisions_for(ANA, "upgrade")[0], []
    for answer in answers:
        step = walk(decision, marks).next
        marks.append(step.mark(next(option for option in step.options if option.label == answer)))
    assert ("suspect an affinity" in walk(decision, marks).next.question) == warned


PURCHASES = [
    ({"buy": "library", "which": "intrigue", "name": "Law school"}, 30),
    ({"buy": "peripheral", "which": "flank", "name": "Scope"}, 15),
    ({"buy": "power", "which": "Gridlash"}, 20),
    ({"buy": "rating", "which": "Slow Motion"}, 40),
    ({"buy": "tactic", "which": "flank"}, 20),
    ({"buy": "blade", "which": "Siege Mesh"}, 30),
]


@pytest.mark.parametrize(("upgrade", "price"), PURCHASES)
def test_the_books_six_prices_are_paid_in_private(upgrade, price):
    table, buy = Sigmata(), BuyUpgrade(who="Bl3nd3r", upgrade=upgrade)
    table["characters.Bl3nd3r.ups"] = price - 1
    assert f"costs {price} UPs" in table.refusal(ANA, buy)
    table["characters.Bl3nd3r.ups"] = price
    table.do(ANA, buy)
    assert (table.of("Bl3nd3r", "ups"), table.messages.public) == (0, [])


def test_upgrades_work_in_play_and_survive_an_export():
    table = Sigmata()
    table["characters.Bl3nd3r.ups"] = 200
    for upgrade, _ in PURCHASES:
        table.do(ANA, BuyUpgrade(who="Bl3nd3r", upgrade=upgrade))
    assert "not open to" in table.refusal(ANA, BuyUpgrade(upgrade={"buy": "tactic", "which": "storm"}))
    original = table.state.characters["Bl3nd3r"]
    file = files.write(as_file(original) | {"handle": "Twin"})
    assert "worth 155 UPs" in table.do(CAL, ImportCharacter(filename="a.yaml", content=file))
    assert table.state.characters["Twin"] == original.model_copy(update={"handle": "Twin", "player": CAL})
    table.combat(danger=3, count=1)["scene.signal"] = "up"
    table.roll("Bl3nd3r", "flank", [7, 7, 7, 7, 1], power="Slow Motion")
    assert (table["scene.dial"], table.of("Bl3nd3r", "danger")) == (5 + 4, 3 - 1)


@pytest.mark.parametrize("seed", range(4))
def test_upgrades_are_worth_what_was_paid_for_them(seed):
    table = Sigmata(seed=seed)
    for handle in table.state.characters:
        table[f"characters.{handle}.ups"] = 2000
    for _ in range(20):
        table.random_move(lambda decision: decision.layout.topic == "upgrade")
    for handle, character in table.state.characters.items():
        assert worth_of_upgrades(character) == 2000 - table.of(handle, "ups") > 0
