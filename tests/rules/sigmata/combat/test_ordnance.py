"""Ordnance in both sides' hands. The expected values are the book's."""

import pytest

from rules.sigmata.combat.capturing_ordnance import Capture, Give, Grant, SetMask
from rules.sigmata.combat.directing_threats import Aim
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.scenes.casting import SetCast
from rules.sigmata.scenes.drafts import DraftEvasion
from rules.sigmata.scenes.editing import SetGas
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.turns.hits import SpendHits
from rules.sigmata.turns.turn import Roll
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import ANA, BEN, CAL, GM

TARGETS = {
    "open": [soldier("T"), soldier("Mate")],
    "pillbox": [soldier("T", cover="Pillbox"), soldier("Mate", cover="Pillbox")],
    "in-apc": [{"kind": "apc"}, soldier("T", cover="APC"), soldier("Mate", cover="APC")],
    "in-chopper": [{"kind": "chopper"}, soldier("T", cover="Chopper"), soldier("Mate", cover="Chopper")],
    **{
        kind: [{"kind": kind, "name": "T"}, soldier("Mate")] for kind in ("apc", "tank", "jammer", "chopper", "gunship")
    },
}
# What one hit does. 1 or 2: that much damage. all: 1 to everyone in the strongpoint. out: forces the target out.
# empty: forces everyone out. -: the target is refused.
ONE_HIT = """
             open pillbox in-apc in-chopper apc tank jammer chopper gunship
small-arms   1    out     out    out        -   -    -      -       -
talent       1    out     out    out        -   -    -      -       -
subroutine   1    1       1      1          1   1    1      1       1
CL           1    1       1      1          1   1    1      1       1
G            2    all     all    out        1   1    1      -       -
HMG          2    all     all    all        1   1    1      1       1
LMG          2    out     out    out        -   -    -      -       -
RPG          2    all     all    all        1   1    1      1       1
SR           1    1       1      1          -   -    -      -       -
SR-storm     1    out     out    out        -   -    -      -       -
SS           1    out     out    out        -   -    -      -       -
TG           1    empty   empty  out        -   -    -      -       -
"""
_HEAD, *_ROWS = (line.split() for line in ONE_HIT.strip().splitlines())
PAIRINGS = [(means, kind, does) for means, *row in _ROWS for kind, does in zip(_HEAD, row, strict=True)]


@pytest.mark.parametrize(("means", "kind", "does"), PAIRINGS)
def test_every_weapon_against_every_target(means, kind, does):
    weapon = means.split("-")[0] if means[0].isupper() else None
    who, player = ("Bl3nd3r", ANA) if means == "subroutine" else ("Wren", BEN)
    table = Sigmata().fight(*TARGETS[kind], **{who: weapon or ""}).danger(Bl3nd3r=0, Wren=0)
    table["scene.signal"], table["scene.dial"] = "up", 4
    how = {"target": "T", "ordnance": weapon, "power": {"talent": "Lucky", "subroutine": "Phone Home"}.get(means)}
    tactic = "storm" if means == "SR-storm" else "flank"
    if does == "-":
        assert "cannot hurt T" in table.refusal(player, Roll(tactic=tactic, **how))
        return
    table.roll(who, tactic, 1, ammo=[6] * (weapon in ("CL", "LMG", "HMG")), **how)
    threats = table.state.running[0].threats
    damage = {"all": [1, 1], "out": [0, 0], "empty": [0, 0]}.get(does) or [int(does), 0]
    assert table.damage("T", "Mate") == damage
    if kind.startswith(("pillbox", "in-")):
        assert [threats["T"].cover is None, threats["Mate"].cover is None] == [
            does in ("out", "empty"),
            does == "empty",
        ]
    assert table.of(who, "hits") == 0


def test_book_two_grenade_hits_land_on_everyone_in_the_apc():
    table = Sigmata().fight(*TARGETS["in-apc"], Wren="G")
    table["scene.dial"] = 2
    table.roll("Wren", "storm", 5, ordnance="grenade", target="T")
    assert table.damage("T", "Mate", "APC") == [2, 2, 0]
    table.next_round()
    assert "used up" in table.refusal(BEN, Roll(tactic="flank", ordnance="G"))


def test_a_doubled_hit_can_be_split_but_only_among_infantry_in_the_open():
    table = Sigmata().fight(soldier("A"), soldier("B"), {"kind": "apc"}, Wren="RPG")
    table.roll("Wren", "flank", 5, ordnance="RPG")
    table.do(BEN, SpendHits(target="A", count=1))
    assert "not something" in table.refusal(BEN, SpendHits(target="APC"))
    table.do(BEN, SpendHits(target="B"))
    assert (table.damage("A", "B", "APC"), table.of("Wren", "hits")) == ([1, 1, 0], 0)


def test_hits_that_anothers_leave_with_one_use_go_there_at_once():
    table = Sigmata().fight(soldier("A"), soldier("B"), {"kind": "tank"}, Wren="LMG")
    table["scene.signal"] = "up"
    table.roll("Bl3nd3r", "flank", 2, power="Phone Home")
    table["scene.dial"] = 9
    table.roll("Wren", "storm", 3, ammo=[6], ordnance="LMG")
    table.do(BEN, SpendHits(target="A"))
    assert table.damage("A", "B", "Tank") == [2, 2, 1]


def test_passengers_of_a_wreck_are_in_the_open_and_unharmed():
    table = Sigmata().fight(*TARGETS["in-apc"])
    table["scene.threats.APC.damage"] = 4
    table.roll("Wren", "flank", 5, target="T")
    assert table.damage("T", "Mate") == [1, 0]


@pytest.mark.parametrize(
    ("weapon", "face", "left"),
    [("CL", 3, "none"), ("CL", 4, "CL"), ("LMG", 2, "none"), ("LMG", 3, "LMG"), ("HMG", 2, "none"), ("HMG", 3, "HMG")],
)
def test_the_ammunition_die(weapon, face, left):
    table = Sigmata().fight(soldier("A"), Wren=weapon)
    table.roll("Wren", "flank", 0, ammo=[face], ordnance=weapon)
    assert table.of("Wren", "ordnance") == left


def test_one_lmg_fires_in_a_round():
    table = Sigmata().fight(soldier("A"), Wren="LMG", Bl3nd3r="LMG")
    table.roll("Wren", "flank", 0, ammo=[6], ordnance="LMG")
    assert "Only one" in table.refusal(ANA, Roll(tactic="suppress", ordnance="LMG"))
    table.next_round()
    table.roll("Bl3nd3r", "suppress", 0, ammo=[6], ordnance="LMG")


def test_book_overwatch_with_an_lmg_helps_three():
    table = Sigmata().with_kit().add(CAL, "wren", handle="Fox").add(CAL, "wren", handle="Elk")
    table.fight(soldier("A"), Wren="LMG G").danger(Bl3nd3r=5, Kit=5, Fox=5, Elk=5)
    assert "Storm or Flank" in table.refusal(BEN, Roll(tactic="suppress", ordnance="G", ally="Kit"))
    table.roll("Wren", "suppress", 3, ammo=[6], ordnance="LMG", ally="Kit", also=["Fox", "Elk"])
    assert table.dangers() == [5, 0, 2, 2, 2]


def test_a_street_sweeper_makes_storm_5_and_5():
    table = Sigmata().fight(soldier("A", count=2), Wren="SS")
    table.roll("Wren", "storm", 1, ordnance="SS")
    assert (table["scene.dial"], table.of("Wren", "danger")) == (6, 5)


def test_captured_ordnance_lasts_the_mission_and_granted_ordnance_longer():
    table = Sigmata().fight(soldier("A", weapon="LMG"))
    assert "No neutralized" in table.refusal(BEN, Capture())
    table.do(GM, Grant(character="Wren", weapon="sniper rifle"))
    table["scene.threats.A.damage"] = 2
    table.do(ANA, Capture())
    assert "No neutralized" in table.refusal(BEN, Capture())
    table.do(ANA, Give(weapon="lmg", to="Wren"))
    assert table.of("Wren", "ordnance") == "SR, LMG"
    table.do(GM, StartDowntime())
    assert table.of("Wren", "ordnance") == "SR"


def test_a_won_fight_is_kept_for_whoever_stays_behind_to_gather_ordnance_and_no_longer():
    table = Sigmata().fight(soldier("A", weapon="LMG"))
    table["scene.threats.A.damage"] = 2
    table.do(GM, DraftEvasion(title="Away", alarm=0, navpoints=["Fence"]))
    table.do(GM, SetCast(character="Wren", benched=True))
    table.start().do(BEN, Capture())
    assert table.of("Wren", "ordnance") == "LMG"
    table.do(GM, EndScene(outcome="won"))
    assert [scene.title for scene in table.evasion().state.scenes] == ["Run"]


def test_an_hmg_is_only_captured_and_stays_in_its_scene():
    table = Sigmata().fight(soldier("A", weapon="HMG"), soldier("B"))
    assert "only be captured" in table.refusal(GM, Grant(character="Wren", weapon="HMG"))
    table["scene.threats.A.damage"] = 2
    table.do(BEN, Capture(weapon="HMG"))
    assert table.of("Wren", "ordnance") == "HMG"
    table.do(GM, EndScene(outcome="won"))
    assert table.of("Wren", "ordnance") == "none"


@pytest.mark.parametrize(
    ("weapon", "first", "second"),
    [
        ("AR", [3, 0, 0], [6, 0, 0]),
        ("G", [3, 3, 0], [6, 3, 0]),
        ("RPG", [3, 3, 0], [6, 3, 0]),
        ("LMG", [3, 3, 0], [6, 6, 0]),
        ("HMG", [5, 5, 0], [10, 10, 0]),
        ("TG", [3, 1, 1], [6, 2, 2]),
    ],
)
def test_book_a_danger_3_threat_with_ordnance(weapon, first, second):
    table = Sigmata().with_kit().fight(soldier("A", 3, weapon=weapon))
    assert table.dangers() == first
    table.next_round()
    assert table.dangers() == second


@pytest.mark.parametrize(("cover", "before", "after"), [("Roost", 8, 14), ("Roost", 7, 10), (None, 8, 11)])
def test_a_sniper_in_cover_doubles_at_8(cover, before, after):
    table = Sigmata().fight(soldier("A", 3, weapon="SR", cover=cover)).danger(Bl3nd3r=before)
    table.next_round()
    assert table.of("Bl3nd3r", "danger") == after


@pytest.mark.parametrize(
    ("cover", "before", "after"),
    [(None, (7, 7), [10, 10, 3]), (None, (7, 6), [10, 9, 0]), ("Wall", (7, 7), [10, 7, 0])],
)
def test_a_street_sweeper_in_the_open_chains_at_10(cover, before, after):
    table = Sigmata().with_kit().fight(soldier("A", 3, weapon="SS", cover=cover))
    table.danger(Bl3nd3r=before[0], Wren=before[1]).next_round()
    assert table.dangers() == after


def test_a_threats_laser_stops_subroutines_for_the_round():
    table = Sigmata().fight(soldier("A", 1, weapon="CL"))
    table.do(ANA, Ignite())
    assert "laser" in table.refusal(ANA, Roll(tactic="flank", power="Phone Home"))
    table.do(GM, Aim(threat="A", at="Wren"))
    table.next_round(1)
    table.roll("Bl3nd3r", "flank", 0, power="Phone Home")


def test_the_teams_own_gas_stings_partisans_with_no_mask_until_it_is_cleared():
    table = Sigmata().with_kit().fight(soldier("A"), Wren="TG")
    table.do(GM, SetMask(character="Kit", worn=True))
    table.roll("Wren", "flank", 0, ordnance="TG")
    table.next_round()
    table.do(GM, SetGas(present=False))
    table.next_round()
    assert table.dangers() == [0, 1, 0]
