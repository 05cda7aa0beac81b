"""Play goes on in a private thread without pinging anyone into it."""

import pytest


@pytest.fixture
async def cellar(table):
    """A game of The Signal, in which only ana is in the Cellar."""
    await table.include("the_signal/geneva.play")
    await table("private-thread Cellar ana")
    return table


def pinged_in(table, channel):
    names = {person.id: name for name, person in table.server.people.items()}
    there = [seen.message for seen in table.seen if seen.message.channel_id == table.server.named_channel(channel).id]
    return [names[each] for message in there for each in message.ping_user_ids]


async def test_trust_can_be_spent_on_a_roll_there(cellar):
    await cellar("""
        dice 3 3
        ana in Cellar: /move tradecraft
        ana in Cellar: /trust propose
        expect ben gets DM "agreement to spend Trust"
    """)
    assert pinged_in(cellar, "Cellar") == ["gm"]
    await cellar("ben in #table: /trust agree\nexpect trust = 1")


async def test_a_gms_dice_stand_and_an_outsider_is_told_and_reminded_elsewhere(night_market):
    await night_market("""
        private-thread Cellar ana
        dice 2 6
        gm in Cellar: /eyeops regime:psyops first:party second:makers
        expect ben gets DM "Waiting for you: a vote"
    """)
    assert pinged_in(night_market, "Cellar") == ["ana"]
    await night_market("wait 49h")
    assert pinged_in(night_market, "Cellar") == []
    assert "ben" in pinged_in(night_market, "table")


async def test_a_scene_there_lets_only_its_own_players_be_pinged(night_market):
    await night_market("""
        private-thread Cellar ana
        gm in Cellar: /scene evasion title:Vault alarm:1 navpoints:Door
        gm in Cellar: /scene cast character:Wren benched:True
        gm in Cellar: /scene start
    """)
    assert pinged_in(night_market, "Cellar") == ["ana"]
    await night_market("""
        gm: /gm set field:war.points value:1
        ana in Cellar: /ordnance buy character:Wren weapon:RPG
        expect refusal "would ping ben"
    """)


async def test_someone_who_has_left_the_server_holds_nothing_up(cellar):
    await cellar("""
        private-thread Attic ana ben
        remove cal
        gm in Attic: /chapter start title:Thaw
        expect ben sees "Chapter 1: Thaw"
    """)


async def test_nobody_is_let_in_when_discord_will_not_say_who_is_a_member(cellar):
    cellar.env.inject_error("GET", "/channels/*/thread-members/*", status=403, code=50001, times=None)
    await cellar("""
        gm in Cellar: /chapter start title:Thaw
        expect refusal "could not ask Discord"
        dice 3 3
        ana in Cellar: /move tradecraft
        ana in Cellar: /trust propose
        expect ben gets DM "agreement to spend Trust"
    """)
    assert pinged_in(cellar, "Cellar") == ["gm"]
