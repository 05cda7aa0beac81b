"""Hacks, and factions of the GM's own."""

from pathlib import Path

import pytest

from rules.core import files
from rules.core.errors import RuleError
from rules.sigmata.characters.affinity import DeclareAffinity
from rules.sigmata.characters.character_file import as_file
from rules.sigmata.characters.roster import ImportCharacter, QuickCharacter
from rules.sigmata.glossary import glossary
from rules.sigmata.hacks.loading import HackFile, LoadHack
from rules.sigmata.war.eyeops import MakeRegimeMove, VoteOnCounter
from rules.sigmata.war.faction_template import DesignFaction, Disband
from rules.sigmata.war.faction_waves import CallWave
from tests.support.sigmata import Sigmata, file_of
from tests.support.tabletop import ANA, BEN, CAL, GM

EXAMPLE = (Path(__file__).parents[4] / "docs/lantern-coast.yaml").read_bytes()


def hacked(content=EXAMPLE):
    table = Sigmata()
    table.do(GM, LoadHack(file=files.read(HackFile, "hack.yaml", content)))
    return table


def test_renamed_abilities_keep_their_effects_and_come_back():
    table = hacked().evasion(alarm=5)
    assert table.state.characters["Wren"].blades == ["Lookout", "Soft Oars", "Too Stubborn to Drown"]
    assert "(Soft Oars)" in table.roll("Wren", "sneak", 1, power="sea legs")
    assert (table.of("Wren", "danger"), table.of("Wren", "fatigue")) == (2, 2)
    assert {"Lookout", "Overwatch"} & glossary(table.state).keys() == {"Lookout"}
    table.do(GM, LoadHack())
    assert as_file(table.state.characters["Wren"]) == as_file(Sigmata().state.characters["Wren"])


def test_new_characters_use_the_hack_and_keep_what_it_added():
    table = hacked()
    sheet = file_of(
        "wren",
        handle="Kit",
        trainings=["boarding drill", "Overwatch", "Collection"],
        talents=["Tide Reader", "Lucky", "Bold"],
    )
    with pytest.raises(RuleError, match="not a training"):
        Sigmata().do(CAL, ImportCharacter(filename="a.yaml", content=files.write(sheet)))
    table.do(CAL, ImportCharacter(filename="a.yaml", content=files.write(sheet)))
    table.do(CAL, QuickCharacter(template="Marlowe"))
    assert table.state.characters["Marlowe"].blades[0] == table.state.characters["Kit"].blades[1] == "Lookout"
    table.do(GM, LoadHack())
    table.combat().roll("Kit", "storm", 2, power="Tide Reader")
    assert table["scene.dial"] == 2 * 2 + 3 + 2


def test_a_hacks_factions_have_working_waves_and_moves_and_load_twice():
    table = hacked()
    table.do(GM, LoadHack(file=files.read(HackFile, "hack.yaml", EXAMPLE)))
    table.do(GM, MakeRegimeMove(move="ci"))
    table.do(GM, VoteOnCounter(faction="net-menders"))
    table.combat()["scene.signal"] = "down"
    table["characters.Wren.fatigue"] = 5
    table.do(ANA, CallWave(faction="Net-menders"))
    assert "Beacon chain" in table.do(ANA, CallWave(faction="Lamp-keepers"))
    assert (table.of("Wren", "fatigue"), table["scene.signal"], len(table.state.war.factions)) == (2, "surge", 5)


def test_an_added_faction_can_leave_and_its_friends_are_told_in_private():
    table = Sigmata()
    table.do(GM, DesignFaction(entry={"name": "Dockers", "wave": "Pickets", "effect": "combat", "move": "party"}))
    table.do(BEN, DeclareAffinity(faction="dockers"))
    assert "Only an added" in table.refusal(GM, Disband(faction="faith"))
    table.do(GM, Disband(faction="Dockers"))
    assert table.of("Wren", "affinity") is None
    assert "Wren" not in table.messages.public[0][1].text


@pytest.mark.parametrize(
    ("part", "problem"),
    [
        ("blades: [{name: X}]", "blades #1: Give either"),
        ("blades: [{name: X, like: Overwatch}]", "blades #1: “Overwatch” is not one of the book's blades"),
        ("talents: [{name: X}, {name: x}]", "talents #2: X is already"),
        ("talents: [{name: Lucky}]", "talents #1: Lucky is already"),
        ("talents: [{name: X, replaces: Bold}, {name: Y, replaces: bold}]", "talents #2: Bold is replaced twice"),
        ("factions: [{name: X}]", "factions #1: X replaces no faction"),
        ("factions: [{name: The Party, replaces: faith}]", "factions #1: There is already"),
        ("factions: [{name: X, replaces: faith, effect: magic}]", "factions #1 effect"),
        ("ultimates: []", "ultimates: There is no such field"),
    ],
)
def test_a_bad_hack_is_refused_by_its_place(part, problem):
    with pytest.raises(RuleError, match=problem):
        hacked(f"name: H\n{part}".encode())


def test_a_hack_that_renames_a_faction_can_be_corrected_and_loaded_again():
    table = Sigmata()
    for name in ("The Lamplihgters", "The Lamplighters"):
        table.do(GM, LoadHack(file=HackFile(name="Coast", factions=[{"name": name, "replaces": "The Old Men"}])))
    assert table.state.war.factions["old-men"].name == "The Lamplighters"


def test_a_factions_own_name_comes_before_a_short_form_of_anothers():
    table, added = Sigmata(), {"name": "Party", "wave": "Revellers", "effect": "fatigue", "move": "party"}
    table.do(GM, LoadHack(file=HackFile(name="Coast", factions=[added])))
    assert table.state.war.factions[table.state.war.faction_key("Party")].wave == "Revellers"


def test_a_hack_is_loaded_and_removed_by_button():
    table = Sigmata()
    assert "Hack loaded" in table.decide(GM, "War Room", "Hack", "Load a hack", written={"text": EXAMPLE.decode()})
    assert table.state.hack.name
    table.decide(GM, "War Room", "Hack", "Remove it", "Remove the hack")
    assert not table.state.hack.name
