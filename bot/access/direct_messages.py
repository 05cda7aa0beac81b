"""Whom the bot may DM. A GM can seat anyone unasked, so a seat is not enough."""

import logging

from cachetools import LRUCache

from db import bot_users
from db.database import Database
from db.errors import StorageError

log = logging.getLogger(__name__)


class BotUsers:
    """The people who have used a command or a button. Only those whom a campaign knows are saved."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._recent: LRUCache[int, None] = LRUCache(10_000)
        self._saved: LRUCache[tuple[int, int | None], None] = LRUCache(10_000)

    def remember(self, person: int) -> None:
        """Before their command runs, since it may send them a DM."""
        self._recent[person] = None

    async def save(self, person: int, channel: int | None) -> None:
        """After it has run, since it may have seated them. Another channel may mean another campaign."""
        if (person, channel) in self._saved:
            return
        try:
            if seats := await bot_users.seats(self._db, person):
                if unsaved := [campaign for campaign, saved in seats.items() if not saved]:
                    await self._db.write(bot_users.add(person, unsaved))
                self._saved[person, channel] = None
        except StorageError as error:
            log.warning("A person's first use of the bot was not saved. It will be at their next command. %s", error)

    async def includes(self, person: int) -> bool:
        return person in self._recent or any((await bot_users.seats(self._db, person)).values())
