import random
from functools import partial

import pytest
from hypothesis import settings

from bot.practice.server import simulated

pytest.register_assert_rewrite("tests.support")

from tests.support.discord_table import DiscordTable  # noqa: E402
from tests.support.limits import check_request  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture
async def table():
    """An empty server. Afterwards, all that the bot sent is held to Discord's limits."""
    async with simulated(partial(random.Random(0).randint, 1)) as server:
        yield DiscordTable(server)
        for request in server.env.http_requests:
            check_request(request)


@pytest.fixture
async def night_market(table):
    """A SIGMATA campaign: gm, ana with Bl3nd3r, and ben with Wren."""
    await table.include("table.play")
    return table
