"""Battles through the real bot."""

from rules.large_units.game import RULES
from tests.support.toolkits import moved, practise

SETUP = """
gm: /campaign toolkit name:large-units
gm: /campaign deadline after:24h
gm: /unit create name:Marines player:@ana
gm: /unit create name:Guards injuries:40
gm: /unit vulnerability unit:Guards name:Sleepy area:speed
gm: /battle start title:Ford
"""


async def test_hidden_vulnerabilities_are_not_suggested(night_market):
    table = night_market
    await table(SETUP)
    assert "Sleepy" not in await table.suggest("ana", "unit vulnerability", "replaces", unit="Guards")
    assert "Sleepy" in await table.suggest("gm", "unit vulnerability", "replaces", unit="Guards")
    assert await table.suggest("ana", "battle leverage", "vulnerability") == []
    await table(
        'dice 10 10 10 1 1 1\nana: /battle roll pool:secondary\nana: /battle spend tricks:"identify vulnerability"'
    )
    assert await table.suggest("ana", "battle leverage", "vulnerability") == ["Guards: Sleepy"]


async def test_a_late_unit_rolls_and_divides_its_hits(night_market):
    table = night_market
    await table(f"{SETUP}\nwait 13h\nwait 10h\nwait 2h\nexpect units.Marines.acted = true")


async def test_a_roll_made_in_a_dm_is_told_where_the_battle_is(night_market):
    table = night_market
    await table("thread Ford\n" + SETUP.replace("gm:", "gm in #Ford:") + "ana in dm: /battle roll pool:primary")
    (told,) = (each.message for each in table.seen if "primary pool against" in each.text)
    assert told.channel_id == table.server.named_channel("Ford").id


async def test_undo_brings_back_a_battle_that_a_stand_in_ended(night_market):
    await night_market(f"""{SETUP}
        gm: /gm set field:units.Guards.injuries value:1
        gm: /gm as player:@ana
        gm: click Marines: roll
        gm: choose Primary: 8 dice
        dice 10 10 10 1 1 1 1 1
        gm: fill
        expect ben sees "did this for ana"
        ana: /battle spend tricks:"inflict damage"
        expect ben sees "Crew holds the field"
        gm: /gm undo
        gm: click Undo
        expect ben sees "Ford · round 1"
        expect units.Guards.injuries = 1
        ana: click Marines: divide hits
        expect ana sees "3 hits for attack"
    """)


async def test_an_erasure_and_a_move_keep_what_a_gm_knows(night_market):
    table = night_market
    await table(
        SETUP.replace("gm: /battle", "ana: /unit vulnerability unit:Marines name:zq-green area:social\ngm: /battle")
    )
    await table("""
        gm: /battle individual name:zq-Ada player:@ana
        gm: /gm secrets
        expect gm sees "zq-green"
        ana: /privacy
        ana: click Erase my data
        ana: click Erase it
    """)
    before = (await table.campaign()).state(RULES)
    assert "zq-" not in before.model_dump_json()
    assert (await moved(table)).state(RULES).units == before.units
    assert "Sleepy" in await table("gm2 in #new: /unit show unit:Guards")
    await table('gm2 in #new: /battle roll unit:Marines pool:primary\nexpect ben sees "primary pool"')


async def test_the_practice_table_has_something_for_ana_to_do(table):
    await practise(table, "large-units")
    await table('ana: click Marines: leverage\nexpect ana sees "Target-Rich"')


async def test_a_finished_battles_board_shows_how_it_ended(night_market):
    await night_market(SETUP)
    board = night_market.board()
    await night_market("gm: /gm set field:units.Guards.injuries value:0")
    assert "ended in round 1" in board.embeds[0]["title"]
    assert "~~Guards~~ Taken Out" in repr(board.embeds)
    assert not board.components


async def test_a_vulnerability_is_erased_with_whoever_named_it(night_market):
    table = night_market
    await table("""
        gm: /campaign toolkit name:large-units
        gm: /unit create name:Marines player:@ana
        gm: /unit create name:Guards injuries:40
        ana: /unit vulnerability unit:Marines name:zq-slow area:speed
        ana: /unit vulnerability unit:Marines name:zq-weak area:power
        gm: /unit vulnerability unit:Marines name:Sleepy area:social
        gm: /battle start title:Ford
        ana: /unit control unit:Marines player:@ben
        dice 10 10 10 1 1 1
        gm: /battle roll unit:Guards pool:secondary
        gm: /battle spend unit:Guards tricks:"identify vulnerability x2"
        gm: /battle leverage unit:Guards vulnerability:zq-slow way:advantage
        gm: /battle leverage unit:Guards vulnerability:zq-weak way:difficulty
        ben: /battle roll pool:primary
        gm: /battle round skip:true
        gm: /battle roll unit:Guards pool:primary
        ben: /turn
        ben: click Hand on a unit
        ben: choose ana
        ben: fill
        gm: /campaign transcript secrets:True
        expect gm downloads "Vulnerability: zq-weak"
        expect gm downloads "zq-weak is used against it"
        expect gm downloads "It leverages zq-slow"
        ana: /privacy
        ana: click Erase my data
        ana: click Erase it
        gm: /campaign transcript secrets:True
        expect gm does not download "zq-"
        expect gm downloads "Sleepy"
    """)
