"""Making and editing a character, and the character file."""

import pytest

from cogs.the_signal import CHARACTERS
from rules.core import files
from rules.core.characters import roster_is_full
from rules.core.errors import RuleError
from rules.core.events import Viewer
from rules.the_signal.characters.creation_and_editing import Edit, QuickCharacter, Retire, ready_made
from tests.support.tabletop import ANA, BEN, GM
from tests.support.the_signal import Signal

FULL = """
Name: Vera
tags: Radio ham; Widow
earned: [Haunted]
languages: "Czech: native, English: basic"
story: Left Prague in a hurry.
contact: Otto
loyalty: GM’s Discretion
motive: Debts
"""


def imported(text):
    return CHARACTERS.from_file("vera.yaml", text.encode())


def test_a_file_comes_back_out_whole_but_its_secrets_only_for_its_player():
    table = Signal()
    table.do(ANA, imported(FULL))
    assert table.state.characters["Vera"].tags == ["Radio ham", "Widow"]
    table.decide(GM, "Development: Vera", "Approve")
    own, others = (CHARACTERS.export(table.campaign.view(table.rules, Viewer(p)), "Vera") for p in (ANA, BEN))
    assert imported(files.write(own).decode()) == imported(FULL)
    assert own["languages"] == {"Czech": "native", "English": "basic"}
    assert own.keys() - others.keys() == {"contact", "loyalty", "motive"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: V\ntags: [One]", "2 tags, not 1"),
        ("name: V\ntags: [One, Two, Three]", "2 tags, not 3"),
        ("name: V\ntags: [One, ONE]", "must be different"),
        ("name: V\ntags: [One; Two, Three]", "cannot contain"),
        ("name: V\ntags: [One, Two]\nloyalty: British", "not a loyalty"),
        ("name: V\ntags: [One, Two]\nlanguages: German", "a level"),
        ("name: V\ntags: [One, Two]\nstanding: 9", "no such field"),
        ("tags: [One, Two]", "name: This is missing"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        imported(text)


def test_quick_characters_differ_and_start_by_the_house_rules():
    table = Signal()
    table["house.standing"] = 3
    for _ in ready_made():
        table.do(ANA, QuickCharacter())
    assert len({tuple(each.tags) for each in table.state.active}) == 3 + len(ready_made())
    assert [table.of("Odile", field) for field in ("standing", "favours", "exposure")] == [3, 1, 0]
    assert "another character" in table.refusal(BEN, QuickCharacter(name="o’neil"))


def test_tags_can_be_reworded_until_the_first_roll():
    table = Signal()
    table.do(ANA, Edit(languages="", story="", tags=["Cipher clerk", "Sharp eyes"]))
    table.roll("read", 7, tags=["Cipher clerk"])
    assert "has rolled" in table.refusal(ANA, Edit(languages="", story="", tags=["Spy", "Sharp eyes"]))


def test_the_roster_holds_24_at_once_and_100_over_a_campaign():
    table = Signal()
    for n in range(21):
        table.do(ANA, QuickCharacter(name=f"Agent {n}"))
    assert "room for 24 characters in play" in table.refusal(BEN, QuickCharacter())
    assert "Make a character" not in table.labels(BEN)
    table.do(BEN, Retire())
    assert "Make a character" in table.labels(BEN)
    assert not roster_is_full(range(23), range(99))
    assert "room for 100 characters over a campaign" in roster_is_full(range(23), range(100))
