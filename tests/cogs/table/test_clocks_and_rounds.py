"""Clocks and rounds beside a game, and in what the campaign stores."""

import pytest

from tests.support.toolkits import moved


@pytest.fixture
async def playing(table):
    await table.include("table.play")
    await table("""
        gm: /clock add name:Alarm size:6
        gm: /clock add name:Traitor size:4 secret:true
        gm: /round start order:listed players:"ana; ben"
    """)
    return table


async def test_an_import_keeps_the_clocks_and_the_turn(playing):
    await playing("ana: post Done.\ngm: /clock tick name:Traitor by:3\ngm: /gm wait roll:2d6 players:ana")
    copy = await moved(playing)
    assert copy.fields(copy.table.home)["clocks.Traitor"][1].text == "3/4"
    waits = [(copy.table.name_of(each.who[0]), each.waits, each.layout.channel) for each in copy.prompts if each.waits]
    assert ("ben", "a post in round 1", copy.table.home) in waits
    assert ("ana", "a roll of 2d6", copy.table.home) in waits


async def test_a_turn_that_a_post_took_outlasts_a_restart_and_a_skip_can_be_undone(playing):
    await playing("""
        ana: post Done.
        restart
        gm: /round next
        expect round.number = 2
        gm: /gm undo
        gm: click Undo
        expect round.number = 1
        ben: /turn
        expect ben sees "a post in round 1"
    """)


async def test_the_prose_of_a_games_roll_takes_the_turn(fight):
    await fight("""
        gm: /round start order:listed players:"ben; ana"
        ben: /roll regroup text:"I duck."
        expect ana sees "Over to ana"
    """)


async def test_a_post_during_an_x_card_takes_no_turn(playing):
    await playing("""
        ben: /safety xcard
        ana: post Can we skip this part?
        expect ben does not see "Over to ben"
    """)


async def test_erasure_leaves_nothing_of_a_person_in_a_round(playing):
    await playing("gm: /gm wait roll:2d6\ngm: /round remove name:ana\ngm: /round add players:ana")
    await playing("ana: /privacy\nana: click Erase my data\nana: click Erase it")
    campaign = await playing.campaign()
    assert str(playing.server.person("ana").id) not in campaign.documents["rounds"].text
    await playing("gm: /gm undo\ngm: click Undo")
    assert str(playing.server.person("ana").id) not in (await playing.campaign()).documents["rounds"].text


async def test_a_round_moves_with_its_campaign(playing):
    await playing("""
        gm: /campaign move to:#new
        ana in #new: post Here now.
        expect ben sees "Over to ben, in #new"
    """)


async def test_a_reposted_turn_counts_once_and_talk_out_of_character_does_not(table):
    await table("message-content")
    await table.include("table.play")
    await table("""
        gm: /clock add name:Alarm size:6
        gm: /round start order:listed
        ana: post ((back tonight))
        expect ben does not see "Over to"
        dice 3
        ana: post Bl3nd3r: I try the door. [[1d6]]
        expect ben sees "Over to ben"
        ben: post Wren: I follow.
        gm: post It creaks. [[tick Alarm]]
        expect clocks.Alarm = 1/6
        expect round.number = 2
    """)


async def test_a_round_and_a_called_roll_start_from_buttons(table):
    await table.include("table.play")
    await table("""
        gm: /turn
        gm: click "Rounds and rolls"
        gm: click "Start a round here"
        gm: click Initiative
        dice 4
        gm: fill "ana; ben: 9" "Rats: 2" "1d6"
        expect ana sees "Over to ben"
        gm: /turn
        gm: click "Rounds and rolls"
        gm: click "Call for a roll"
        gm: choose ben
        gm: fill "2d6"
        expect ana sees "A roll from ben"
    """)


async def test_nobody_is_pinged_into_a_private_thread_unnamed(table):
    await table("message-content")
    await table.include("table.play")
    await table("""
        private-thread Cellar ana
        gm in #Cellar: /round start
        expect refusal "name the players"
        gm in #Cellar: /gm wait roll:2d6
        expect refusal "name the players"
        gm in #Cellar: post Down we go. [[round start]]
        expect gm sees "name the players"
        gm: click Change the brackets
        gm: fill "round start"
        expect refusal "name the players"
        gm in #Cellar: /round start players:ana
    """)
    assert table.pinged() == ["ana"]
