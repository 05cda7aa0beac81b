import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest
from aiohttp import ClientSession

from bot.practice.demo import opening
from bot.practice.messages import Watcher
from bot.practice.page import DM_LINE, Page
from bot.practice.player import Player
from bot.practice.script import read
from bot.practice.server import simulated
from db import journal
from tests.support.discord_table import DiscordTable

GAMES = ["SIGMATA", "The Signal", "none", "insurgency", "large-units", "challenges"]


@asynccontextmanager
async def practice_table(game=None):
    async with simulated(dice=lambda sides: sides // 2, read_posts=True) as server:
        await Player(server).play(read(opening(game)))
        (watcher := Watcher(server.env)).news()
        yield server, Page(server, port=0), watcher


@pytest.mark.parametrize("game", GAMES)
async def test_each_hint_is_the_last_message_and_its_post_plays(game):
    async with practice_table(game) as (server, page, watcher):
        opened = watcher.messages()
        for viewer in page.viewers:
            hint = [each for each in opened if server.can_see(viewer, each)][-1]
            assert hint.is_ephemeral
            posts = re.findall(r"\n`(.*?)`", hint.content)
            assert posts or viewer.name != "ana"
            for post in posts:
                recorded = await journal.length(server.bot.db)
                sent = await viewer.send(server.channel, post)
                assert sent.id in server.env.backend.messages[server.channel.id]
                assert await journal.length(server.bot.db) > recorded
                assert "Nothing was rolled" not in "".join(each.text for each in watcher.news())
        assert not server.faults()


async def test_the_page_opens_at_the_newest_message_and_goes_to_a_reply():
    async with practice_table() as (server, page, watcher), ClientSession() as browser:
        await page.viewers[1].send(server.channel, "Marlowe: Ready.")
        async with page:
            origin, _, key = page.url.partition("/#")
            headers = {"Origin": origin, "X-Simcord-Capability": key}
            opened = await (await browser.post(f"{origin}/api/pages", json={}, headers=headers)).json()
            assert opened["targetId"] == str(watcher.messages()[-1].id)
            headers["X-Simcord-Context"] = opened["context"]["id"]
            post = {"kind": "send_message", "content": "St4tic: Go. [[2d6]]", "request_id": "one", "sequence": 1}
            post |= {"protocol_version": opened["protocolVersion"], "published_revision": opened["publishedRevision"]}
            post |= {"generation": opened["context"]["generation"], "bot_generation": opened["botGeneration"]}
            receipt = await (await browser.post(f"{origin}/api/action", json=post, headers=headers)).json()
            assert receipt["settlement"] == "settled"
            shown = await (await browser.get(f"{origin}/api/state", headers=headers)).json()
            assert shown["targetId"] == shown["timeline"][-1] != opened["targetId"]


async def test_a_dm_is_shown_in_the_channel_to_its_reader_alone():
    async with practice_table() as (server, page, watcher):
        ana, ben, _ = page.viewers
        await ana.send(server.channel, "St4tic: I charge. [[storm Nobody]]")
        sent = [each.message for each in watcher.news()]
        [dm] = filter(server.is_dm, sent)
        [copy] = [each for each in sent if each.content.startswith(DM_LINE)]
        assert (copy.channel_id, copy.embeds, copy.components) == (server.channel.id, dm.embeds, dm.components)
        assert server.can_see(ana, copy)
        assert not server.can_see(ben, copy)


async def test_a_refused_command_is_no_error_to_the_simulator():
    async with simulated() as server:
        await DiscordTable(server).run('ana: /sheet\nexpect refusal "campaign"\nrestart\nana: /sheet\nexpect refusal')
        assert not server.env.errors


async def test_the_bot_keeps_the_time_that_the_table_starts_at():
    async with simulated(start=(start := datetime(2030, 5, 6, 7, 8, tzinfo=UTC))) as server:
        await DiscordTable(server).run("gm: /campaign create name:Late game:none")
        assert datetime.fromisoformat(Watcher(server.env).messages()[-1].timestamp) == start
