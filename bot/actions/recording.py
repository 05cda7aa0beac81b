"""The rows that one action saves, all in one transaction."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from bot.actions.messages import Messages
from bot.campaigns import Campaign
from bot.undo.replaying import Circumstances, Kind
from db import alarms, campaigns, history, journal, outbox
from db.database import Write
from rules.core.actions import Action, Play
from rules.core.undo import Undo
from rules.table.game import RULES as TABLE


def entries(
    before: Campaign, versions: list[Campaign], action: Action[Any], play: Play, person: int | None, now: int
) -> list[journal.Entry]:
    """One for each version. The last is the action's own."""
    after, found = versions[-1], []
    clock = after.clock.model_dump_json(exclude_defaults=True)
    newest = {version.changed: version for version in versions}
    for earlier, version in zip([before, *versions], versions, strict=False):
        key, step = version.changed, version.step or action
        document = version.documents[key]
        entry = journal.snapshot(after.id, version.version, now, type(step).__name__, key, document)
        kept, circumstances = document != earlier.documents.get(key), None
        is_undo = isinstance(action, Undo) and key == action.document
        if version is not newest[key]:  # it is half way, and may hold what an erasure goes on to remove
            kept = key not in earlier.documents
        elif is_undo or (key != TABLE.key and (kept or play.dice.rolled or key != action.document)):
            kept, circumstances = True, Circumstances.of(step, play, _kind(version, action)).stored()
        found.append(
            entry._replace(
                actor_id=person or 0,
                options=step.model_dump_json(exclude_unset=True) if version.step or version is after else "{}",
                clock=clock,
                state=document.text if kept else None,
                circumstances=circumstances,
            )
        )
    found[-1] = found[-1]._replace(
        interaction_id=play.id if person else None,
        dice=to_json(play.dice.rolled).decode(),
        logged=action.logged or bool(play.dice.rolled),
    )
    return found


def _kind(version: Campaign, action: Action[Any]) -> Kind:
    if version.step:
        return "post"
    return "action" if version.changed == action.document else "table"


def other_rows(before: Campaign, messages: Messages, action: Action[Any]) -> Iterator[Write]:
    """What is owed, and the indexes that find the campaign and wake its clock."""
    after = messages.campaign
    yield outbox.add(messages.rows)
    if messages.edits:
        yield history.rewrite(after.id, [(row, post.stored()) for row, post in messages.edits])
    # An alarm that rings early sets itself again, so only a sooner one need be saved.
    if after.alarm is not None and (before.alarm is None or after.alarm < before.alarm):
        yield alarms.set_alarm(after.id, after.alarm)
    if action.founds or (after.table.channels, after.table.names) != (before.table.channels, before.table.names):
        yield from campaigns.reindex(after.id, after.table.channels, after.table.names)
    if action.founds:
        yield campaigns.register(after.id, after.table.server)
