import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.any_game.importing import character_file
from rules.any_game.importing.pasted_text import Pasted
from rules.any_game.state import Character, as_lines
from rules.any_game.stats.numbers_and_tracks import amount_of
from rules.core import files
from rules.core.errors import RuleError
from rules.core.names import tidy

SILK = {"Dex": "+3", "HP": "12/12", "Dagger": "1d20+Dex"}


def pasted(text, **how):
    sheet = Pasted()
    sheet.read(text, **how)
    return sheet


@pytest.mark.parametrize(
    "text",
    [
        "Dex: +3\nHP: 12/12\nDagger: 1d20+Dex",
        "\r\n\r\n  Dex +3\r\n\r\nHP 12/12\r\nDagger 1d20+Dex  \r\n",
        "- Dex = +3\n* HP=12/12\n• Dagger = 1d20+Dex",
        "1. Dex+3\n2. HP - 12/12\n3) Dagger — 1d20+Dex",
        "**Dex:** +3\n---\n**HP**: 12/12\n> __Dagger__ `1d20+Dex`",
        "+3 Dex\n\tHP\u00a012/12\n•\tDagger: 1d20+Dex",
        "Dex +3, HP 12/12\nDagger: 1d20+Dex",
        "Dex: +3 | HP: 12/12 | Dagger: 1d20+Dex",
        "Dex\t+3\nHP\t12/12\nDagger\t1d20+Dex",
        "\tStat\tValue\n\tDex:\t+3\t\n\t\t\n\tHP\t12/12\n\tDagger\t1d20+Dex",
        "Dex\tHP\tDagger\n+3\t12/12\t1d20+Dex",
        "Dex\t+3\tHP\t12/12\nDagger\t1d20+Dex",
        "| Dex | HP | Dagger |\n|---|:-:|---|\n| +3 | 12/12 | 1d20+Dex |",
        "```text\nValue\tStat\n+3\tDex\n12/12\tHP\n1d20+Dex\tDagger\n```",
        "Dex HP\n+3 12/12\nDagger: 1d20+Dex",
        "Dex\n+3\nHP\n12/12\nDagger: 1d20+Dex",
    ],
)
def test_one_sheet_however_it_is_kept(text):
    assert pasted(text) == Pasted(SILK)


@pytest.mark.parametrize(
    ("text", "stats"),
    [
        ("STR 16 (+3) DEX 8 (−1)", {"STR": "16 (+3)", "DEX": "8 (−1)"}),
        ("STR DEX\n16 (+3) 8 (-1)", {"STR": "16 (+3)", "DEX": "8 (-1)"}),
        ("STR\t16\t+3\nDEX\t8\t-1", {"STR": "16 (+3)", "DEX": "8 (-1)"}),
        ("Stat\tScore\tMod\nSTR\t16\t3\nDEX\t8\t-1", {"STR": "16 (+3)", "DEX": "8 (-1)"}),
        ("Pool\tCurrent\tMax\nHP\t7\t12", {"HP": "7/12"}),
        ("Cool -1\nSleight of Hand +5", {"Cool": "-1", "Sleight of Hand": "+5"}),
        ("Hit Points 45 (6d10+12)\nSpeed 30 ft.", {"Hit Points": "45 (6d10+12)", "Speed": "30 ft."}),
        ("Stress ●●●○○○○○○\nHarm: [x] [ ] [ ]", {"Stress": "3/9", "Harm": "1/3"}),
        ("Gear:\n- rope\n- 2 daggers\nCoin 4", {"Gear": "rope, 2 daggers", "Coin": "4"}),
        ("## Skills\nProwl 2", {"Skills": "", "Prowl": "2"}),
        ("Gear: rope 2, lantern", {"Gear": "rope 2, lantern"}),
        ("Art: https://example.org/a.png", {"Art": "https://example.org/a.png"}),
    ],
)
def test_what_a_line_holds(text, stats):
    assert pasted(text) == Pasted(stats)


def test_a_line_that_cannot_be_read_is_named_and_the_rest_is_kept():
    sheet = pasted("A wiry thief from the docks\nDex: +3\n17\ndex 4\nHP 12/12")
    assert sheet.stats == {"Dex": "+3", "HP": "12/12"}
    assert sheet.unread == ["A wiry thief from the docks", "17", "dex: 4 (there is already a dex)"]


def test_a_spreadsheets_other_rows_are_named():
    sheet = pasted("Basics\tBasics\tCombat\nClass\tDex\tHP\nRogue\t3\t9\nMonk\t1\t8")
    assert sheet.stats == {"Class": "Rogue", "Dex": "3", "HP": "9"}
    assert sheet.unread == ["Basics | Basics | Combat", "Monk | 1 | 8"]


@pytest.mark.parametrize("heading", ["**Private**", "PRIVATE\t", "## Private", "Private:"])
def test_all_that_follows_a_private_heading_is_private(heading):
    sheet = pasted(f"Dex 3\n{heading}\nDebt 40\nAllies:\nSpy: the cook")
    assert (sheet.stats, sheet.private) == ({"Dex": "3"}, {"Debt": "40", "Allies": "", "Spy": "the cook"})


@pytest.mark.parametrize(
    ("value", "number"),
    [("+3", 3), ("−1", -1), ("3/9", 3), ("16 (+3)", 3), ("10 (0)", 0), ("+3 (16)", 3), ("45%", 45), ("1,200 gp", 1200)],
)
def test_what_a_value_counts_as_in_a_roll(value, number):
    assert amount_of(value).in_a_roll == number


@pytest.mark.parametrize("value", ["1d20+3", "2 d6", "10 + Dex", "6x 4d6k3", "1.5", "tall"])
def test_these_are_not_numbers(value):
    assert amount_of(value) is None


WORDS = st.text("aD6d 12+-/:|=*#(),●[]“", min_size=1, max_size=12).map(tidy).filter(bool)
SHEETS = st.dictionaries(st.sampled_from(["Dex", "- HP", "a=b", "Secret", "#1 foe", "Private", "| x"]), WORDS)


@given(SHEETS)
def test_editing_without_a_change_leaves_every_stat_alone(stats):
    assert pasted(as_lines(stats), unchanged=stats) == Pasted(stats)


@given(SHEETS)
def test_an_exported_sheet_imports_as_it_was(stats):
    silk = Character(name="007", player=2, stats=stats | {"Skills": "", "Name": "No"}, private={"Debt": "+40"})
    file = files.write(character_file.as_file(silk))
    assert character_file.read("x.yaml", file) == ("007", Pasted(silk.stats, silk.private))


@given(st.text("aD6d 12+-/:|=*#(),●[]\t\n", max_size=60))
def test_any_text_can_be_pasted(text):
    sheet = pasted(text)
    assert all(name and ":" not in name for name in sheet.stats)


@pytest.mark.parametrize(
    ("filename", "content"),
    [
        ("a.txt", "\ufeffName: Silk\r\nDex: +3\r\nHP 12/12\r\nDagger: 1d20+Dex"),
        ("Silk.md", "- Dex: +3\n- HP 12/12\n- Dagger: 1d20+Dex"),
        ("a.md", "# Silk\n- Dex: +3\n- HP 12/12\n- Dagger: 1d20+Dex"),
        ("a.CSV", "Name,Dex,HP,Dagger\nSilk,+3,12/12,1d20+Dex\n"),
        ("a.csv", 'Name;Silk\n;\nDex;"+3"\nHP;12/12\nDagger;1d20+Dex\n'),
        ("a.yaml", "Name: Silk\nDex: +3\nHP: 12/12\nDagger: 1d20+Dex"),
        ("a.json", '{"name": "Silk", "stats": {"Dex": "+3", "HP": "12/12", "Dagger": "1d20+Dex"}}'),
    ],
)
def test_one_sheet_in_any_file(filename, content):
    assert character_file.read(filename, content.encode()) == ("Silk", Pasted(SILK))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG", "not plain text"),
        (b"Once upon a time", "no stats"),
        ("\n".join(f"Stat {n}: 1" for n in range(101)).encode(), "100 stats"),
        (b"x\n" * 1001, "1001 lines"),
        (b"x" * 70_000, "64 KB"),
    ],
    ids=["picture", "prose", "many", "long", "large"],
)
def test_a_file_that_is_no_sheet_is_refused(content, reason):
    with pytest.raises(RuleError, match=reason):
        character_file.read("a.txt", content)


def test_a_files_secrets_are_private():
    _, sheet = character_file.read("a.yaml", b"Dex: 3\nSecrets: [a spy, a coward]")
    assert (sheet.stats, sheet.private) == ({"Dex": "3"}, {"Secrets": "a spy, a coward"})
