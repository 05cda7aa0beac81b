"""Speech, notes, whispers and transcripts."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from db import history
from tests.support.discord_table import png

HOSTILE = "<script>x</script>*[a](b)&lt;"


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


async def test_notes_are_for_their_readers_until_revealed(salon):
    await salon.upload("gm", "note add", "image", "map.png", png(), title="Map", text="The cellar door", players="ANA")
    assert salon.seen_by("ben") == ""
    assert "(file: image.webp)" in salon.seen_by("ana")
    await salon("""
        ben: /note read title:Map
        expect refusal
        ben: /note add title:Diary text:"A cellar, they say"
        gm: /note search words:cellar
    """)
    assert "Diary" not in salon.seen_by("gm")
    await salon("""
        expect gm sees "Map"
        ana: /note reveal title:map
        expect refusal
        gm: /note reveal title:map
        expect ben sees "The cellar door"
        ben: /note read title:Map
        expect ben sees "image.webp"
        gm: /note delete title:Map
        ben: /note read title:Map
        expect refusal
    """)


async def test_whispers_reach_one_inbox_with_reply_buttons(salon):
    await salon("""
        gm: /campaign gm player:@gm2
        ana: /whisper
        ana: fill "I took the key."
        expect gm gets DM "I took the key."
        expect ben sees nothing
        ben in dm: post Who has the key?
        expect gm sees nothing
        ben: click Whisper in Salon
        expect gm2 gets DM "Who has the key?"
        ben: click Whisper in Salon
        expect refusal
        gm2: /gm inbox
        expect gm2 sees "I took the key."
        gm2: click Reply to ana
        gm2: click Reply
        gm2: fill "Nobody saw."
        expect ana gets DM "Nobody saw."
        expect ben sees nothing
        gm: click Mark as read
        gm: /gm inbox
        expect gm sees "Nothing is waiting"
    """)


async def test_a_transcript_is_the_tables_view_unless_asked(salon):
    await salon("ana: /whisper text:psst\nana: post An ordinary post\ngm: /campaign transcript")
    name, page = salon.download()
    assert (name, b"psst" in page, b"An ordinary post" in page) == ("salon.html", False, False)
    await salon("gm: /campaign transcript secrets:true format:markdown")
    name, page = salon.download()
    assert (name, b"psst" in page, b"holds secrets" in page) == ("salon-with-secrets.md", True, True)


@pytest.mark.message_content
async def test_with_the_intent_it_holds_ordinary_posts_as_last_edited(salon, monkeypatch):
    monkeypatch.setattr(history, "BATCH", 2)
    ana = salon.server.person("ana")
    posts = [await ana.send(salon.server.channel, f"Post {n}") for n in range(3)]
    await ana.edit(posts[0], "Post zero")
    await ana.delete(posts[1])
    await salon(f"ana: /say text:{'a' * 1900}{'b' * 1900}c\ngm: /campaign transcript")
    page = salon.download()[1].decode()
    assert [page.count(text) for text in ("Post zero", "Post 0", "Post 1", "Post 2", "a" * 1900, "b" * 1900)] == [
        1,
        0,
        0,
        1,
        1,
        1,
    ]


class Reader(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.message_content
async def test_hostile_text_stays_text_in_a_transcript(table):
    name = HOSTILE.rstrip(";")
    await table(f"""
        gm: /campaign create name:{name} game:sigmata
        gm: /character quick name:{name}
        gm: /scene evasion title:{name} alarm:1 navpoints:{name}
        gm: /scene start text:{HOSTILE}
        gm: /roll fade text:{HOSTILE}
        gm: /say as:{name} text:{HOSTILE}
        gm: post {HOSTILE}
        gm: /note add title:{name} text:{HOSTILE} to:table
        gm: /safety lines line:{HOSTILE}
        gm: /campaign transcript
    """)
    page = Reader(table.download()[1].decode())
    assert not page.tags & {"script", "a", "img", "em"}
    assert page.text.count(HOSTILE) == 6
    await table("gm: /campaign transcript format:markdown")
    page = Reader(MarkdownIt().render(table.download()[1].decode()))
    assert not page.tags & {"script", "a", "img", "em"}
    assert page.text.count(HOSTILE) == 6
