"""Speaking as a character."""

import pytest

from tests.support.discord_table import png


def spoken(table):
    return [each.message for each in table.seen if not each.message.is_ephemeral]


async def test_say_speaks_as_the_character_and_pings_nobody(night_market):
    await night_market('ana: /say text:"*Quiet*, @everyone"')
    (post,) = spoken(night_market)
    assert (post.author_name, post.content, post.mention_everyone) == ("Bl3nd3r", "*Quiet*, @everyone", False)
    await night_market("ana: /say as:Wren text:Boo\nexpect refusal\ngm: /say as:Wren text:Boo\nexpect refusal")


async def test_a_long_post_comes_through_a_form_whole(night_market):
    words = [f"word{n}" for n in range(480)]
    await night_market(f'ben: /say\nrestart\nben: fill "{" ".join(words)}"')
    assert " ".join(post.content for post in spoken(night_market)).split() == words
    assert len(night_market.calls("POST", "/webhooks")) >= 3


async def test_in_a_thread_it_uses_the_parents_webhook(night_market):
    await night_market("thread Roof\nana in Roof: /say text:Up here")
    assert night_market.calls("POST", f"/channels/{night_market.server.channel.id}/webhooks")
    assert str(night_market.server.named_channel("Roof").id) in [
        str(c.params.get("thread_id")) for c in night_market.calls()
    ]


@pytest.mark.parametrize(("name", "forbidden"), [("Clyde", False), ("Bonnie", True)])
async def test_where_no_webhook_will_do_it_is_an_ordinary_message(night_market, name, forbidden):
    if forbidden:
        night_market.env.inject_error("GET", "/channels/*/webhooks", status=403, code=50013)
    await night_market(f'gm: /say as:{name} text:"Stick them up"')
    assert [post.content for post in spoken(night_market)] == [f"**{name}**\nStick them up"]
    await night_market('gm: menu "Edit post" on "Stick them"\ngm: fill "Hands up"\nexpect ana sees "Hands up"')


async def test_a_portrait_is_shown_once_and_is_the_avatar_after(night_market):
    await night_market.upload("gm", "npc set", "portrait", "a.png", png(), name="The Colonel", notes="A defector")
    assert night_market.seen_by("ana") == ""
    await night_market("gm: /say as:the colonel text:Papers.")
    (first,) = spoken(night_market)
    await night_market('restart\ngm: /say as:"The Colonel" text:Now.')
    assert spoken(night_market)[0].author_avatar == first.attachments[0]["url"]
    await night_market('gm: /npc show name:"The Colonel"\nexpect gm sees "A defector"\nana: /npc show\nexpect refusal')
    assert "cannot read that" in await night_market.upload(
        "ana", "character portrait", "image", "a.png", b"not a picture"
    )


async def test_only_its_author_edits_or_deletes_a_post(night_market):
    await night_market("""
        ana: /say text:Frist
        ben: menu "Edit post" on "Frist"
        expect refusal
        ben: menu "Delete post" on "Frist"
        expect refusal
        ana: menu "Edit post" on "Frist"
        ana: fill "First"
        expect ben sees "First"
        ana: /say text:Regrettable
        ana: menu "Delete post" on "Regrettable"
        gm: /campaign transcript
    """)
    page = night_market.download()[1].decode()
    assert ("First" in page, "Frist" in page, "Regrettable" in page) == (True, False, False)
    assert "Regrettable" not in [message.content for message in night_market.server.channel.history()]


async def test_narrate_is_for_whoever_has_the_right(fight):
    await fight("""
        dice 1 1 2 2 2
        ana: /roll flank
        ana: click Narrate
        expect refusal
        gm: click Narrate
        gm: fill "It jams."
        expect ben sees "Narrator: It jams."
        dice 6 6 2 2 2
        ben: /roll flank
        gm: click Narrate
        expect refusal
        ben: click Narrate
        ben: fill "Got him."
        expect ana sees "Wren: Got him."
        gm: /scene round text:"They regroup."
        expect ana sees "They regroup."
    """)
