"""Telling people about deliveries that failed, in the one place that always works: their next reply."""

from collections.abc import Iterable

from cachetools import TTLCache

from bot.delivery.reply import Reply
from bot.time import now
from bot.ui.post import Post
from db import notices
from db.database import Database
from rules.core.time import DAY

REPEAT_AFTER = DAY


class Notices:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: set[int] = set()
        self._told: TTLCache[tuple[int, str], None] = TTLCache(10_000, REPEAT_AFTER, now)

    async def load(self) -> None:
        self._waiting.update(await notices.recipients(self._db))

    async def add(self, people: Iterable[int], text: str, *, once: bool = False) -> None:
        """`once` is for a failure that every action may meet again, and holds it to once a day."""
        for person in people:
            if not (once and (person, text) in self._told):
                self._told[person, text] = None
                await notices.add(self._db, person, text)
                self._waiting.add(person)

    async def show(self, reply: Reply) -> None:
        if reply.answered and (person := reply.interaction.user.id) in self._waiting:
            self._waiting.discard(person)
            texts = await notices.load(self._db, person)
            if texts and await reply.private(Post(text="\n\n".join(texts), tone="mixed")):
                await notices.drop(self._db, person, texts)
            elif texts:
                self._waiting.add(person)
