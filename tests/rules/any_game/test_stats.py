"""`Tabletop` checks secrecy, limits and validity at every action."""

from contextlib import suppress

import pytest

from bot.ui.pages import pages
from bot.ui.sheets import sheet_post
from cogs.any_game import CHARACTERS, GAME
from rules.any_game.characters.creation_and_editing import CreateCharacter, EditSheet, QuickCharacter, Retire, templates
from rules.any_game.stats.changes import AddToStat, RemoveStat, SetStat
from rules.any_game.stats.saved_rolls import broken_rolls
from rules.core.errors import RuleError
from rules.table.free_dice import FreeRoll
from rules.table.seats import Kick
from tests.support.limits import check_post
from tests.support.tabletop import ANA, BEN, CAL, GM, Tabletop

SHEET = "Dex: +3\nSTR 16 (+3)\nStress 3/9\nDagger: 1d20+Dex\nLook: tall"


def salt_road(seed=0):
    table = Tabletop(GAME, seed)
    table.do(ANA, CreateCharacter(name="Silk", stats=SHEET, private="Taint 2/6\nHex: 1d6+Taint"))
    table.do(GM, CreateCharacter(name="Ogre", stats="HP 30/30\nClub: 1d20+6"))
    return table


@pytest.fixture
def table():
    return salt_road()


def stat(table, name, who="Silk"):
    return table[f"characters.{who}.stats.{name}"]


def test_a_track_stops_at_its_ends_and_keeps_its_size(table):
    assert "with 2 left over" in table.do(ANA, AddToStat(name="stress", by=8))
    assert stat(table, "Stress") == "9/9"
    assert "stays at 9/9" in table.refusal(ANA, AddToStat(name="Stress", by=1))
    table.do(ANA, SetStat(name="STRESS", value="4"))
    assert stat(table, "Stress") == "4/9"
    table["characters.Silk.stats.Stress"] = 1
    table.do(ANA, AddToStat(name="Stress", by=-5))
    assert stat(table, "Stress") == "0/9"


def test_only_numbers_can_be_added_to(table):
    assert "Dex +3 → -1" in table.do(ANA, AddToStat(name="Dex", by=-4))
    assert "not a number or a track" in table.refusal(ANA, AddToStat(name="Look", by=1))
    assert "a score and its modifier" in table.refusal(ANA, AddToStat(name="str", by=1))


@pytest.mark.parametrize(
    ("notation", "dice", "result"),
    [
        ("dagger", [14], 17),
        ("1d20+str", [10], 13),
        ("Dagger adv", [2, 9], 12),
        ("Dex: 1d20", [4], 4),
        ("fitd Dex", [1, 5, 2], 5),
    ],
)
def test_a_roll_can_name_stats(table, notation, dice, result):
    assert f"Silk rolls {result}" in table.do(ANA, FreeRoll(notation=notation), dice)


def test_a_saved_roll_that_cannot_work_is_refused_by_name(table):
    assert "Loop refers to itself" in table.refusal(ANA, SetStat(name="Loop", value="1d6+Loop"))
    assert "“Wis” is not" in table.refusal(ANA, SetStat(name="Sense", value="1d20+Wis"))
    table.do(ANA, SetStat(name="Sense", value="“1d20+Wis”"))
    assert "Dagger is kept, but cannot be rolled" in table.do(ANA, RemoveStat(name="dex"))
    assert "In Dagger: “Dex” is not" in table.refusal(ANA, FreeRoll(notation="dagger"))


@pytest.mark.parametrize("notation", ["1d6+taint", "hex", "Curse", "1d6 vs Taint"])
def test_a_roll_that_uses_a_private_stat_is_kept_from_the_table(table, notation):
    table.do(ANA, SetStat(name="Curse", value="Hex"))
    assert "private stat" in table.do(ANA, FreeRoll(notation=notation), [4])
    assert not table.messages.public
    assert {row.person_id for row in table.messages.rows} == {ANA, GM}


def test_a_stat_stays_private_until_it_is_made_public(table):
    table.do(ANA, SetStat(name="taint", value="5"))
    assert not table.messages.public
    table.do(ANA, SetStat(name="Dex", value="+4", private=True))
    assert "4" not in table.messages.public[0][1].text
    table.do(ANA, SetStat(name="Taint", value="5", private=False))
    assert "5/6" in table.messages.public[0][1].text


def test_a_player_who_has_left_is_told_no_more_secrets(table):
    table.do(GM, Kick(person=ANA))
    for action in (AddToStat(who="Silk", name="Taint", by=1), FreeRoll(notation="hex", speaker="Silk")):
        table.do(GM, action)
        assert {row.person_id for row in table.messages.rows} == {GM}


def test_only_its_player_or_a_gm_changes_a_sheet(table):
    assert "not your character" in table.refusal(BEN, AddToStat(who="Silk", name="Stress", by=1))
    assert "a GM, did this for ana" in table.do(GM, AddToStat(who="Silk", name="Stress", by=1))
    assert "not a number or dice" in table.refusal(BEN, FreeRoll(notation="dagger"))


def test_players_cannot_tell_that_an_npc_has_a_sheet(table):
    assert "Try Silk." in table.refusal(BEN, AddToStat(who="Ogre", name="HP", by=-1))
    table.do(BEN, QuickCharacter(name="ogre"))
    table.do(GM, AddToStat(who="Ogre (NPC)", name="HP", by=-7))
    assert stat(table, "HP", "Ogre (NPC)") == "23/30"


def test_an_npc_is_never_named_to_the_table_on_a_guess(table):
    assert "Is that for Ogre?" in table.refusal(GM, FreeRoll(notation="club"))
    assert "Ogre rolls 16" in table.do(GM, FreeRoll(notation="club", speaker="Ogre"), [10])
    assert "gm rolls 3" in table.do(GM, FreeRoll(notation="1d6"), [3])


def test_with_two_characters_the_stats_say_who_rolls(table):
    table.do(ANA, CreateCharacter(name="Moth", stats="Dex 1"))
    assert "Silk rolls 5" in table.do(ANA, FreeRoll(notation="dagger"), [2])
    assert "Silk or Moth" in table.refusal(ANA, FreeRoll(notation="1d20+dex"))


def test_an_edit_tells_what_changed_and_names_what_it_left_out(table):
    edited = SHEET.replace("3/9", "5/9").replace("Look: tall", "what was I saying")
    told = table.decide(ANA, "Silk: edit", written={"stats": edited})
    assert all(each in told for each in ("Stress 3/9 → 5/9", "Look is off Silk's sheet", "what was I saying"))
    assert stat(table, "Taint") == "2/6"


def test_a_sheet_past_its_limits_is_refused(table):
    table.do(ANA, EditSheet(stats="\n".join(f"Track {n}: 1/{n}" for n in range(1, 101))))
    assert "100 stats" in table.refusal(ANA, SetStat(name="More", value="1"))
    assert "4000 characters" in table.refusal(ANA, SetStat(name="Track 1", value="x" * 3000))
    (page,) = pages(sheet_post(table.campaign, table.campaign.table.viewer(ANA), "Silk"))
    check_post(page.named(table.campaign.table))


def test_a_retired_character_keeps_their_sheet_and_a_gm_can_bring_them_back(table):
    table.do(ANA, Retire())
    assert "ana rolls" in table.do(ANA, FreeRoll(notation="1d6"))
    table["characters.Silk.retired"] = "no"
    assert "Silk rolls" in table.do(ANA, FreeRoll(notation="dagger"))


@pytest.mark.parametrize("template", templates())
def test_every_template_is_read_whole(table, template):
    table.do(BEN, QuickCharacter(name="Moth", template=template))
    moth = table.state.characters["Moth"]
    assert len(moth.stats) == len(templates()[template].splitlines())
    assert not broken_rolls(moth)


@pytest.mark.parametrize("seed", range(4))
def test_random_play(seed):
    table = salt_road(seed)
    pick = table.rng.choice
    for _ in range(60):
        rarely = 0.15 if table.state.in_play else 1
        table.random_move(
            lambda each, p=rarely: each.layout.topic not in ("retire", "create") or table.rng.random() < p
        )
        who, name = pick([None, "Silk", "Ogre"]), pick(["Dex", "Taint", "HP", "Hex"])
        value = pick(["2", "1/4", "1d6+Dex", "Taint", "a *word*"])
        typed = [
            SetStat(who=who, name=name, value=value, private=pick([None, True, False])),
            RemoveStat(who=who, name=name),
            FreeRoll(notation=f"1d4+{name}"),
        ]
        with suppress(RuleError):
            table.do(pick([ANA, ANA, GM, CAL]), pick(typed))
        seen = table.campaign.view(table.rules, table.campaign.table.viewer(BEN))
        assert not seen.npcs
        assert not any(
            CHARACTERS.export(seen, n)["private"] for n, each in seen.characters.items() if each.player != BEN
        )
