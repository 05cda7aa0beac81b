"""Finding a person in messages from before 0.3.0, which spell out their name.

A nickname can be any word or number, so it is looked for only in the sentences that those versions put it in.
"""

import re

from bot.ui.post import Post
from rules.core.references import START, reference
from rules.core.table import Table

# NAME is the person, TABLE is the first word of the campaign's name, which an import can lengthen,
# and … is any text.
_SENTENCES = (
    "NAME is the GM, and seats players with /campaign invite.",
    "NAME has brought it in as a GM. /turn shows where play stands.",
    "NAME has a seat in …",
    "NAME asks for a seat in ….",
    "NAME leaves TABLE…",  # a character of that name may leave something else
    "NAME no longer has a seat in ….",
    "NAME is now a GM, and can see every secret in the campaign.",
    "NAME is now a player, and no longer a GM.",
    "An admin is handing … to NAME, who will then see every secret in it.…",
    "NAME objects, so … keeps its GMs.",
    "NAME is away",
    "NAME is back",
    "NAME has missed two turns running.…",
    "NAME passes.",
    "NAME rolls NUMBER",
    "NAME whispers to …",
    "… whispers to NAME",
    "NAME replies to …",
    "… replies to NAME",
    "A note from NAME. /note read finds it again.",
    "NAME, a GM, did this for …",
    "…, a GM, did this for NAME.",
    "Time ran out, so this was played for NAME.",
    "This too was played for NAME.",
    "NAME is away, so this was played for them.",
    "…: NAME asks for a seat",
    "…: a whisper from NAME",
    "…: any objection to NAME becoming a GM…",
    "NAME votes: …",
    "NAME agrees to abide by …",
    "NAME proposes it. Another player or a GM must agree.",
    "NAME now controls …",
    "It now belongs to NAME.",
    "… is run by NAME.",
)
_LABELS = ("NAME: pass", "NAME: answer", "Seat NAME?", "Reply to NAME")
_REMINDERS = (
    "I could not play this by myself",
    "Still waiting",
    "A deadline is near",
    "I was offline, so there is more time",
)
_LINE_START = r"^(?!>)(?:\*\*)?(?:A GM has undone this: )?"  # a quote is someone's own words
_LINE_END = r"(?:\*\*)?$"


class OldName:
    """The name that those messages gave one person."""

    def __init__(self, table: Table, person: int) -> None:
        name = table.old_names[person]
        self.is_shared = list(table.old_names.values()).count(name) > 1
        self.word = max(re.findall(r"[^\W_]+", name), key=len, default="")
        """Its longest run of letters and digits, which no escaping can have split."""
        spelled = f"(?P<name>{_escaped_or_not(name)})"
        parts = {
            "NAME": spelled,
            "TABLE": _escaped_or_not(table.name.partition(" ")[0]),
            "NUMBER": r"\\?-?\d+",
            "…": ".*",
        }
        self._reference = reference(person)
        self._sentences = [_pattern(each, parts) for each in _SENTENCES]
        self._labels = [_pattern(each, parts) for each in _LABELS]
        self._awaited = re.compile(f"^Waiting on (?:.*, |.* and )?{spelled}(?:, | and |$)")
        self._reminded = re.compile(f"^(?:[^:]*, |[^:]* or )?{spelled}(?:, | or |: )")

    def as_references(self, post: Post) -> Post:
        if post.speaker or START in post.title + post.text:
            return post
        in_text = [*self._sentences, self._reminded] if post.title in _REMINDERS else self._sentences
        changed = {
            "title": self._replaced(post.title, [*self._sentences, self._awaited]),
            "text": "\n".join(self._replaced(line, in_text) for line in post.text.split("\n")),
            "buttons": [each._replace(label=self._replaced(each.label, self._labels)) for each in post.buttons],
        }
        return post.model_copy(update=changed)

    def _replaced(self, line: str, patterns: list[re.Pattern[str]]) -> str:
        for pattern in patterns:
            if found := pattern.match(line):
                line = line[: found.start("name")] + self._reference + line[found.end("name") :]
        return line


def _pattern(sentence: str, parts: dict[str, str]) -> re.Pattern[str]:
    pieces = re.split(f"({'|'.join(parts)})", sentence)
    return re.compile(_LINE_START + "".join(parts.get(each) or _escaped_or_not(each) for each in pieces) + _LINE_END)


def _escaped_or_not(text: str) -> str:
    """Markdown may have put a backslash before any punctuation."""
    return "".join(re.escape(each) if each.isalnum() or each == " " else rf"\\?{re.escape(each)}" for each in text)
