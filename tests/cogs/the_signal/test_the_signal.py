"""THE SIGNAL through the real bot: what scripts cannot expect."""

import random
from functools import partial

from bot.practice.server import simulated
from tests.support.discord_table import DiscordTable

OPENING = """
gm: /campaign create name:Geneva game:the-signal
gm: /campaign invite player:@ana
gm: /campaign invite player:@ben
ana: /character quick template:doctor
ben: /character create
"""
# Each line is played in both campaigns, or is a pair: one for each.
STORY = [
    ("ben: click No secret loyalty", "ben: click Soviet intelligence"),
    'ben: fill Marek Engineer Stubborn "Polish: native"',
    ("", "gm: /loyalty grant character:Marek serves:soviet"),
    "gm: /chapter start title:One",
    ("", "gm: /loyalty order character:Marek text:Steal"),
    ("", "gm: /exposure reveal level:1 text:Hum"),
    "ben: /move work listen:true",
    ("", "ben: /loyalty report orders:completed against:true"),
    "gm: /trust lose",
    "ana: /sheet character:Marek",
    "ana: /character export character:Marek",
    "ana: /loyalty expose character:Marek text:Now",
    "ben: click Decline",
    "gm: /chapter end",
    ("ben: /chapter report cover:Chess", "ben: /chapter useful cover:Chess truth:Moscow"),
    "ana: /turn",
    "ana: /secrets",
    "ana: /contact list",
    "ben: /character retire",
    "ben: click Retire",
]


async def what_ana_sees(world):
    async with simulated(partial(random.Random(0).randint, 1)) as server:
        table, seen = DiscordTable(server), []
        await table(OPENING)
        for step in STORY:
            if line := step if isinstance(step, str) else step[world]:
                await table(line)
                seen += [
                    (each.text, each.edited, bool(each.message.interaction_metadata)) for each in table._seen_by("ana")
                ]
        return seen


async def test_a_campaign_with_a_mole_looks_the_same_as_one_without():
    clean = await what_ana_sees(0)
    assert len(clean) > 15
    assert await what_ana_sees(1) == clean


async def test_suggestions_hold_only_what_the_person_may_know(table):
    await table.include("the_signal/geneva.play")
    await table("gm: /loyalty grant character:Marek serves:soviet")
    assert await table.suggest("ben", "strings pull", "source") == [
        "The Commission",
        "My faction",
        "Anton, a night porter",
    ]
    assert await table.suggest("ana", "strings pull", "source") == ["The Commission"]
    assert await table.suggest("ana", "contact set", "name", character="Marek") == []
    assert await table.suggest("gm", "contact set", "name", character="Marek") == ["Anton, a night porter"]
    assert await table.suggest("ana", "loyalty order", "character") == ["Ilse", "Marek", "Odile"]
    assert await table.suggest("ana", "move read", "tags", "Wartime code clerk; never") == [
        "Wartime code clerk; Never forgets a face"
    ]


async def test_its_commands_are_refused_in_another_games_campaign(night_market):
    for command in ("/move read", "/harm die", "/case show", "/contact list"):
        assert "THE SIGNAL" in await night_market(f"ana: {command}\nexpect refusal")
