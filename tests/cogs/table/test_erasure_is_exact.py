"""Erasing a person changes nobody else's words or numbers, and leaves nothing of their own."""

import random
import re
import zipfile
from pathlib import Path

import pytest
from sqlalchemy import make_url

from bot.actions.applying import PlannedAction, just
from bot.actions.pipeline import Request
from bot.erasure.erasing import erase
from bot.erasure.old_messages import OldName
from bot.practice.server import simulated
from bot.ui.post import Post
from bot.ui.text import escape
from db.backups import Backups
from rules.core.references import NOBODY
from rules.core.table import Table
from rules.table.seats import TableAction
from tests.cogs.table.helpers import everything
from tests.support.discord_table import DiscordTable

ERASE = "{0}: /privacy\n{0}: click Erase my data\n{0}: click Erase it"
NICKNAMES = ["2", "Wren", "ben", "**", "successes", "_a_ [b]"]
SAMPLE = Path(__file__).parents[2] / "samples" / "format-2" / "database.zip"


def random_lines(rng, nickname):
    """All that ana writes has "zq-" in it. The others write her nickname as a word of their own."""
    for n in range(14):
        who = rng.choice(["ana", "ben", "gm"])
        words = f"zq-{n}" if who == "ana" else f"{nickname} passes. {n}"
        yield rng.choice(
            [
                f'{who}: /dice roll:"2d6+2" reason:"{words}"',
                f'{who}: /say text:"{words}"',
                f"{who}: post {words}",
                f'{who}: /note add title:"n{n}" text:"{words}" to:table',
                f'{who}: /whisper text:"{words}"' + (" player:@ben" if who == "gm" else ""),
                "gm: /gm wait\ngm: choose Zq; ben",
            ]
        )


async def entries(table, name):
    await table(f"{name}: /campaign transcript format:markdown secrets:true")
    return re.split(r"\n\n(?=> |\*\*|## )", table.download()[1].decode().partition("## Contents")[2].strip())


@pytest.mark.message_content
@pytest.mark.parametrize("seed", range(len(NICKNAMES)))
async def test_erasing_changes_nobody_elses_words_or_numbers(fight, seed):
    nickname, ana = NICKNAMES[seed], fight.server.person("ana")
    await fight("rename ana Zq\nana: /help\nben: /roll regroup\nana: /roll regroup")
    await fight("\n".join(random_lines(random.Random(seed), nickname)))
    before = {name: await entries(fight, name) for name in ("ben", "gm")}
    fight.server.rename(ana, nickname)
    await fight("ana: /help")
    numbers = {key: field.text for key, (_, field) in (await fight.campaign()).fields(None).items() if "Wren" in key}
    await fight(ERASE.format("ana"))
    for name, told in before.items():
        others = [each.replace("Zq", "someone") for each in told if "zq-" not in each and "Bl3nd3r" not in each]
        after = iter(await entries(fight, name))
        assert [each for each in others if each not in after] == []
    fields = (await fight.campaign()).fields(None)
    assert {key: fields[key][1].text for key in numbers} == numbers
    assert not re.search(f"(?i)zq|{ana.id}", await everything(fight))


async def test_undo_goes_back_past_an_erased_players_turn_without_bringing_them_back(fight):
    await fight(f"ana: /roll regroup text:zq-rolled\nben: /roll regroup\n{ERASE.format('ana')}")
    await fight("gm: /gm undo\ngm: click Undo\ngm: /gm undo\ngm: click Undo")
    await fight("ben: /roll regroup\ngm: /scene round\nexpect scene.round = 2")
    assert not re.search(f"zq-|Ming Wei|{fight.server.person('ana').id}", await everything(fight))


async def test_reminders_dice_labels_and_long_prose_leave_nothing_in_any_file(tmp_path):
    async with simulated(database_url=f"sqlite:///{tmp_path}/db") as server:
        table = DiscordTable(server)
        await table(f"""
            gm: /campaign create name:Salon game:none
            zqzq: /campaign join
            wait 49h
            gm: /turn
            gm: click Give a seat
            zqzq: /dice roll:"1d6[zqzq-label] + 2 # zqzq-comment"
            zqzq: /whisper text:"{"zqzq *a* _b_ " * 300}"
            gm: /campaign gm player:@zqzq
            gm: /campaign invite player:@ben
            zqzq: /whisper player:@ben text:"{"zqzq *a* _b_ " * 300}"
            {ERASE.format("zqzq")}
            gm: /log
            expect gm sees "1d6"
        """)
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("db*") if file.is_file())
        assert b"Salon" in stored
        assert b"zqzq" not in stored
        assert str(server.person("zqzq").id).encode() not in stored


async def test_a_restore_erases_again_whoever_the_backup_brings_back(database_url, tmp_path):
    backups = Backups(make_url(database_url), tmp_path / "backups", 14)
    async with simulated(database_url=database_url) as server:
        table = DiscordTable(server)
        await table(f"""
            gm: /campaign create name:Salon game:none
            gm: /campaign invite player:@ana
            gm: /campaign invite player:@ben
            gm: /say text:zq-narrated
            ana: /say text:zq-said
            {ERASE.format("ben")}
            gm: /campaign invite player:@ben
            ben: /say text:ben-came-back
        """)
        campaign, ben = (await table.campaign()).id, server.person("ben").id
        backup = await backups.take()
        await table(f"{ERASE.format('ana')}\ngm: /campaign gm player:@ben\n{ERASE.format('gm')}")
    await backups.restore(backup)
    async with simulated(database_url=database_url) as server:
        left = await everything(DiscordTable(server))
        assert ("zq-" in left, "ben-came-back" in left) == (False, True)
        restored = (await server.bot.campaigns.get(campaign)).table
        assert (restored.present, restored.players, restored.paused) == ([ben], [ben], "break")


async def test_erasing_reaches_the_messages_of_an_earlier_release(tmp_path):
    with zipfile.ZipFile(SAMPLE) as archive:
        url = f"sqlite:///{archive.extract('database', tmp_path)}"
    async with simulated(database_url=url) as server:
        table = DiscordTable(server)
        ana = int(re.search(r'"(\d+)":"ana"', await everything(table))[1])
        await erase(server.bot.pipeline, ana)
        left = await everything(table)
        assert not re.search(rf"\bana\b|{ana}", left)
        assert "ben has a seat" in left


@pytest.mark.parametrize("name", NICKNAMES)
def test_an_old_message_loses_a_name_only_where_the_bot_named_the_person(name):
    table, typed = Table(name="Salon", old_names={7: name}), escape(name)
    kept = f"**Wren** danger 3 → **2**\n2 successes\nWren: 2\n> {typed} passes.\n{typed} leaves the scene."
    old = Post(title=escape(f"Waiting on cal, {name} and dee"), text=f"{escape(f'{name} passes.')}\n{kept}")
    new = OldName(table, 7).as_references(old).named(table)
    assert (new.title, new.text) == ("Waiting on cal, someone and dee", f"someone passes.\n{kept}")


async def test_a_quote_is_erased_with_its_author_and_not_with_whoever_acted(salon):
    ana, ben = (salon.server.person(name).id for name in ("ana", "ben"))

    class Quoting(TableAction):
        def apply(self, table, play):
            play.quote("zq-one\nzq-two", by=ana)
            play.quote("ben-wrote", by=ben)
            play.quote("prepared", by=NOBODY)

    for actor in (ana, ben):
        await salon.server.bot.pipeline.act(
            Request((await salon.campaign()).id, actor, just(PlannedAction(Quoting())), actor)
        )
    assert "> ben-wrote" in "".join(await entries(salon, "gm"))
    await salon(ERASE.format("ana"))
    left = await everything(salon)
    assert (left.count("zq-"), left.count("ben-wrote"), left.count("prepared")) == (0, 2, 2)


async def test_a_vote_whose_count_the_erasure_changes_keeps_nothing_of_them(night_market):
    await night_market(f"""
        gm: /campaign invite player:@cy
        cy: /character quick
        gm: /eyeops regime:psyops first:party second:makers
        ana: /turn
        ana: click Choose our EyeOps move
        ana: click The Party
        {ERASE.format("ana")}
    """)
    assert str(night_market.server.person("ana").id) not in await everything(night_market)


async def test_a_players_words_that_the_signal_repeats_or_keeps_are_erased(table):
    await table.include("the_signal/geneva.play")
    await table(f"""
        ana: /turn
        ana: click Name a contact
        ana: fill zq-contact
        dice 6 6
        ana: /move investigate
        ana: click Ilse: ask 3 questions
        ana: choose Who got here first?
        ana: choose What is the worst threat here?
        ana: choose Ask in my own words
        ana: fill zq-question
        ana: /loyalty expose character:Marek text:zq-exposure
        {ERASE.format("ana")}
    """)
    assert not re.search("zq-|Wartime code clerk", await everything(table))
