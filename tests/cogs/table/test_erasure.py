"""Erasing a person's data, a campaign or a server's campaigns, and keeping secrets out of logs."""

import io
import json
import logging
import sys
from zipfile import ZipFile

import pytest

from bot.hosting.background import BackgroundJobs
from bot.hosting.logs import RedactingFormatter
from tests.cogs.table.helpers import bring_in, everything


async def test_delete_asks_first_and_leaves_nothing(busy):
    await busy('ana: /campaign delete\nexpect refusal "Only a GM"\ngm: /campaign delete\nexpect scene.round = 1')
    await busy('gm: click Delete it for good\nexpect ana sees "has been deleted"')
    await busy('ben: click Narrate\nexpect refusal "has been deleted"')
    assert await everything(busy) == ""


async def test_privacy_shows_exports_and_erases(busy):
    await busy('ana: /privacy\nexpect ana sees "Night Market"\nana: click Download my data')
    with ZipFile(io.BytesIO(busy.download()[1])) as download:
        mine = download.read("my-data.json").decode()
        assert [name.rpartition(".")[2] for name in download.namelist()] == ["json", "webp"]
    assert all(f"zq-{word}" in mine for word in ("private", "whisper", "said", "posted", "rolled"))
    assert "ben-posted" not in mine
    await busy("""
        gm: /privacy
        gm: click Erase my data
        expect refusal "You are the only GM"
        ana: /privacy
        ana: click Erase my data
        ana: click Erase it
        ana: /privacy
        expect ana sees "nothing about you"
        gm: /gm undo
        expect gm sees "Undo this?"
    """)
    left = await everything(busy)
    assert "ben-posted" in left
    for trace in ("zq-", str(busy.server.person("ana").id), "Ming Wei", "conservatory", 'The Makers"}', '"ana'):
        assert trace not in left
    await busy("restart\nben: /roll regroup\ngm: /scene round\nexpect scene.round = 2")


async def test_a_servers_data_goes_30_days_after_the_bot_leaves(salon, monkeypatch):
    bot = salon.server.bot
    upkeep, get_guild = BackgroundJobs(bot), bot.get_guild

    async def look(*, present, then_wait):
        monkeypatch.setattr(bot, "get_guild", get_guild if present else lambda _: None)
        with salon.env.time_context():
            await upkeep.remove_abandoned()
        await salon(f"wait {then_wait}")
        return bool(await everything(salon))

    assert await look(present=False, then_wait="29d")
    assert await look(present=True, then_wait="2d")
    assert await look(present=False, then_wait="29d")
    assert await look(present=False, then_wait="2d")
    assert not await look(present=False, then_wait="1s")


def test_logs_keep_where_an_error_was_and_not_what_it_said():
    secret = "the mole is ben"
    with pytest.raises(KeyError) as caught:
        {}[secret]
    record = logging.LogRecord(
        "bot", logging.ERROR, "", 0, "A command failed", (), (caught.type, caught.value, caught.tb)
    )
    logged = RedactingFormatter().format(record)
    assert ("KeyError" in logged, "test_erasure.py" in logged, secret in logged) == (True, True, False)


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


ERASE = "{0}: /privacy\n{0}: click Erase my data\n{0}: click Erase it"


@pytest.mark.parametrize("name", ["zq_b", "_zq_", "-zq"])
async def test_a_name_that_markdown_escapes_is_erased_too(salon, name):
    await salon(f"""
        {name}: /campaign join
        gm: click Give a seat
        gm: /gm wait
        gm: choose ben; {name}
        {name}: /whisper text:Hello
        {ERASE.format(name)}
    """)
    assert "zq" not in await everything(salon)


async def test_a_note_is_erased_though_a_gm_revealed_it(salon):
    await salon(
        f"ana: /note add title:zq-title text:zq-text to:gms\ngm: /note reveal title:zq-title\n{ERASE.format('ana')}"
    )
    assert "zq" not in await everything(salon)


@pytest.mark.message_content
async def test_erasing_reaches_a_campaign_that_was_imported(salon):
    await salon(
        "cal: post zq-from-the-gallery\nana: /note add title:zq-title text:zq-text to:table\ngm: /campaign export"
    )
    await bring_in(salon, *salon.download())
    await salon(f"{ERASE.format('cal')}\n{ERASE.format('ana')}")
    assert "zq" not in await everything(salon)


async def test_every_page_of_a_long_note_is_erased(salon):
    await salon(f'ana: /note add title:Diary text:"{"zq *a* _b_ " * 350}" to:gms\ngm: /note reveal title:Diary')
    await salon(ERASE.format("ana"))
    assert "zq" not in await everything(salon)


async def test_erasing_spares_the_notes_of_someone_with_the_same_name(salon):
    server = salon.server
    server.people["twin"] = server.guild.add_member(server.env.create_user("twin"), nick="ana")
    await salon(f"""
        gm: /campaign invite player:@twin
        ana: /note add title:Map text:kept-shown to:table
        ana: /note add title:Key text:kept-revealed to:gms
        gm: /note reveal title:Key
        twin: /note add title:Diary text:zq-revealed to:gms
        gm: /note reveal title:Diary
        {ERASE.format("twin")}
        gm: /campaign transcript
    """)
    assert all(word in salon.download()[1].decode() for word in ("kept-shown", "kept-revealed"))
    assert "zq" not in await everything(salon)
    await salon(ERASE.format("ana"))
    assert "kept" not in await everything(salon)


async def test_a_long_download_continues_in_further_files(salon, monkeypatch):
    monkeypatch.setattr(sys.modules["cogs.table.privacy.download"], "LARGEST_JSON", 500)
    await salon("\n".join(f"ana: /say text:{n}-{'word' * 50}" for n in range(8)))
    await salon("ana: /privacy\nana: click Download my data")
    with ZipFile(io.BytesIO(salon.download()[1])) as download:
        parts = [json.loads(download.read(name))["campaigns"][0] for name in download.namelist()]
    assert len(parts) > 2
    assert [each["text"][0] for part in parts for each in part.get("messages", [])] == list("01234567")


async def test_privacy_links_the_hosts_policy(salon):
    assert "policy" not in await salon("cal: /privacy")
    salon.server.bot.settings.privacy_policy_url = "https://example.org/privacy"
    assert "https://example.org/privacy" in await salon("cal: /privacy")
