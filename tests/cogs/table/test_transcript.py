"""A campaign as one readable file."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from db import history

HOSTILE = "<script>x</script>*[a](b)&lt;"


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
