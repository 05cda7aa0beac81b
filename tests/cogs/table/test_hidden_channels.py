"""People read back only what comes from channels that they can read."""

import pytest

SPLITS = {
    "private thread": "private-thread Cellar ana",
    "hidden channel": "gm: /campaign channel channel:#Cellar role:story\nhide #Cellar from ben",
}


@pytest.fixture(params=SPLITS)
async def split(salon, request):
    """Ana has spoken and rolled in Cellar, which ben cannot read."""
    await salon(f"""
        {SPLITS[request.param]}
        gm: /dice roll:1d4
        ana in Cellar: /say text:"The key is mine"
        ana in Cellar: /dice roll:1d19
        ana: /say text:"Nothing down there"
    """)
    return salon


async def read_back(table, name):
    """All that /catchup, /log and a transcript show."""
    shown = [await table(f"{name}: /{command}") for command in ("catchup", "log", "campaign transcript")]
    return "\n".join([*shown, table.download()[1].decode()])


def archive(table, name):
    table.env.backend.edit_channel(table.server.named_channel(name).id, {}, thread_metadata={"archived": True})


@pytest.mark.parametrize("then", ["wait 1s", "restart", "delete Cellar", "delete Cellar\nrestart"])
async def test_a_split_party_keeps_its_secrets_and_its_story(split, then):
    await split(then)
    bens, anas = await read_back(split, "ben"), await read_back(split, "ana")
    assert [text in bens for text in ("Nothing down there", "1d4", "The key", "1d19")] == [1, 1, 0, 0]
    assert [text in anas for text in ("Nothing down there", "1d4", "The key", "1d19")] == [1, 1, 1, 1]


async def test_it_is_the_same_from_a_dm(split):
    await split("""
        ben in dm: /log
        expect ben sees "1d4"
        expect ben does not see "1d19"
        ana in dm: /log
        expect ana sees "1d19"
    """)


async def test_pages_give_no_sign_of_what_is_hidden(split):
    await split("ana in Cellar: /dice roll:1d19\n" * 7)
    await split('ben: /log\nexpect ben sees "1d4"\nexpect ben does not see "Older"\nana: /log\nexpect ana sees "Older"')


async def test_it_follows_todays_permissions(salon):
    await salon(f"""
        {SPLITS["hidden channel"]}
        ana in Cellar: /say text:"The key is mine"
        show #Cellar to ben
        ben: /catchup
        expect ben sees "The key is mine"
    """)


@pytest.mark.parametrize("place", ["thread Roof", "gm: /campaign channel channel:#Roof role:story"])
async def test_a_deleted_open_channel_stays_everyones_story(salon, place):
    await salon(f"""
        {place}
        ana in Roof: /say text:"Fine view"
        delete Roof
        restart
        gm: /campaign invite player:@cy
        cy: /catchup
        expect cy sees "Fine view"
    """)


async def test_whoever_only_read_a_hidden_channel_keeps_it_once_it_is_deleted(salon):
    await salon(f"""
        {SPLITS["hidden channel"]}
        gm in Cellar: /say text:"A door creaks"
        delete Cellar
        ana: /catchup
        expect ana sees "A door creaks"
    """)


async def test_archived_threads_keep_their_readers_and_a_public_one_costs_no_call(salon):
    await salon("""
        thread Roof
        private-thread Cellar ana ben
        private-thread Vault ana
        ana in Roof: /say text:"Fine view"
        ana in Cellar: /say text:"Damp here"
        ana in Vault: /say text:"The key is mine"
    """)
    for name in ("Roof", "Cellar", "Vault"):
        archive(salon, name)
    await salon("wait 1s")
    assert not salon.server.bot.get_guild(salon.server.guild.id).threads
    shown = await salon("ben: /catchup")
    assert [text in shown for text in ("Fine view", "Damp here", "The key")] == [1, 1, 0]
    assert not salon.calls("GET", f"/channels/{salon.server.named_channel('Roof').id}")


async def test_a_stale_button_shows_the_latest_that_its_presser_can_read(salon):
    await salon("""
        private-thread Cellar ana
        gm: /gm wait
        gm: choose ben
        ben: post Here I am.
        ana in Cellar: /dice roll:1d19
        ben: click ben: pass
        expect refusal "Everyone has answered"
    """)


async def test_undo_does_not_show_a_gm_what_they_cannot_read(night_market):
    await night_market("""
        gm: /campaign gm player:@gm2
        private-thread Cellar ana ben
        gm in Cellar: /scene combat title:Ambush
        gm in Cellar: /scene threat kind:infantry name:Guard count:2 danger:1
        gm in Cellar: /scene start
        ana in Cellar: /roll regroup
        gm: /gm undo
        expect gm sees "Regroup"
        gm2: /gm undo
        expect gm2 sees "a channel that you cannot read"
        expect gm2 does not see "Regroup"
    """)


async def test_each_database_leaves_out_hidden_and_deleted_channels(busy):
    await busy("""
        private-thread Cellar ana
        ana in Cellar: /dice roll:1d19
        ben: /log
        expect ben sees "Regroup"
        expect ben does not see "1d19"
        delete Cellar
        ben: /catchup
        expect ben does not see "1d19"
        ana: /log
        expect ana sees "1d19"
    """)


async def test_a_scene_pings_nobody_into_a_private_thread(night_market):
    await night_market("""
        private-thread Cellar ana
        gm in Cellar: /scene evasion title:Vault alarm:1 navpoints:Door
        gm in Cellar: /scene start
        expect refusal "Vault would ping ben"
        gm in #table: /scene start
        gm in Cellar: /campaign move what:Vault
        expect refusal "Vault would ping ben"
        private-thread Attic ana ben
        gm in Attic: /campaign move what:Vault
    """)


async def test_what_belongs_to_no_scene_pings_nobody_into_a_private_thread(table):
    await table("message-content")
    await table.include("table.play")
    await table("""
        private-thread Cellar ana
        gm in Cellar: /downtime start
        expect refusal "would ping ben"
        gm in Cellar: post Rest now. [[downtime start]]
        expect gm sees "would ping ben"
        private-thread Attic ana ben
        gm in Attic: /downtime start
    """)
    assert table.pinged() == ["ana", "ben"]


async def test_a_chapter_pings_nobody_into_a_private_thread(table):
    await table.include("the_signal/geneva.play")
    await table("""
        private-thread Cellar ana
        gm in Cellar: /chapter start title:Thaw
        expect refusal "add them to this private thread"
        gm in #table: /chapter start title:Thaw
        gm in Cellar: /chapter end
        expect refusal "add them to this private thread"
        gm in #table: /chapter end
    """)


async def test_a_round_takes_nobody_into_a_private_thread(salon):
    await salon("""
        private-thread Cellar ana
        gm: /round start
        gm in Cellar: /campaign move what:"Round 1"
        expect refusal "That round is for everyone"
        gm in #table: /round end
        gm: /round start order:listed players:"ana; ben"
        gm in Cellar: /campaign move what:"Round 1"
        expect refusal "would ping ben"
        gm in #table: /round remove name:ben
        gm in Cellar: /campaign move what:"Round 1"
    """)


async def test_a_campaign_that_lives_in_a_private_thread_can_call_on_everyone(salon):
    await salon("private-thread Den ana ben\ngm in Den: /campaign move what:Campaign\ngm in Den: /round start")
    assert salon.pinged() == ["ana", "ben"]
