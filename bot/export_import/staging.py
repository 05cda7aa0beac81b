"""Storing an import's history, notes and images, a little at a time so that other tables play on.

Nothing leads to these rows until the campaign's first action commits. Those of an import that never gets there
are discarded.
"""

from collections.abc import Iterator
from itertools import chain

from bot import notes
from bot.export_import.format import ReadFile, StoredAction
from bot.time import now
from db import channel_readers, imports, journal, outbox
from db import notes as saved_notes
from db.database import Database, Write
from db.errors import ConflictError
from rules.core.errors import RuleError
from rules.table.game import RULES as TABLE
from rules.table.notes import Note, Speaker
from rules.table.posts import Overhear

BATCH = 200  # actions in one transaction
IMPORT = "Import"


class Staging:
    def __init__(self, db: Database, campaign: int, home: int) -> None:
        self._db = db
        self._campaign = campaign
        self._home = home
        self.version = 0
        self.last_acted: dict[int, int] = {}
        """The version of each person's latest post or roll, which is where /catchup starts."""

    async def add(self, filename: str, file: ReadFile) -> None:
        campaign = self._campaign
        things: list[Note | Speaker] = [*file.notes, *file.voices]
        if lacking := {notes.image_of(each) for each in things} - {None, *file.images}:
            raise RuleError(f"{filename} is not as /campaign export made it: images {lacking.pop()} is missing.")
        try:
            await self._write(
                *(notes.save(campaign, each) for each in things),
                *(saved_notes.add_image(campaign, *image) for image in file.images.items()),
                *(channel_readers.record(campaign, *readers) for readers in file.readers.items()),
            )
        except ConflictError as error:
            raise RuleError(f"{filename} is not as /campaign export made it: it repeats an earlier image.") from error
        for start in range(0, len(file.history), BATCH):
            await self._add_history(file.history[start : start + BATCH])

    async def _add_history(self, actions: list[StoredAction]) -> None:
        numbered = list(enumerate(actions, start=self.version + 1))
        self.version += len(actions)
        self.last_acted |= {past.actor: version for version, past in numbered if past.is_a_post_or_roll}
        await self._write(
            journal.add(self._entry(*each) for each in numbered),
            outbox.add(chain.from_iterable(self._messages(*each) for each in numbered)),
        )

    async def _write(self, *writes: Write) -> None:
        await self._db.write(imports.touch(self._campaign, now()), *writes)

    def _entry(self, version: int, past: StoredAction) -> journal.Entry:
        # Format 1 names no actions, and /privacy finds someone who posted without a seat by this one.
        action = past.action or (Overhear.__name__ if past.is_speech else IMPORT)
        played = (past.at, past.actor, TABLE.key, action, "{}", "[]", past.logged)
        return journal.Entry(self._campaign, version, None, *played, "{}", 1, None, past.undone, settled=True)

    def _messages(self, version: int, past: StoredAction) -> Iterator[outbox.OutboxRow]:
        for number, (person, channel, message, post) in enumerate(past.told):
            place = None if person else channel or self._home
            yield outbox.OutboxRow(self._campaign, version, number, place, person, message, "sent", post)
