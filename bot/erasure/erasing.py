"""Erasing a person: one action, and so one transaction, in each of their campaigns."""

import logging
from collections.abc import AsyncIterator
from functools import partial

from pydantic import ValidationError

from bot import notes
from bot.actions.applying import PlannedAction
from bot.actions.pipeline import Pipeline, Request
from bot.campaigns import Campaign
from bot.erasure.messages import messages_without
from bot.time import new_id
from bot.undo.replaying import Step
from db import erasures, journal, personal_data, search
from db.database import Database, Write
from rules.core.errors import RuleError
from rules.core.names import count
from rules.table.erasure import Erase
from rules.table.notes import Note, Speaker

log = logging.getLogger(__name__)


async def erase(pipeline: Pipeline, person: int) -> None:
    damaged = await _erase_everywhere(pipeline, person)
    await erasures.record(pipeline.db, person)
    await pipeline.db.empty_log()
    if damaged:
        raise RuleError(
            f"Your data is erased, except in {count(damaged, 'campaign')} that I could not change."
            " Tell the bot's host, and then try again."
        )


async def erase_again(pipeline: Pipeline) -> None:
    """After a restore, erase whoever the backup has brought back."""
    async with pipeline.db.exclusive("erasures"):
        if people := await erasures.owed(pipeline.db):
            for person in people:
                await _erase_everywhere(pipeline, person)
            await pipeline.db.empty_log()
            log.info("Erased %s whom a backup had brought back", count(len(people), "person", "people"))
        await erasures.clear_owed(pipeline.db)


async def _erase_everywhere(pipeline: Pipeline, person: int) -> int:
    """Give how many campaigns refused. One that is damaged must not keep them in the others."""
    db, refused = pipeline.db, 0
    for campaign in await personal_data.campaigns_of(db, person):
        try:
            if (await pipeline.campaigns.get(campaign)).table.people == [person]:
                await pipeline.remove(campaign)
            else:
                await erase_from(pipeline, campaign, person)
        except RuleError:
            log.error("A person could not be erased from campaign %d", campaign)
            refused += 1
    await db.write(personal_data.erase_notices(person))
    return refused


async def erase_from(pipeline: Pipeline, campaign: int, person: int) -> None:
    await pipeline.act(Request(campaign, new_id(), partial(_plan, pipeline.db, person)))


async def _plan(db: Database, person: int, campaign: Campaign) -> PlannedAction:
    all_notes = await notes.load(db, campaign.id, Note)
    messages = await messages_without(db, campaign, person, {note.title for note in all_notes if note.author == person})
    writes = [
        search.discard(campaign.id),  # it is built again from what is left
        *[each async for each in _snapshots_without(db, campaign, person)],
        *_notes_without(campaign.id, all_notes, person),
        *await _portraits_without(db, campaign, person),
        *messages.writes,
        await personal_data.options_without(db, campaign.id, person),
    ]
    last = personal_data.erase(campaign.id, person, campaign.version)
    return PlannedAction(Erase(person=person), writes=writes, last_writes=last, edits=messages.votes)


async def _snapshots_without(db: Database, campaign: Campaign, person: int) -> AsyncIterator[Write]:
    """So that a GM can still undo, and undoing does not bring the person back."""
    for snapshot in await journal.snapshots(db, campaign.id):
        rules, step = campaign.stored_rules[snapshot.document], Step(snapshot)
        try:
            state = step.state(rules)
        except ValidationError:  # nothing can be taken out of a damaged one, and nobody could go back to it
            yield journal.drop_snapshot(campaign.id, snapshot.version)
            continue
        rules.forget(state, person)
        document = journal.Document(rules.format, state.model_dump_json())
        if then := step.circumstances:
            then.forget(person)
        yield journal.rewrite_snapshot(campaign.id, snapshot.version, document, then.stored() if then else None)


def _notes_without(campaign: int, all_notes: list[Note], person: int) -> list[Write]:
    writes = []
    for note in all_notes:
        if note.author == person:
            writes += notes.drop(campaign, note)
        elif person in note.audience.players:
            note.audience = note.audience._replace(players=note.audience.players - {person})
            writes.append(notes.save(campaign, note))
    return writes


async def _portraits_without(db: Database, campaign: Campaign, person: int) -> list[Write]:
    """One that has gone to another player with its character stays."""
    theirs = {each.id for each in await notes.load(db, campaign.id, Speaker) if each.player == person}
    writes = []
    for speaker in (each for each in await notes.speakers(db, campaign) if each.id in theirs):
        writes += notes.drop(campaign.id, speaker) if speaker.player == person else [notes.save(campaign.id, speaker)]
    return writes
