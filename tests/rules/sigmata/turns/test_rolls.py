"""Dice, progress and the dial. Tests named for the book are its worked examples."""

import pytest

from rules.sigmata.characters.blades_and_trainings import BLADES
from rules.sigmata.characters.sharing_fatigue import ShareFatigue
from rules.sigmata.characters.subroutines_and_talents import POWERS, ULTIMATES
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.turns.tactic_names import SCENE
from rules.sigmata.turns.turn import Roll
from tests.support.sigmata import NO_GEAR, Sigmata
from tests.support.tabletop import ANA, BEN

BARE = NO_GEAR | {"blades": []}


def scene_for(tactic, table):
    return getattr(table, SCENE[tactic])()


def test_the_catalogue_is_whole():
    assert [len(BLADES["receiver"]), len(BLADES["partisan"])] == [19, 19]
    assert [len(POWERS["receiver"]), len(POWERS["partisan"]), len(ULTIMATES)] == [24, 20, 8]
    assert sorted(power.cost for power in POWERS["receiver"].values()) == [2] * 16 + [3] * 8
    assert {power.cost for power in POWERS["partisan"].values()} == {2}


@pytest.mark.parametrize(
    ("successes", "outcome", "narrator"),
    [
        (-3, "dramatic failure", "The GM narrates"),
        (-2, "dramatic failure", "The GM narrates"),
        (-1, "solid failure", "The GM narrates"),
        (0, "marginal failure", "Bl3nd3r and the GM narrate"),
        (1, "marginal success", "Bl3nd3r and the GM narrate"),
        (2, "solid success", "Bl3nd3r narrates"),
        (3, "dramatic success", "Bl3nd3r narrates"),
        (5, "dramatic success", "Bl3nd3r narrates"),
    ],
)
def test_outcomes(successes, outcome, narrator):
    told = Sigmata(BARE).combat().roll("Bl3nd3r", "flank", successes)
    assert outcome in told
    assert narrator in told


def test_a_rating_is_that_many_d10s_and_the_rest_d6s():
    table = Sigmata().combat()
    table.roll("Bl3nd3r", "flank", 0)
    assert [die.sides for die in table.play.dice.rolled] == [10, 10, 10, 6, 6]


def test_book_a_solid_failure_on_confront_is_still_2_progress():
    table = Sigmata().intrigue()
    assert "The GM narrates" in table.roll("Bl3nd3r", "confront", -1)
    assert (table["scene.dial"], table.of("Bl3nd3r", "danger")) == (2, 3)


def test_book_a_peripheral_turns_two_botches_into_0():
    assert "dramatic failure" in Sigmata(BARE).combat().roll("Bl3nd3r", "storm", [4, 4, 3, 1, 1])
    assert "marginal failure" in Sigmata().combat().roll("Bl3nd3r", "storm", [4, 4, 3, 1, 1])


@pytest.mark.parametrize(("tactic", "dial"), [("flank", 5), ("sneak", 3)])
def test_a_library_doubles_tens_in_its_own_kind_of_scene(tactic, dial):
    table = scene_for(tactic, Sigmata())
    table.roll("Bl3nd3r", tactic, [10, 10, 6, 2, 2])
    assert table["scene.dial"] == dial


@pytest.mark.parametrize(
    ("start", "tactic", "successes", "end", "hits"),
    [(3, "flank", 3, 6, 1), (18, "storm", 3, 4, 1), (3, "storm", 4, 10, 2), (20, "flank", 4, 4, 0)],
)
def test_book_the_dial(start, tactic, successes, end, hits):
    table = Sigmata(BARE).combat()
    table["scene.dial"] = start
    table.roll("Bl3nd3r", tactic, successes)
    assert (table["scene.dial"], table.of("Bl3nd3r", "hits")) == (end, hits)


def test_progress_is_never_below_0():
    table = Sigmata(BARE).combat().danger(Wren=4)
    table["scene.dial"] = 7
    table.roll("Bl3nd3r", "storm", -5)
    table.roll("Wren", "regroup", -2)
    assert (table["scene.dial"], table.of("Wren", "danger")) == (7, 4)


def either(blade, training, third=False):
    """Tables at which Bl3nd3r has only this blade, and Wren only this training."""
    for handle in ("Bl3nd3r", "Wren"):
        table = Sigmata(NO_GEAR | {"blades": [blade]}, NO_GEAR | {"trainings": [training]})
        yield handle, table.with_kit() if third else table


@pytest.mark.parametrize(
    ("tactic", "blade", "training"),
    [
        ("storm", "Force Points", "Shock & Awe"),
        ("rush", "Gravity Spurs", "Sentry Removal"),
        ("confront", "Vox Machina", "Interrogation"),
    ],
)
@pytest.mark.parametrize(("successes", "dial"), [(2, 7), (-1, 2)])
def test_doubling_spares_the_bonus_and_failures(tactic, blade, training, successes, dial):
    for handle, table in either(blade, training):
        assert "dramatic" not in scene_for(tactic, table).roll(handle, tactic, successes)
        assert table["scene.dial"] == dial


@pytest.mark.parametrize(
    ("tactic", "blade", "training"),
    [
        ("flank", "Tracer Step", "Hit & Run"),
        ("sneak", "Mute Gyros", "Silent Movement"),
        ("snoop", "Snake Eyes", "Collection"),
    ],
)
def test_guile_blades_lower_danger_too(tactic, blade, training):
    for handle, table in either(blade, training):
        scene_for(tactic, table).danger(**{handle: 5}).roll(handle, tactic, 3)
        assert (table["scene.dial"], table.of(handle, "danger")) == (3, 2)


@pytest.mark.parametrize(
    ("tactic", "blade", "training"),
    [
        ("regroup", "Bunker Morph", "Tactical Assessment"),
        ("fade", "Chameleon Camo", "Security Assessment"),
        ("gel", "Mimetic Regulator", "Behavioral Analysis"),
    ],
)
def test_judgement_blades_lower_both(tactic, blade, training):
    for handle, table in either(blade, training):
        table[f"characters.{handle}.fatigue"] = 6
        scene_for(tactic, table).danger(**{handle: 5}).roll(handle, tactic, 2)
        assert (table.of(handle, "danger"), table.of(handle, "fatigue"), table["scene.dial"]) == (3, 4, 0)


@pytest.mark.parametrize(("reduce", "after"), [(None, (3, 6)), ("danger", (3, 6)), ("fatigue", (5, 4))])
def test_plain_judgement_lowers_one(reduce, after):
    table = Sigmata().combat().danger(Wren=5)
    table["characters.Wren.fatigue"] = 6
    table.roll("Wren", "regroup", 2, reduce=reduce)
    assert (table.of("Wren", "danger"), table.of("Wren", "fatigue")) == after


@pytest.mark.parametrize(
    ("tactic", "blade", "training"),
    [
        ("suppress", "Aegis Eyes", "Overwatch"),
        ("deny", "Sonic Sight", "Deception & Denial"),
        ("support", "Social Scout", "De-escalation"),
    ],
)
def test_book_valor_blades_lower_two_allies_by_3(tactic, blade, training):
    for handle, table in either(blade, training, third=True):
        other = "Wren" if handle == "Bl3nd3r" else "Bl3nd3r"
        scene_for(tactic, table).danger(Bl3nd3r=5, Wren=5, Kit=5).roll(handle, tactic, 3, ally=other, also=["kit"])
        assert [table.of(each, "danger") for each in (handle, other, "Kit")] == [5, 2, 2]


def test_valor_is_for_one_ally_and_never_oneself():
    table = Sigmata().with_kit().combat()
    assert "Name an ally" in table.refusal(ANA, Roll(tactic="suppress"))
    assert "not an ally" in table.refusal(ANA, Roll(tactic="suppress", ally="Bl3nd3r"))
    assert "helps one ally" in table.refusal(ANA, Roll(tactic="suppress", ally="Wren", also=["Kit"]))


@pytest.mark.parametrize(
    ("kind", "blade", "training"),
    [
        ("combat", "Siege Mesh", "Cover Utilization"),
        ("evasion", "Ghost Mesh", "Shadow Utilization"),
        ("intrigue", "Elysian Mesh", "Impersonation"),
    ],
)
@pytest.mark.parametrize("scene", ["combat", "evasion", "intrigue"])
def test_a_mesh_lowers_danger_each_round_of_its_scene(kind, blade, training, scene):
    for handle, table in either(blade, training):
        getattr(table, scene)().danger(**{handle: 5}).next_round()
        assert table.of(handle, "danger") == (4 if scene == kind else 5)


@pytest.mark.parametrize(("danger", "fatigue"), [(6, 5), (7, 3)])
def test_error_handling_reads_danger_before_the_mesh(danger, fatigue):
    table = Sigmata({"blades": ["Error Handling", "Ghost Mesh"]}, {"trainings": ["Fear Suppression"]})
    table["characters.Bl3nd3r.fatigue"] = table["characters.Wren.fatigue"] = 5
    table.evasion(alarm=3).danger(Bl3nd3r=danger, Wren=danger).next_round()
    assert table.of("Bl3nd3r", "fatigue") == table.of("Wren", "fatigue") == fatigue


@pytest.mark.parametrize(
    ("handle", "power", "tactic", "progress", "fatigue"),
    [
        ("Bl3nd3r", "Slow Motion", "snoop", 4, 3),
        ("Bl3nd3r", "Phone Home", "snoop", 4, 2),
        ("Bl3nd3r", "Slow Motion", "sneak", 4, 2),  # rated 2, with Machine Learning
        ("Wren", "Lucky", "snoop", 3, 2),
        ("Wren", "Lucky", "rush", 6, 1),  # rated 2, with Fail Fast
    ],
)
def test_powers(handle, power, tactic, progress, fatigue):
    table = scene_for(tactic, Sigmata({"blades": ["Machine Learning"]}, {"trainings": ["Fail Fast"]}))
    table.do(ANA, Ignite())
    table.roll(handle, tactic, 1, power=power)
    assert (table["scene.dial"], table.of(handle, "fatigue")) == (progress, fatigue)


def test_a_power_is_paid_for_before_the_dice():
    table = Sigmata().combat()
    table["characters.Wren.fatigue"] = 9
    assert "costs 2 fatigue" in table.refusal(BEN, Roll(tactic="regroup", power="Lucky", reduce="fatigue"))
    table["characters.Wren.fatigue"] = 8
    table.roll("Wren", "regroup", 1, power="Lucky", reduce="fatigue")
    assert table.of("Wren", "fatigue") == 7


def test_sharing_takes_4_fatigue_to_lift_3_and_no_turn():
    table = Sigmata({"blades": ["Peer-to-Peer Seeder"]}, {"trainings": ["Command Presence"]}).combat()
    table["characters.Wren.fatigue"] = 7
    assert "costs 4 fatigue" in table.refusal(BEN, ShareFatigue(ally="Bl3nd3r"))
    table.do(ANA, ShareFatigue(ally="Wren"))
    assert (table.of("Bl3nd3r", "fatigue"), table.of("Wren", "fatigue")) == (4, 4)
    assert not table.of("Bl3nd3r", "acted")
    assert "needs Peer-to-Peer" in Sigmata().refusal(ANA, ShareFatigue(ally="Wren"))


def test_a_roll_with_its_prose_is_one_button_and_one_form():
    table = Sigmata().combat()
    answers = ("Flank", "Lucky (2 fatigue)", "Guard 2")
    told = table.decide(BEN, "Wren: roll", *answers, written={"text": "Along the gantry."}, dice=[6, 6, 6, 2, 2])
    assert "Along the gantry." in told
    assert (table.damage("Guard 1", "Guard 2"), table.of("Wren", "fatigue")) == ([0, 1], 2)
    assert len(table.messages.public) == 1
