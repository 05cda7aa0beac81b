import pytest

from bot.practice.server import simulated
from tests.support.discord_table import DiscordTable, png


@pytest.fixture
async def busy(database_url):
    """A campaign with something in every table, on each database. All that ana writes has "zq" in it."""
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
