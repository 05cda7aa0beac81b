"""Keeping the search index up to date: in the background, and before each search. No action does any of it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.campaigns import GONE, Campaigns
from bot.memory.housekeeping import is_housekeeping
from bot.memory.plain_text import plain_text, whole_text
from bot.memory.terms import Scope, terms, words
from bot.ui.post import post_of
from db import history, journal, search
from db.database import Database
from db.history import HistoryRow
from db.notes import Kind
from db.search import BATCH, Entry, Index
from rules.core.errors import RuleError
from rules.table.notes import Note, ShareNote, Speaker


@dataclass(frozen=True)
class Indexer:
    db: Database
    campaigns: Campaigns

    async def update_all(self) -> None:
        await search.clear_discarded(self.db)
        for campaign in await search.behind(self.db):
            with suppress(RuleError):  # it has just been deleted
                await self.update(campaign)

    async def update(self, campaign: int) -> Index:
        while True:
            index = await search.index_of(self.db, campaign) or await self._begin(campaign)
            await self._add_new_messages(index)
            if not await self._renew_some(index) and await search.index_of(self.db, campaign) == index:
                return index

    async def _begin(self, campaign: int) -> Index:
        async with self.campaigns.lock(campaign):
            if not await search.index_of(self.db, campaign) and await journal.version(self.db, campaign):
                await self.db.write(search.begin(campaign))
            if not (index := await search.index_of(self.db, campaign)):
                raise RuleError(GONE)
            return index

    async def _add_new_messages(self, index: Index) -> None:
        after, version = 0, await journal.version(self.db, index.campaign_id)
        # Asked each time, since a search and the background job may both be at it.
        while (after := max(after, await search.newest_version(self.db, index))) < version:
            await self._save_messages(index, await history.between(self.db, index.campaign_id, after, after + BATCH))
            after += BATCH

    async def _renew_some(self, index: Index) -> bool:
        """False if nothing was stale."""
        if versions := await search.stale_versions(self.db, index):
            actions = [await history.of_action(self.db, index.campaign_id, version) for version in versions]
            await self._save_messages(index, (row for action in actions for row in action))
        if notes := await search.stale_notes(self.db, index):
            entries = [Entry(kind, id_, 0, data, _note_terms(index, kind, data)) for kind, id_, data in notes]
            async with self.campaigns.lock(index.campaign_id):
                await self.db.write(search.save(self.db, index, "note", entries))
        return bool(versions or notes)

    async def _save_messages(self, index: Index, rows: Iterable[HistoryRow]) -> None:
        if entries := [Entry("message", row.version, row.number, row.post, _message_terms(index, row)) for row in rows]:
            async with self.campaigns.lock(index.campaign_id):  # or PostgreSQL could deadlock it with an erasure
                await self.db.write(search.save(self.db, index, "message", entries))


def _message_terms(index: Index, row: HistoryRow) -> str:
    try:
        post = post_of(row)
    except ValueError:  # a damaged row must not keep the rest from being found
        return ""
    # A note is found as it reads today, and not as it was first shown.
    if post.fleeting or is_housekeeping(row, post) or row.action == ShareNote.__name__:
        return ""
    return _terms(index, "message", f"{post.speaker} {whole_text(post, spoiler=' ')}")


def _note_terms(index: Index, kind: Kind, data: str) -> str:
    if kind == "note":
        note = Note.model_validate_json(data)
        return _terms(index, "note", f"{note.title} {plain_text(note.text, ' ')}")
    if (npc := Speaker.model_validate_json(data)).player is not None:
        return ""
    public = f"{npc.name} {plain_text(npc.public, ' ')}"
    for_gms = _terms(index, "npc", f"{public} {plain_text(npc.notes, ' ')}")
    return f"{for_gms} {_terms(index, 'public', public)}" if npc.public else for_gms


def _terms(index: Index, scope: Scope, text: str) -> str:
    return " ".join(sorted(terms(index, scope, words(text))))  # sorted, so that their order tells nothing
