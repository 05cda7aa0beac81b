"""Missions, pay, waves, ordnance points and upgrades."""

import pytest

from rules.core import files
from rules.core.decisions import walk
from rules.sigmata.affinity import DeclareAffinity
from rules.sigmata.brink import Reboot
from rules.sigmata.campaign.armoury import Buy
from rules.sigmata.campaign.missions import EndMission, StartMission
from rules.sigmata.campaign.spending import BuyUpgrade
from rules.sigmata.campaign.waves import CallWave
from rules.sigmata.combat.ordnance import Capture
from rules.sigmata.downtime import StartDowntime
from rules.sigmata.endings import EndScene
from rules.sigmata.roster import ImportCharacter
from rules.sigmata.sheet import as_file
from rules.sigmata.withdrawal import Withdraw
from rules.table.seats import Kick
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import ANA, BEN, CAL, GM

WON = EndScene(outcome="won")


@pytest.mark.parametrize(
    ("kind", "result", "after"),
    [("regime", "success", 5), ("regime", "failure", 3), ("resistance", "success", 7), ("resistance", "failure", 5)],
)
def test_what_a_mission_does_to_its_pillar(kind, result, after):
    table = Sigmata()
    table.do(GM, StartMission(kind=kind, pillar="fighters"))
    table.do(GM, EndMission(result=result))
    assert table.state.war.history[-1] == (5, after, 5)


def test_the_cycle_is_suggested_and_strength_6_pointed_out():
    table = Sigmata()
    table["war.population"] = table["war.international"] = 10
    table.do(GM, StartMission(kind="regime"))
    assert "First end" in table.refusal(GM, StartMission(kind="resistance"))
    assert "Next: Resistance Action" in table.do(GM, EndMission(result="success"))
    table.do(GM, StartMission(kind="resistance", stake=9))
    told = table.do(GM, EndMission(result="success"))
    assert ("Next: EyeOps" in told, "declare the war won" in told, table["war.fighters"]) == (True, True, 10)


def test_the_house_stake_is_always_on_a_button():
    table = Sigmata()
    table["house.stake"] = 7
    assert "Fighters loses 7" in table.decide(GM, "Start a mission", "Regime Action", "Fighters", "7")


def test_a_mission_of_two_scenes_keeps_its_wear_until_it_ends():
    table = Sigmata()
    table.do(GM, StartMission(kind="regime"))
    table.fight(soldier("A", weapon="LMG")).danger(Bl3nd3r=10).do(ANA, Reboot())
    table["characters.Wren.fatigue"] = 8
    assert "still running" in table.refusal(GM, EndMission(result="success"))
    table["scene.threats.A.damage"] = 2
    table.do(BEN, Capture())
    table.do(GM, StartDowntime())

    def wear():
        return table.of("Wren", "fatigue"), table.of("Wren", "ordnance"), table.of("Bl3nd3r", "reboots")

    assert wear() == (3, "LMG", 1)
    table.evasion().do(GM, WON)
    table.do(GM, EndMission(result="failure"))
    assert (wear(), table.of("Wren", "ups")) == ((0, "none", 0), 2 * 12)


def test_a_withdrawal_loses_the_stake_once():
    table = Sigmata()
    table.do(GM, StartMission(kind="regime", pillar="population"))
    table.combat().do(GM, Withdraw())
    assert "already failed" in table.refusal(GM, EndMission(result="success"))
    table.do(GM, EndMission(result="failure"))
    assert table["war.population"] == 3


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
            for to, post in table.mail.public + table.mail.private
            if to.person_id in (None, BEN)
        ]
        return posts, table.labels(BEN), table.campaign.view(table.rules, table.campaign.table.viewer(BEN)).secrets

    assert (plain.of("Bl3nd3r", "ups"), secret.of("Bl3nd3r", "ups")) == (12, 15)
    assert bens(plain) == bens(secret)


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
    assert (table.of("Bl3nd3r", "ups"), table.mail.public) == (0, [])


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


@pytest.mark.parametrize(("faction", "kind"), [("old-men", "combat"), ("party", "evasion"), ("makers", "intrigue")])
def test_a_wave_lowers_everyones_danger_by_loyalty_in_its_own_kind_of_scene(faction, kind):
    table = getattr(Sigmata(), kind)().danger(Bl3nd3r=2, Wren=9)
    table[f"war.factions.{faction}.loyalty"] = 4
    other = "party" if kind == "combat" else "old-men"
    assert "can help only in" in table.refusal(ANA, CallWave(faction=other, effect="danger"))
    assert "danger or hits" in table.refusal(ANA, CallWave(faction=faction))
    table.do(ANA, CallWave(faction=faction, effect="danger"))
    assert (table.dangers(), table.of("Bl3nd3r", "acted")) == ([0, 5], False)
    assert "no wave left" in table.refusal(BEN, CallWave(faction=faction, effect="danger"))


def test_minutemen_hurt_anything():
    table = Sigmata().fight({"kind": "gunship"})
    table.do(BEN, CallWave(faction="The Old Men", effect="hits"))
    assert table.damage("Gunship") == [3]


@pytest.mark.parametrize(("start", "end", "fatigue"), [("down", "up", 9), ("up", "surge", 6)])
def test_tribulators_raise_the_signal_for_one_surge_at_most(start, end, fatigue):
    table = Sigmata().combat()
    assert "while it is off" in table.refusal(ANA, CallWave(faction="faith"))
    table["scene.signal"], table["characters.Bl3nd3r.fatigue"] = start, 9
    table.do(ANA, CallWave(faction="faith"))
    assert (table["scene.signal"], table.of("Bl3nd3r", "fatigue")) == (end, fatigue)


@pytest.mark.parametrize(
    ("item", "price", "gets"),
    [
        ("CL", 3, "CL"),
        ("grenade", 1, "G, G"),
        ("TG", 1, "TG, TG"),
        ("LMG", 3, "LMG"),
        ("RPG", 1, "RPG"),
        ("SR", 1, "SR"),
        ("SS", 1, "SS"),
    ],
)
def test_the_books_price_list(item, price, gets):
    table = Sigmata()
    table["war.points"] = price - 1
    assert "the party has" in table.refusal(GM, Buy(item=item, character="Wren"))
    table["war.points"] = price
    table.do(GM, Buy(item=item, character="Wren"))
    assert (table["war.points"], table.of("Wren", "ordnance")) == (0, gets)


@pytest.mark.parametrize(("weapon", "reload"), [("LMG", "LMG reload"), ("CL", "chemical laser reload")])
def test_the_party_votes_for_a_reload(weapon, reload):
    table = Sigmata().fight(soldier("A"), Wren=weapon)
    table.roll("Wren", "flank", 0, ammo=[1], ordnance=weapon)
    table.do(GM, WON)
    table["war.points"] = 1
    assert "no empty" in table.refusal(BEN, Buy(item=reload, character="Bl3nd3r"))
    table.do(BEN, Buy(item=reload, character="Wren"))
    assert table.of("Wren", "ordnance") == "none"
    table.decide(ANA, "Vote on the purchase", "Buy it")
    assert (table["war.points"], table.of("Wren", "ordnance")) == (0, weapon)


def test_a_player_who_has_left_is_not_paid_or_written_to():
    table = Sigmata().combat()
    table.do(GM, WON)
    table.do(GM, Kick(person=BEN))
    table.do(GM, StartDowntime())
    assert (table.of("Wren", "ups"), [to.person_id for to, _ in table.mail.private]) == (0, [GM, ANA])


def test_the_next_missions_reboot_cannot_undo_a_fall():
    table = Sigmata().combat().danger(Bl3nd3r=10)
    table["characters.Bl3nd3r.reboots"] = 1
    table.do(GM, Withdraw())
    table.do(GM, EndMission(result="failure"))
    assert table.refusal(ANA, Reboot())
    assert "Decide Bl3nd3r's fate" in table.labels(GM)
