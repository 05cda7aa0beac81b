"""Two processes, one shard each, on one PostgreSQL. The server is on shard 1, and DMs come to shard 0."""

import asyncio

import pytest
from sqlalchemy import make_url, text

from db.engines import transaction
from tests.wire import payloads
from tests.wire.harness import ANA, BEN, GM, wired
from tests.wire.standin import until


@pytest.fixture
async def wire(tmp_path, postgres):
    async with wired(tmp_path, postgres) as wire:
        for shard in "01":
            await wire.spawn("run", SHARD_COUNT="2", SHARD_IDS=shard)
        await until(lambda: wire.discord.logins["identify"] == 2, 60)
        await wire.seat_a_table()
        yield wire
        assert "Traceback" not in wire.log


async def in_dm(wire, person, name, **options):
    return await wire.discord.send(
        payloads.interaction(person, payloads.dm_channel(person), payloads.command(name, **options))
    )


async def test_a_button_in_a_dm_works_for_a_campaign_on_the_other_shard(wire):
    await wire.use(ANA, "relationship set", character="Ben", kind="ward")
    await wire.use(GM, "downtime start")
    await wire.use(ANA, "downtime stoke", character="Ben")
    await wire.answer(await wire.press(BEN, "Accept"))
    assert await wire.arrives("Ana and Ben talk") == 1
    await until(lambda: any(channel["type"] == 11 for channel in wire.discord.channels.values()))
    assert "finish talking" in await wire.use(ANA, "downtime wrap")


async def test_actions_from_both_at_once_are_each_applied_and_told_once(wire):
    await wire.start_a_fight()
    sent = []
    for _ in range(5):
        sent += [await wire.send(GM, "scene round", skip=True), await in_dm(wire, GM, "scene round", skip=True)]
    await asyncio.gather(*map(wire.answer, sent))
    assert "**11**" in await wire.use(GM, "gm show", field="scene.round")
    await wire.arrives("Dock · round 11")
    assert [await wire.arrives(f'Dock: round {n}"') for n in range(2, 12)] == [1] * 10
    await until(lambda: sum("Waiting on" in each for each in wire.discord.texts(wire.channel)) == 1)


async def test_one_takes_up_what_the_other_left_owed(wire):
    wire.discord.fail(f"POST /channels/{GM}/messages", 503, times=100)
    await wire.use(ANA, "whisper", text="still owed")
    wire.processes[1].kill()
    await wire.processes[1].wait()
    wire.discord.faults.clear()
    assert await wire.arrives("still owed", GM) == 1


async def test_a_deadline_that_both_see_is_played_once(wire):
    await wire.start_a_fight()
    await wire.use(GM, "campaign deadline", after="1h")
    async with transaction(make_url(wire.database_url)) as connection:  # an hour passes
        clock = "regexp_replace(clock, '\\d{10}', (extract(epoch FROM now())::bigint - 3601)::text, 'g')"
        await connection.execute(text(f"UPDATE journal SET clock = {clock}, version = version + 1000"))
        await connection.execute(text("UPDATE alarm SET at = 0"))
    assert await wire.arrives("Ben rolls Regroup") == 1
    await wire.use(GM, "scene round")
    assert [await wire.arrives(text) for text in ("A deadline is near", "Ana rolls", "Ben rolls")] == [1, 1, 1]
