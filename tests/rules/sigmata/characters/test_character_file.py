"""The rules of creation, and character files."""

import json

import pytest
import yaml

from rules.core import files
from rules.core.errors import RuleError
from rules.sigmata.characters.character_file import CharacterFile, as_file
from rules.sigmata.characters.roster import AddCharacter, QuickCharacter, ready_made
from rules.sigmata.turns.tactic_names import TACTICS
from tests.support.discord_table import SCENES
from tests.support.sigmata import Sigmata, file_of
from tests.support.tabletop import CAL

CLEAN = (SCENES / "bl3nd3r.yaml").read_text()


def read(data):
    return files.read(CharacterFile, "me.yaml", yaml.safe_dump(data).encode())


def problems(data):
    with pytest.raises(RuleError) as refusal:
        read(data)
    return str(refusal.value)


@pytest.mark.parametrize(
    "ratings", [[4, 4, 4, 3, 3, 3, 4, 4, 4, 2, 2, 2], [5, 3, 4, 3, 2, 4, 4, 4, 4, 3, 1, 2]], ids=["flat", "shifted"]
)
def test_book_both_spreads_of_ratings_are_legal(ratings):
    tactics = dict(zip(TACTICS, ratings, strict=True))
    assert read(file_of("bl3nd3r", tactics=tactics)).tactics == tactics


@pytest.mark.parametrize(
    ("ratings", "problem"),
    [
        ([4, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2], "4, 4, 3 and 2"),
        ([5, 5, 2, 3, 3, 3, 4, 4, 4, 2, 2, 2], "Storm, rush and confront are 5, 5 and 2"),
        ([4, 4, 4, 5, 3, 1, 4, 4, 4, 2, 2, 2], "Flank, sneak and snoop are 5, 3 and 1"),
        ([4, 4, 4, 3, 3, 3, 4, 4, 4, 2, 2], "Give a rating to support"),
    ],
)
def test_illegal_ratings(ratings, problem):
    assert problem in problems(file_of("wren", tactics=dict(zip(TACTICS, ratings, strict=False))))


def test_every_problem_is_named_at_once():
    wrong = file_of("bl3nd3r", blades=["Force Pints", "Snake Eyes", "snake eyes", "Siege Mesh"], talents=["Lucky"])
    wrong |= {"ultimate": None, "libraries": [], "peripherals": [{"name": "gun", "tactic": "shoot"}], "hat": "red"}
    found = problems(wrong)
    for problem in ("Try Force Points", "listed twice", "3 blades, not 4", "Only a Partisan", "Cold War", "1 library"):
        assert problem in found
    assert "peripherals #1 tactic" in found
    assert "hat: There is no such field" in found


def test_a_partisan_has_no_ultimate():
    assert "Only a Receiver has an Ultimate" in problems(file_of("wren", ultimate="Pause"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode()),
        ("a.yaml", CLEAN.encode("utf-16")),
        ("a.yaml", CLEAN.replace("handle: Bl3nd3r", "Handle:  “Bl3nd3r” ").encode()),
        ("a.yaml", CLEAN.replace("storm", "STORM").replace("Cold War", "cold  war").replace("rec", "Rec").encode()),
        ("a.yaml", f"---\n{CLEAN}\n---\n".encode()),
        ("a.JSON", json.dumps(file_of("bl3nd3r"), indent="\t").encode("utf-8-sig")),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(name, content):
    assert files.read(CharacterFile, name, content) == files.read(CharacterFile, "a.yaml", CLEAN.encode())


@pytest.mark.parametrize("handle", ["007", "No", "1e3", "12:30"])
def test_a_handle_stays_as_typed(handle):
    assert files.read(CharacterFile, "a.yaml", CLEAN.replace("Bl3nd3r", handle).encode()).handle == handle


@pytest.mark.parametrize("sheet", ready_made(), ids=lambda sheet: sheet.handle)
def test_an_export_reads_back_the_same(sheet):
    sheet = sheet.model_copy(update={"relationships": {"O'Neil": "ward"}, "story": "Two\nlines: ✊"})
    assert files.read(CharacterFile, "a.yaml", files.write(as_file(sheet.character(1, sheet.hack)))) == sheet


def test_files_may_name_each_other_in_any_order():
    table = Sigmata({"relationships": {"o’neil": "crush"}}).add(CAL, "wren", handle="O'Neil")
    assert table.of("Bl3nd3r", "relationships.O'Neil.kind") == "crush"
    assert "another character" in table.refusal(CAL, AddCharacter(sheet=read(file_of("wren", handle="O’NEIL"))))


def test_quick_characters_differ_until_they_run_out():
    table = Sigmata()
    for _ in range(4):
        table.do(CAL, QuickCharacter(template="partisan"))
    assert list(table.state.characters)[2:] == ["Marlowe", "Juniper", "Halftrack", "Marlowe 2"]
