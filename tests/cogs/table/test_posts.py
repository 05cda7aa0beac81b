"""One post is a turn: voices and brackets."""

import random

import pytest

from bot.erasure.erasing import erase
from bot.posts.brackets import commands_of, plan
from bot.practice.script import read
from bot.practice.server import simulated
from rules.core.errors import RuleError
from rules.table.posts import RollBrackets
from tests.cogs.table.helpers import everything
from tests.support.discord_table import SCENES, DiscordTable, png

pytestmark = pytest.mark.message_content


def latest(table, count=1):
    """Who the newest public messages seem to be from, and what they say."""
    messages = [each for each in table._watcher.messages() if not (each.is_ephemeral or table.server.is_dm(each))]
    users = table.env.backend.users
    return [(each.author_name or users[each.author_id].name, each.content) for each in messages[-count:]]


async def send(table, name, text, **more):
    message = await table.server.person(name).send(table.server.channel, text, **more)
    table._look()
    return message


async def transcript(table):
    await table("gm: /campaign transcript format:markdown")
    return table.download()[1].decode()


@pytest.mark.parametrize(
    ("writer", "text", "shown"),
    [
        ("ben", "wren:  I take the stairs.", ("Wren", "I take the stairs.")),
        ("ben", "**Wren**: *Softly.*", ("Wren", "*Softly.*")),
        ("gm", "Keller: Papers.", ("Keller", "Papers.")),
        ("gm", "Wren: Not mine.", ("gm", "Wren: Not mine.")),
        ("ana", "Wren: Not mine.", ("ana", "Wren: Not mine.")),
        ("ana", "Keller: Not mine.", ("ana", "Keller: Not mine.")),
        ("ben", "Note: just text", ("ben", "Note: just text")),
        ("ben", "Wren :) is my favourite", ("ben", "Wren :) is my favourite")),
        ("ben", "Wren :D", ("ben", "Wren :D")),
        ("ben", "Wren :heart: forever", ("ben", "Wren :heart: forever")),
        ("ben", "Wren:Down!", ("Wren", "Down!")),
        ("ben", "Wren: :) Hello", ("Wren", ":) Hello")),
        ("ben", "Wren:", ("ben", "Wren:")),
        ("ben", "Wren: ((brb))", ("ben", "Wren: ((brb))")),
        ("zed", "Wren: I have no seat. [[d6]]", ("zed", "Wren: I have no seat. [[d6]]")),
    ],
)
async def test_only_a_name_of_the_writers_own_is_a_voice(night_market, writer, text, shown):
    await night_market("gm: /npc set name:Keller")
    await send(night_market, writer, text)
    assert latest(night_market) == [shown]
    assert len(night_market.seen) == 1


async def test_a_voice_holds_in_one_channel_until_it_is_ended(night_market):
    await night_market("thread Roof\nben: /voice as:wren\nrestart\nben: post One\nben: post // two")
    assert latest(night_market, 2) == [("Wren", "One"), ("ben", "// two")]
    await night_market("ben in Roof: post Three\nben: /voice as:me\nben: post Four")
    assert latest(night_market, 2) == [("ben", "Three"), ("ben", "Four")]
    await night_market('ben: /voice as:Bl3nd3r\nexpect refusal "not a character of yours"')


async def test_say_remembers_its_last_speaker_and_takes_brackets(fight):
    await fight("""
        gm: /say as:Keller text:Halt.
        dice 4
        gm: /say text:"Who goes there? [[d6]]"
        expect ana sees "Keller: Who goes there?"
        expect ana sees "Keller rolls 4"
        ben: /say text:"Me. [[regroup]]"
        expect characters.Wren.acted = true
        ben: /say text:"Me again. [[regroup]]"
        expect ana sees "Me again."
        expect ben sees "already acted"
        expect ana does not see "already acted"
    """)
    assert not [each for each in fight.seen if fight.server.is_dm(each.message)]


async def test_an_out_of_character_post_is_not_in_the_story_and_clears_no_wait(salon):
    await salon("gm: /gm wait\ngm: choose ana\nana: post ((back tonight))\nana: post // or [[d6]] tomorrow")
    assert len(salon.seen) == 1
    assert "tonight" not in await everything(salon)
    await salon('ana: post Here I am.\nexpect gm sees "Everyone has answered"')


async def test_dice_come_in_the_same_message_and_the_post_pings_nobody_again(night_market):
    night_market.server.dice.faces.extend([3, 5])
    await send(night_market, "ben", f"Wren: Look, <@{night_market.server.person('ana').id}>. [[d6]] [[d8 ammo]]")
    (copy,) = night_market.seen
    assert ("Wren rolls 3" in copy.text, "Wren rolls 5" in copy.text, night_market.pinged()) == (True, True, [])


async def test_a_copy_has_the_portrait_the_files_the_reply_link_and_every_word(night_market):
    await night_market.upload("ben", "character portrait", "image", "a.png", png())
    asked = await send(night_market, "gm", "Well?")
    await send(night_market, "ben", "Wren: Look.", reply_to=asked, attachments=[("SPOILER_map.txt", b"north")])
    (copy,) = (each.message for each in night_market.seen)
    assert copy.content == f"-# ↪ {asked.jump_url}\nLook."
    assert night_market.server.files(copy)[1:] == [("SPOILER_map.txt", b"north")]
    await night_market('ben: menu "Edit post" on "Look."\nben: fill "Look here."')
    assert copy.content == f"-# ↪ {asked.jump_url}\nLook here."
    await night_market("ben: post Wren: Again.")
    assert night_market.seen[0].message.author_avatar == copy.attachments[0]["url"]


@pytest.mark.parametrize("route", [("POST", "/webhooks/*/*"), ("GET", "/channels/*/messages/*")])
async def test_if_no_copy_can_be_made_the_original_stays_and_the_turn_counts(fight, route):
    fight.env.inject_error(*route, status=403, code=50013, times=None)
    await fight('ben: post Wren: I duck. [[regroup]]\nexpect ana sees "Wren rolls Regroup"')
    assert latest(fight, 2)[0] == ("ben", "Wren: I duck. [[regroup]]")


@pytest.mark.parametrize(
    ("brackets", "why"),
    [
        ("[[storm guard]]", "could be Guard 1 or Guard 2"),
        ("[[storm]] [[flank]] [[d6]]", "one turn"),
        ("[[d6]] [[2d6+]]", "2d6"),
        ("[[d6]] [[gel]]", "Gel is for intrigue"),
        ("[[d6]]" * 11, "10 [[brackets]] at most"),
        ("[[declare makers]]", "done in private"),
        ("[[round]]", "Only a GM"),
        ("[[leave]]", "neither dice nor a turn"),
    ],
)
async def test_what_is_unclear_refused_or_secret_rolls_nothing_and_the_prose_stands(fight, brackets, why):
    before = (await fight.campaign()).documents["sigmata"]
    await send(fight, "ana", f"Bl3nd3r: I try. {brackets}")
    assert fight.seen_by("ben") == fight.seen_by("gm") == f"Bl3nd3r:\nI try. {brackets}"
    assert why in fight.seen_by("ana")
    assert (await fight.campaign()).documents["sigmata"] == before


async def test_the_buttons_of_a_question_roll_once_between_them(salon):
    await salon("""
        ana: post I leap. [[2d6+]]
        ana: click Change the brackets
        dice 3 4
        ana: fill "2d6+1"
        expect ben sees "ana rolls 8"
        ana: click Change the brackets
        ana: fill "2d6+1"
        expect refusal "rolled for that post already"
    """)


async def test_a_gm_is_sent_the_private_side_of_a_turn_in_brackets(table):
    await table.include("the_signal/geneva.play")
    await table("""
        gm: /exposure reveal level:1 text:"It knows your name."
        gm: post It is getting in. [[exposure mark Ilse]]
        expect gm gets DM "It knows your name."
        expect ana gets DM "It knows your name."
        expect ben does not see "knows your name"
        gm: post [[announce A fire at the archive]]
        expect gm gets DM "done in private"
    """)


async def test_editing_rolls_nothing_and_deleting_takes_nothing_back(night_market):
    await night_market("""
        dice 6
        ben: post Wren: Frist. [[d6]]
        ben: menu "Edit post" on "Frist"
        ben: fill "First. [[d20]]"
        expect ana sees "Wren rolls 6"
        ben: menu "Delete post" on "First"
        expect ana sees "Wren rolls 6"
        expect ana does not see "First"
    """)
    plain = await send(night_market, "ben", "Mine. [[d4]]")
    await night_market.server.person("ben").edit(plain, "Yours. [[d100]]")
    text = await transcript(night_market)
    assert (text.count(" rolls "), "First" in text, "Yours" in text) == (2, False, True)


async def test_undo_takes_back_the_turn_and_leaves_its_prose(fight):
    await fight("""
        ben: post Wren: I duck. [[regroup]] [[d6]]
        gm: /gm undo
        gm: click Undo
        expect characters.Wren.acted = false
    """)
    assert ("Wren", "I duck. [[d6]]") in latest(fight, 4)


async def test_a_gm_adds_to_a_running_scene_from_a_post_but_not_to_a_draft(night_market):
    await night_market("""
        gm: /rules term:brackets
        expect gm sees "out of character"
        gm: /scene combat title:Dock
        gm: post More come. [[threat infantry name:Guard count:3]]
        expect gm gets DM "done in private"
        gm: /scene threat kind:infantry
        gm: /scene start
        gm: post More come. [[threat infantry name:Guard count:3]]
        expect ana sees "Guard 3"
    """)


async def test_a_gm_can_see_who_wrote_a_post(night_market):
    await night_market("""
        ben: post Wren: Guess who.
        gm: menu "Who wrote this?" on "Guess who"
        expect gm sees "@ben wrote it"
        ana: menu "Who wrote this?" on "Guess who"
        expect refusal "Only a GM"
    """)


async def test_prose_given_with_a_turn_is_under_the_characters_name_and_its_dice_roll(fight):
    await fight('ben: /roll regroup text:"I count my rounds. [[d1+6]]"\nexpect ana sees "Wren rolls 7"')
    assert ("Wren", "I count my rounds. [[d1+6]]") in latest(fight, 2)
    await fight('ana: /roll regroup text:"Now! [[storm]]"\nexpect ana sees "Nothing in your brackets was rolled"')


async def test_dice_in_private_prose_stay_private(salon):
    await salon('dice 2\nana: /whisper text:"I pick his pocket. [[d6]]"\nexpect gm gets DM "ana rolls 2"')
    assert salon.seen_by("ben") == ""


async def test_voices_are_on_only_for_a_new_campaign_that_can_have_them():
    async with simulated() as server:
        table = DiscordTable(server)
        await table.include("table.play")
        await table("""
            gm: /campaign status
            expect gm sees "MESSAGE_CONTENT"
            ben: /voice as:Wren
            expect refusal "MESSAGE_CONTENT"
            message-content
            dice 2
            ben: post Wren: Hello. [[d6]]
            expect ana sees "Wren rolls 2"
            ben: /voice as:Wren
            expect refusal "Voices are off"
        """)
        assert latest(table, 2)[0] == ("ben", "Wren: Hello. [[d6]]")
        await table("gm: /campaign settings setting:voices value:on\nben: post Wren: Hello.")
        assert latest(table) == [("Wren", "Hello.")]


async def test_another_bots_repost_counts_once_and_clears_the_wait(salon):
    await salon("gm: /gm wait\ngm: choose ana")
    webhook = salon.server.guild.create_webhook(salon.server.channel)
    original = await send(salon, "ana", "v: The door is ajar.")
    assert "Everyone has answered" in salon.seen_by("gm")
    await webhook.send("A build has finished.", username="Robot")
    copy = await webhook.send("> [Reply to](https://example.com): gm\n> Well?\nThe door is ajar.", username="Vesper")
    await salon.server.person("ana").delete(original)
    await salon('gm: menu "Who wrote this?" on "ajar"\nexpect gm sees "@ana wrote it"')
    text = await transcript(salon)
    assert (text.count("The door is ajar."), "Vesper" in text, "v: The" in text, "build" in text) == (
        1,
        True,
        False,
        False,
    )
    salon.env.backend.delete_message(salon.server.channel.id, copy.id)
    await salon("wait 1s")
    assert "ajar" not in await transcript(salon)


async def test_an_export_keeps_the_setting_the_last_speaker_and_a_post_with_its_roll(night_market):
    await night_market("""
        gm: /say as:Keller text:Halt.
        dice 5
        ben: post Wren: I stop. [[d6]]
        gm: /campaign export
        gm in #new: /campaign import file:download
        gm in #new: /say text:"Papers."
        expect ana sees "Keller: Papers."
        ben in #new: post Wren: Here.
    """)
    assert latest(night_market) == [("Wren", "Here.")]
    await night_market("""
        ana in #new: /campaign transcript
        expect ana downloads "I stop."
        expect ana downloads "Wren rolls 5"
    """)


async def test_erasure_takes_a_persons_voices_and_posts(night_market):
    await night_market("""
        ben: /voice as:Wren
        ben: /say text:zq-said
        ben: post zq-posted [[d6[zq-label] zq-reason]]
        ben: post zq-unclear [[zq-words]]
    """)
    await erase(night_market.server.bot.pipeline, ben := night_market.server.person("ben").id)
    stored = await everything(night_market)
    assert ("zq" in stored, str(ben) in stored) == (False, False)


async def test_a_post_in_no_campaign_costs_no_read_once_that_is_known(database_url, monkeypatch):
    async with simulated(read_posts=True, database_url=database_url) as server:
        table = DiscordTable(server)
        await table("ana: post Hello")
        with monkeypatch.context() as patch:
            patch.setattr(server.bot.db, "read", None)
            await server.person("ana").delete(await send(table, "ana", "Wren: [[d6]]"))
            assert not server.faults()
        await table('gm: /campaign create name:New game:none\ndice 3\ngm: post [[d6]]\nexpect ana sees "rolls 3"')


@pytest.mark.parametrize(
    ("script", "until"),
    [
        ("firefight.play", "ana: /roll flank"),
        ("the_signal/two-chapters.play", "ben: click Propose"),
        ("challenges/station.play", None),
        ("insurgency/uprising.play", None),
        ("large_units/boarding.play", None),
        ("rounds.play", None),
    ],
)
async def test_every_command_of_every_game_can_be_read_from_the_tables_view(table, script, until):
    lines = read(SCENES / script)
    stop = next((n for n, line in enumerate(lines) if until and line.text.startswith(until)), len(lines) // 2)
    while lines[stop].text.startswith("expect"):
        stop += 1
    await table.play(lines[:stop])
    bot, campaign, rng, understood = table.server.bot, await table.campaign(), random.Random(0), 0
    for command in commands_of(bot, campaign, campaign.table.gms[0], None):
        for person in campaign.table.people[:2]:
            words = [f"{command.name} {rng.choice(['', '2', 'zzz'])}"]
            for _ in range(3):  # by way of what the refusals suggest
                try:
                    planned = await plan(bot, RollBrackets(), words, person, table.server.channel.id, campaign)
                except RuleError as error:
                    words = getattr(error, "suggestions", [])[:1] or [command.name]
                else:
                    understood += isinstance(planned.action, command.action)
                    break
    assert understood >= 8


async def test_a_repost_in_a_private_thread_is_sent_to_that_thread(night_market):
    """simcord shows every webhook's message in the webhook's own channel, so this looks at the call."""
    await night_market("private-thread Cellar ben\nben in #Cellar: post Wren: Down here. [[1d6]]")
    (call,) = night_market.calls("POST", "/webhooks")[-1:]
    (cellar,) = (each for each in night_market.env.backend.channels.values() if each.name == "Cellar")
    assert str(call.params["thread_id"]) == str(cellar.id)
