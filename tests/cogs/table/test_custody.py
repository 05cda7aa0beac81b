"""Moving, deleting, handing over and erasing. Those that touch many tables run on both databases."""

import json
import logging

import discord
import pytest
from sqlalchemy import select, text
from sqlmodel import SQLModel

from bot.logs import Discreet
from bot.practice.server import simulated
from bot.upkeep import Upkeep
from cogs.table import campaign as campaign_commands
from cogs.table.downloads import zipped
from tests.support.discord_table import DiscordTable, png


@pytest.fixture
async def busy(database_url):
    """A campaign with something in every table. All that ana writes has "zq" in it."""
    async with simulated(read_posts=True, database_url=database_url) as server:
        table = DiscordTable(server)
        await table.include("table.play")
        await table.upload("ana", "character portrait", "image", "a.png", png())
        await table.upload("gm", "note add", "image", "a.png", png(), title="Map", players="ana")
        await table("""
            ana: /affinity declare faction:makers
            ana: /note add title:zq-diary text:zq-private
            ana: /whisper text:zq-whisper
            ana: /say text:zq-said
            ana: post zq-posted
            ben: post ben-posted
            gm: /scene combat title:Dock
            gm: /scene threat kind:infantry count:3 danger:1
            gm: /scene start
            ana: /roll regroup text:zq-rolled
            gm: /gm undo
            gm: click Undo
            ana: /roll regroup text:zq-again
            ana: /log
            ben: /catchup
            wait 49h
        """)
        yield table


async def everything(table):
    rows = [
        row
        for each in SQLModel.metadata.sorted_tables
        if each.name != "fact"
        for row in await table.server.bot.db.read(select(each))
    ]
    return "\n".join(repr(tuple(row)) for row in rows)


async def bring_in(table, filename, content, channel="new"):
    await table.server.person("gm2").slash(
        table.server.named_channel(channel), "campaign import", file=(filename, content)
    )
    return await table("wait 1s")


async def test_an_export_carries_on_elsewhere_and_leaves_the_original_be(busy):
    await busy("ana: /campaign export\nexpect refusal\ngm: /campaign export\nexpect ana sees nothing")
    filename, content = busy.download()
    assert b"zq-private" not in content
    assert "continues here" in await bring_in(busy, f"{filename}.zip", zipped(filename, b"\xef\xbb\xbf" + content))
    assert "Take my turn" in busy.seen_by("ben")
    await busy("""
        ben in #new: /roll regroup
        expect characters.Wren.acted = true
        ana in #new: /secrets
        expect ana sees "Makers"
        ana in #new: /note read title:Map
        expect ana sees "image.webp"
        ben in #new: /log
        expect ben sees "zq-again"
        gm2 in #new: /gm inbox
        expect gm2 sees "zq-whisper"
        ben: /turn
        expect characters.Wren.acted = false
    """)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda data: data.update(repeater_campaign=2), "newer Repeater"),
        (lambda data: data["documents"]["sigmata"].update(format=99), "newer Repeater"),
        (lambda data: data["documents"]["sigmata"]["state"]["characters"].pop("Wren"), "no longer agree"),
        (lambda data: data["documents"]["sigmata"]["state"].update(war=[]), "war"),
        (lambda data: data.pop("notes"), "notes: This is missing"),
    ],
)
async def test_a_spoiled_export_is_refused_and_changes_nothing(fight, spoil, problem):
    await fight("gm: /campaign export")
    spoil(data := json.loads(fight.download()[1]))
    before = await everything(fight)
    assert problem in await bring_in(fight, "a.json", json.dumps(data).encode())
    assert "recursion limit" in await bring_in(fight, "a.json", b'{"a":' * 100_000)
    assert await everything(fight) == before


async def test_delete_asks_first_and_leaves_nothing(busy):
    await busy("ana: /campaign delete\nexpect refusal\ngm: /campaign delete\nexpect scene.round = 1")
    await busy('gm: click Delete it for good\nexpect ana sees "has been deleted"\nben: click Narrate\nexpect refusal')
    assert await everything(busy) == ""


async def test_privacy_shows_exports_and_erases(busy):
    await busy('ana: /privacy\nexpect ana sees "Night Market"\nana: click Download my data')
    mine = busy.download()[1].decode()
    assert all(f"zq-{word}" in mine for word in ("private", "whisper", "said", "posted", "rolled"))
    assert "ben-posted" not in mine
    await busy("""
        gm: /privacy
        gm: click Erase my data
        expect refusal
        ana: /privacy
        ana: click Erase my data
        ana: click Erase it
        ana: /privacy
        expect ana sees "nothing about you"
        gm: /gm undo
        expect refusal
    """)
    left = await everything(busy)
    assert "ben-posted" in left
    for trace in ("zq-", str(busy.server.person("ana").id), "Ming Wei", "conservatory", 'The Makers"}', '"ana'):
        assert trace not in left
    await busy("restart\nben: /roll regroup\ngm: /scene round\nexpect scene.round = 2")


async def test_a_servers_data_goes_30_days_after_the_bot_leaves(salon, monkeypatch):
    bot = salon.server.bot
    upkeep, get_guild = Upkeep(bot), bot.get_guild

    async def look(*, present, then_wait):
        monkeypatch.setattr(bot, "get_guild", get_guild if present else lambda _: None)
        with salon.env.time_context():
            await upkeep.let_go()
        await salon(f"wait {then_wait}")
        return bool(await everything(salon))

    assert await look(present=False, then_wait="29d")
    assert await look(present=True, then_wait="2d")
    assert await look(present=False, then_wait="29d")
    assert await look(present=False, then_wait="2d")
    assert not await look(present=False, then_wait="1s")


async def test_a_handover_takes_seven_days_whatever_is_paused(night_market):
    await night_market("""
        gm: /campaign pause
        gm: /away
        ana: /campaign handover player:@ana
        expect refusal
        admin: /campaign handover player:@ana
        expect gm gets DM "can object"
        expect ben sees "every secret"
        wait 167h
        ana: /gm secrets
        expect refusal
        wait 2h
        expect ben sees "ana is now a GM"
        ana: /gm secrets
    """)


async def test_a_gm_can_object_to_a_handover(salon):
    await salon("""
        admin: /campaign handover player:@admin
        gm: click Object to the handover
        wait 8d
        admin: /gm secrets
        expect refusal
    """)


async def test_a_damaged_campaign_holds_up_no_other(fight):
    await fight("""
        gm in #two: /campaign create name:Salon game:none
        gm in #two: /campaign invite player:@ana
        gm in #two: /gm wait
        gm: choose ana
    """)
    newest = "(SELECT max(version) FROM journal WHERE document = 'sigmata')"
    await fight("ana: /signal ignite")
    await fight.server.bot.db.write((text(f"UPDATE journal SET state = '{{oops' WHERE version = {newest}"), [{}]))
    await fight("""
        restart
        ana: /roll flank
        expect refusal
        expect ana sees "damaged"
        ana in dm: /turn
        expect ana sees "Salon"
        wait 49h
        expect ana sees "Still waiting"
        gm: /gm undo
        gm: click Undo
        ana: /roll flank
    """)


async def test_a_read_only_database_refuses_clearly(fight):
    await fight.server.bot.db._writer.exec_driver_sql("PRAGMA query_only = ON")
    await fight(
        'ana: /roll flank\nexpect refusal\nexpect ana sees "nothing was done"\nexpect ben sees nothing\nana: /sheet'
    )


async def test_status_names_missing_permissions(salon):
    denied = discord.PermissionOverwrite(embed_links=False, manage_webhooks=False)
    salon.server.guild.create_text_channel("locked", overwrites={salon.server.bot.user: denied})
    await salon("""
        gm: /campaign channel channel:#locked role:story
        gm: /campaign status
        expect gm sees "#locked: Embed Links, Manage Webhooks"
    """)


async def test_a_server_holds_only_so_many_campaigns(salon, monkeypatch):
    monkeypatch.setattr(campaign_commands, "MOST_IN_A_SERVER", 1)
    assert "at most" in await salon("gm in #two: /campaign create name:Two game:none\nexpect refusal")


def test_logs_keep_where_an_error_was_and_not_what_it_said():
    secret = "the mole is ben"
    with pytest.raises(KeyError) as caught:
        {}[secret]
    record = logging.LogRecord(
        "bot", logging.ERROR, "", 0, "A command failed", (), (caught.type, caught.value, caught.tb)
    )
    logged = Discreet().format(record)
    assert ("KeyError" in logged, "test_custody.py" in logged, secret in logged) == (True, True, False)


async def test_an_export_holds_nothing_that_was_for_a_co_gm_alone(salon):
    await salon("ana: /note add title:A text:for-ben players:ben\ngm: /campaign gm player:@ben\ngm: /campaign export")
    assert b"for-ben" not in salon.download()[1]


async def test_erasing_a_gm_takes_their_notes_and_leaves_the_players_their_secrets(night_market):
    await night_market("""
        gm: /campaign gm player:@cal
        cal: /note add title:zq-address text:x to:table
        cal: /gm set field:characters.Wren.ups value:77
        cal: /privacy
        cal: click Erase my data
        cal: click Erase it
        ben: /secrets
        expect ben sees "77"
    """)
    assert "zq-" not in await everything(night_market)
