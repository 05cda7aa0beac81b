"""Taking a person's words, secrets, pings and buttons out of stored messages."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.campaigns import Campaign
from bot.erasure.old_messages import OldName
from bot.ui.buttons import step_id
from bot.ui.post import Post, post_of
from bot.ui.text import escape
from db import history, personal_data
from db.database import Database, Write
from db.history import HistoryRow
from rules.core.references import credited, reference
from rules.core.table import Table
from rules.table.notes import signature

_DICE_LABEL = re.compile(r" ?\\\[.*?\\\]")

Change = tuple[HistoryRow, Post | None]
"""A row and what it becomes. None deletes it."""


class Erased(NamedTuple):
    writes: list[Write]
    votes: list[tuple[HistoryRow, Post]]
    """The messages that show a vote's count, which the erasure may go on to edit."""


async def messages_without(db: Database, campaign: Campaign, person: int, note_titles: Collection[str]) -> Erased:
    """References to them stay, for the database to replace all at once."""
    old_name = OldName(campaign.table, person) if campaign.table.old_names.get(person) else None
    concerning = await personal_data.versions_naming(db, campaign.id, person)
    eraser = _Eraser(campaign.table, person, old_name, concerning, {escape(title) for title in note_titles})
    changes: list[Change] = []
    async for rows in history.mentioning(db, campaign.id, person, old_name.word if old_name else str(person)):
        # Only some pages of someone else's action may have matched.
        whole = rows if rows[0].actor_id == person else await history.of_action(db, campaign.id, rows[0].version)
        changes += eraser.changes(whole)
    rewritten = [(row, text) for row, post in changes if post and (text := post.stored()) != row.post]
    deleted = [(row.version, row.number) for row, post in changes if not post]
    voting = {step_id(campaign.id, each) for each in campaign.prompts if each.tally}
    return Erased(
        [history.rewrite(campaign.id, rewritten), personal_data.delete_messages(campaign.id, deleted)],
        [(row, post) for row, post in changes if post and any(each.id in voting for each in post.buttons)],
    )


@dataclass(frozen=True)
class _Eraser:
    table: Table
    person: int
    old_name: OldName | None
    concerning: Collection[int]
    """The versions whose options hold their id."""
    note_titles: Collection[str]

    def changes(self, rows: list[HistoryRow]) -> Iterator[Change]:
        """For all that one action told."""
        posts = [post_of(row) for row in rows]
        if self.old_name and (not self.old_name.is_shared or self._concerns_them(rows, posts)):
            posts = [self.old_name.as_references(post) for post in posts]
        theirs = rows[0].actor_id == self.person
        their_note = any(post.text.endswith(escape(signature(reference(self.person)))) for post in posts)
        their_secret = theirs and self._is_their_secret(rows)
        free_dice = theirs and (posts[0].speaker or posts[0].title.startswith(f"{reference(self.person)} rolls"))
        for row, post in zip(rows, posts, strict=True):
            if their_note or (theirs and post.speaker) or (their_secret and row.person_id):
                yield row, None
                continue
            lines = post.text.split("\n")
            post.text = "\n".join(line for line in lines if _author(line, row) != self.person).strip()
            if free_dice:
                post.title, post.text = _DICE_LABEL.sub("", post.title), _DICE_LABEL.sub("", post.text)
            post.pings = [each for each in post.pings if each != self.person]
            post.buttons = [each for each in post.buttons if str(self.person) not in each.id]
            yield row, post if post.gist or post.speaker or post.content or post.image else None

    def _concerns_them(self, rows: list[HistoryRow], posts: list[Post]) -> bool:
        """Tells their messages from a namesake's."""
        first = rows[0]
        return (
            first.actor_id == self.person
            or first.version in self.concerning
            or posts[0].title in self.note_titles
            or any(str(self.person) in row.post for row in rows)
        )

    def _is_their_secret(self, rows: list[HistoryRow]) -> bool:
        """Whether a player's action told the GMs something that concerns that player alone."""
        told = {row.person_id for row in rows}
        others = told - {None, self.person, *self.table.gms}
        return self.person not in self.table.gms and not others and (self.person in told or None not in told)


def _author(line: str, row: HistoryRow) -> int | None:
    """None if the bot wrote it. A quote is by whoever acted, unless it credits someone else."""
    if (author := credited(line)) is not None:
        return author
    return row.actor_id if line.startswith(">") else None
