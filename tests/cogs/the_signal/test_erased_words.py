"""A player's words are erased with them, even where someone else's action repeated them."""

import re

import pytest
from sqlalchemy import select

from db import tables
from tests.cogs.table.helpers import everything

ERASE_BEN = "ben: /privacy\nben: click Erase my data\nben: click Erase it"


async def stored_messages(table):
    rows = await table.server.bot.db.read(select(tables.table(tables.Message)))
    return "\n".join(row.post for row in rows)


async def test_their_tags_leave_old_rolls_and_the_numbers_stay(table):
    await table.include("the_signal/geneva.play")
    await table(f"""
        dice 6 6
        ana: /move tradecraft tags:"Wartime code clerk"
        dice 5 6
        ben: /move tradecraft tags:"Former radio engineer; Owes everyone money"
        expect cal sees "+2 Former radio engineer; Owes everyone money"
        {ERASE_BEN}
    """)
    assert not re.search("Former radio|Owes everyone", kept := await everything(table))
    assert "+1 Wartime code clerk" in kept
    assert kept.count("Total **13**") == 2


async def test_their_tags_and_contacts_leave_a_gms_messages(table):
    await table.include("the_signal/geneva.play")
    await table(f"""
        gm: /move call character:Marek move:read tags:"Former radio engineer"
        expect cal sees "Tags: Former radio engineer"
        gm: /contact set character:Marek name:"Anton, a night porter" reach:lost
        {ERASE_BEN}
    """)
    assert not re.search("Former radio|night porter", kept := await stored_messages(table))
    assert "Marek, roll Read a Person" in kept


@pytest.mark.parametrize(("typed", "told"), [("", "zq-clue"), ("Ashes", "Ashes")])
async def test_their_false_clue_leaves_the_briefing_and_the_gms_answer_stays(table, typed, told):
    """If the answer went with them, whoever dug would learn that it was false, and who planted it."""
    await table.include("the_signal/geneva.play")
    await table(f"""
        gm: /chapter start title:Static
        gm: /gm set field:characters.Marek.standing value:2
        ben: /strings pull source:Commission size:minor want:zq-want clue:zq-clue
        gm: click Request: Marek
        gm: click Grant
        gm: fill "Fire in the archive"
        gm: /chapter end
        cal: /chapter dig cover:Walks outcome:"Fire in the archive"
        expect gm gets DM "paid for: zq-clue"
        gm: click Answer Odile
        gm: click Tell only Odile
        gm: fill {typed}
        expect cal gets DM "{told}"
        {ERASE_BEN}
        cal: /secrets
        expect cal sees "{told}"
    """)
    assert not re.search("zq-want|paid for: zq-clue", await everything(table))


async def test_their_secrets_leave_the_gms_note_of_an_offer_that_was_declined(table):
    await table.include("the_signal/geneva.play")
    await table(f"""
        gm: /character transfer character:Marek player:@cal
        expect gm sees "Motive: His sister is still in Warsaw"
        cal: click Decline
        {ERASE_BEN}
    """)
    assert not re.search("His sister|night porter", await everything(table))
