"""Challenges through the real bot."""

from rules.challenges.game import RULES
from tests.support.toolkits import moved, practise


async def test_names_are_suggested_and_a_clue_is_never_shown(table):
    await table.include("challenges/station.play")
    await table('gm: /challenge call who:Marco stat:speed tn:9 clue:"A loose panel"')
    assert "loose panel" not in table.seen_by("ana")
    assert table.pinged() == ["ana"]
    assert "loose panel" not in await table("ana: /challenge sheet show")
    assert await table.suggest("ana", "challenge roll", "challenge") == ["Seal the hull", "Speed"]
    assert await table.suggest("ben", "challenge roll", "who") == ["Argyro"]
    conditions = await table.suggest("gm", "challenge call", "conditions", "Bribe; str", situation="Persuasion")
    assert conditions[0] == "Bribe; Stranger"


async def test_a_stand_in_an_erasure_and_a_move_keep_what_a_gm_knows(table):
    await table.include("challenges/station.play")
    await table("""
        gm: /challenge call who:Argyro stat:speed tn:9 clue:"A loose panel"
        gm: /gm secrets
        expect gm sees "loose panel"
        gm: /gm as player:@ana
        gm: click Marco: Seal the hull
        dice 9
        gm: click Roll
        expect ben sees "did this for ana"
        ana: /challenge oppose stat:strength against:Argyro
        ana: /privacy
        ana: click Erase my data
        ana: click Erase it
    """)
    before = (await table.campaign()).state(RULES)
    assert "Marco" not in before.model_dump_json()
    assert (await moved(table)).state(RULES) == before
    assert "loose panel" in await table("ben in #new: /challenge roll")


async def test_the_practice_table_has_something_for_ana_to_do(table):
    await practise(table, "challenges")
    await table('ana: click Marco: Investigation\nana: click Roll\nexpect ben sees "from outside"')


async def test_a_calculation_is_private_and_unrecorded_by_command_or_by_button(table):
    await table.include("challenges/station.play")
    version = (await table.campaign()).version
    await table("""
        ana: /challenge computing computer:5 software:3
        expect ana sees "runs 100 at once"
        ana: /turn
        ana: click Tests and bonds
        ana: choose Calculate
        ana: click A shot under water
        ana: fill 12 2
        expect ana sees "2 damage is left"
    """)
    assert "2 damage is left" not in table.seen_by("ben")
    assert (await table.campaign()).version == version
