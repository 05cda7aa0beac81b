"""The five ratios. Whatever is compared is measured by turns, so that the machine's moods fall on both."""

import asyncio
import json
import os
import sqlite3
import time
from contextlib import closing
from statistics import median, quantiles
from unittest.mock import patch

from benchmarks.baseline import Baseline, Floor
from benchmarks.fight import PLAYERS, Fight
from benchmarks.rig import quiet, repeater, rigged
from bot.delivery import boards
from bot.ui.boards import board_pages
from rules.sigmata.game import RULES

AT_ONCE = 50
STORED_CAMPAIGNS = 10_000
STORED_ROWS = 100_000


def fsync_time(folder):
    times = []
    with (folder / "fsync").open("wb", buffering=0) as file:
        for _ in range(50):
            began = time.perf_counter()
            file.write(b"x" * 4096)
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return median(times)


async def make_old(file):
    """One campaign with a long past, among many others that are each in mid-scene."""
    async with rigged(repeater(file)) as rig:
        fight = await Fight(rig, 1).begin()
        await fight.roll(*await fight.next_roll())
        campaign = await fight.campaign()
    with closing(sqlite3.connect(file)) as db, db:
        past = STORED_ROWS - 2 * STORED_CAMPAIGNS
        numbers = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {})"

        def multiply(table, times, where, **changed):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            db.execute(
                f"{numbers.format(times)} INSERT INTO {table} SELECT {values} FROM numbers, {table} WHERE {where}"
            )

        mine = f"campaign_id = {campaign.id}"
        latest = f"{mine} AND version IN (SELECT max(version) FROM journal WHERE {mine} GROUP BY document)"
        multiply("journal", STORED_CAMPAIGNS, latest, campaign_id="n", interaction_id="NULL")
        multiply("binding", STORED_CAMPAIGNS, mine, campaign_id="n", channel_id="n + 1000")
        multiply("campaign", STORED_CAMPAIGNS, mine, campaign_id="n", server_id="n")
        multiply("alarm", STORED_CAMPAIGNS, mine, campaign_id="n")
        for table in ("journal", "message"):
            db.execute(f"UPDATE {table} SET version = version + {past} WHERE {mine}")
            last = f"{mine} AND version = {campaign.version + past}"
            multiply(table, past, last, version="n", interaction_id="n", message_id="n", state="NULL")


async def _latencies(rolls, ours, old, baseline, floor):
    times = {name: [] for name in ("ours", "old", "baseline", "floor")}
    for n in range(rolls + 20):
        for name, fight in (("ours", ours), ("old", old))[:: 1 if n % 2 else -1]:  # the second finds warmer caches
            turn = await fight.next_roll()
            await quiet()
            times[name].append(await fight.roll(*turn))
            await quiet()
        times["baseline"].append((await baseline.use(PLAYERS[n % 4], 1, "roll flank", target="Infantry 1")).seconds)
        await quiet()
        times["floor"].append((await floor.use(PLAYERS[0], 1, "nothing")).seconds)
    return {name: median(each[20:]) for name, each in times.items()}  # the first few warm the caches


async def _crowd(rolls, players):
    """Every campaign acts again as soon as it is answered. The clock runs until all that follows is done too."""

    async def play(roll):
        return [await roll() for _ in range(rolls)]

    began = time.perf_counter()
    times = await asyncio.gather(*map(play, players))
    await quiet()
    return time.perf_counter() - began, [each for some in times for each in some]


async def _crowds(turns, ours, baseline):
    fights = await asyncio.gather(*(Fight(ours, channel).begin() for channel in range(2, 2 + AT_ONCE)))
    await quiet()

    def our_roll(fight):
        async def roll():
            return await fight.roll(*await fight.next_roll())

        return roll

    def plain_roll(fight):
        async def roll():
            return (await baseline.use(PLAYERS[0], fight.channel, "roll flank", target="Infantry 1")).seconds

        return roll

    before = sum(fight.actions for fight in fights)
    runs = {"ours": [], "baseline": []}
    for _ in range(turns):
        runs["ours"].append(await _crowd(10, map(our_roll, fights)))
        runs["baseline"].append(await _crowd(10, map(plain_roll, fights)))
    actions = {"ours": sum(fight.actions for fight in fights) - before, "baseline": turns * 10 * AT_ONCE}
    rates = {name: actions[name] / sum(seconds for seconds, _ in run) for name, run in runs.items()}
    return rates, {name: quantiles([t for _, times in run for t in times], n=100)[98] for name, run in runs.items()}


async def _calls_per_action(fight):
    await quiet()
    calls, actions = fight.rig.limited_calls, fight.actions
    for _ in range(4 * len(PLAYERS)):  # four rounds, which is too few for the scene to end
        turn = await fight.next_roll()
        await quiet()
        await fight.roll(*turn)
        await quiet()
    return (fight.rig.limited_calls - calls) / (fight.actions - actions)


async def _drawing_times(campaign):
    texts, pictures = [], []
    for _ in range(20):
        began = time.perf_counter()
        (page, *_) = board_pages(campaign)
        page.post.message()
        written = time.perf_counter()
        await page.post.files()
        texts.append(written - began)
        pictures.append(time.perf_counter() - written)
    return {"board_text_ms": 1000 * median(texts), "board_picture_ms": 1000 * median(pictures)}


async def measure(folder, *, quick):
    await make_old(folder / "old.sqlite3")
    async with rigged(repeater(folder / "ours.sqlite3")) as ours, rigged(repeater(folder / "old.sqlite3")) as old:
        fight = await Fight(ours, 1).begin()
        campaign = await fight.campaign()
        state = campaign.documents[RULES.key].text
        drawing, calls = await _drawing_times(campaign), await _calls_per_action(fight)
        plain = Baseline(folder / "baseline.sqlite3", json.loads(state), range(1, 2 + AT_ONCE))
        async with rigged(plain) as baseline, rigged(Floor(folder / "floor.sqlite3")) as floor:
            with patch.object(boards, "board_pages", lambda _: ()):  # boards come after the reply, and are timed apart
                latency = await _latencies(200 if quick else 1000, fight, Fight(old, 1), baseline, floor)
                rate, p99 = await _crowds(2 if quick else 6, ours, baseline)
    ratios = {
        "latency_ratio": latency["ours"] / latency["baseline"],
        "throughput_ratio": rate["ours"] / rate["baseline"],
        "p99_ratio": p99["ours"] / p99["baseline"],
        "calls_per_action": calls,
        "history_ratio": latency["old"] / latency["ours"],
    }
    details = {f"{name}_latency_ms": 1000 * seconds for name, seconds in latency.items()}
    details |= {f"{name}_actions_per_second": each for name, each in rate.items()}
    details |= {f"{name}_p99_ms": 1000 * seconds for name, seconds in p99.items()}
    details |= drawing | {"fsync_ms": 1000 * fsync_time(folder), "state_bytes": len(state)}
    return ratios | details
