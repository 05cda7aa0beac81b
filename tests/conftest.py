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
async def table(request):
    """An empty server. Afterwards, all that the bot sent is held to Discord's limits."""
    read_posts = bool(request.node.get_closest_marker("message_content"))
    async with simulated(partial(random.Random(0).randint, 1), read_posts=read_posts) as server:
        yield DiscordTable(server)
        for sent in server.env.http_requests:
            check_request(sent)


@pytest.fixture
async def night_market(table):
    """A SIGMATA campaign: gm, ana with Bl3nd3r, and ben with Wren."""
    await table.include("table.play")
    return table


@pytest.fixture
async def fight(night_market):
    """Round 1 against two guards, who have brought each character to 1 danger."""
    await night_market("""
        gm: /scene combat title:Dock
        gm: /scene threat kind:infantry name:Guard count:2 danger:1
        gm: /scene start
    """)
    return night_market


@pytest.fixture
async def salon(table):
    """A campaign with no main game: gm, ana and ben."""
    await table("""
        gm: /campaign create name:Salon game:none
        gm: /campaign invite player:@ana
        gm: /campaign invite player:@ben
    """)
    return table
