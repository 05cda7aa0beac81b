"""The rows that one action saves, all in one transaction."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic_core import to_json

from bot.actions.applying import Outcome
from bot.actions.messages import Messages
from bot.campaigns import Campaign
from bot.undo.replaying import Circumstances, Kind
from db import alarms, campaigns, history, journal, outbox
from db.database import Write
from rules.core.actions import Action
from rules.core.undo import Undo
from rules.table.game import RULES as TABLE


def entries(outcome: Outcome, versions: list[Campaign]) -> Iterator[journal.Entry]:
    """One for each version. The last is the action's own."""
    after, play, action = outcome.after, outcome.play, outcome.planned.action
    clock = after.clock.model_dump_json(exclude_defaults=True)
    newest = {version.changed: version for version in versions}
    for earlier, version in pairwise([outcome.before, *versions]):
        key, step, is_own = version.changed, version.step or action, version is after
        document = version.documents[key]
        keeps_snapshot, circumstances = document != earlier.documents.get(key), None
        is_undo = isinstance(action, Undo) and key == action.document
        if version is not newest[key]:  # it is half way, and may hold what an erasure goes on to remove
            keeps_snapshot = key not in earlier.documents
        elif is_undo or (key != TABLE.key and (keeps_snapshot or play.dice.rolled or key != action.document)):
            keeps_snapshot, circumstances = True, Circumstances.of(step, play, _kind(version, action)).stored()
        yield journal.Entry(
            campaign_id=after.id,
            version=version.version,
            interaction_id=play.id if is_own and outcome.person else None,
            at=outcome.now,
            actor_id=outcome.person or 0,
            document=key,
            action=type(step).__name__,
            options=step.model_dump_json(exclude_unset=True) if is_own or version.step else "{}",
            dice=to_json(play.dice.rolled).decode() if is_own else "[]",
            logged=is_own and (action.logged or bool(play.dice.rolled)),
            clock=clock,
            format=document.format,
            state=document.text if keeps_snapshot else None,
            circumstances=circumstances,
        )


def _kind(version: Campaign, action: Action[Any]) -> Kind:
    if version.step:
        return "post"
    return "action" if version.changed == action.document else "table"


def other_rows(outcome: Outcome, messages: Messages) -> Iterator[Write]:
    """Its messages, and the indexes that find the campaign and wake its clock."""
    before, after, action = outcome.before, outcome.after, outcome.planned.action
    yield outbox.add(messages.rows)
    if messages.edits:
        yield history.rewrite(after.id, [(row, post.stored()) for row, post in messages.edits])
    # An alarm that is due too early is set again then, so only a sooner one need be saved.
    if after.alarm is not None and (before.alarm is None or after.alarm < before.alarm):
        yield alarms.set_alarm(after.id, after.alarm)
    if action.founds or (after.table.channels, after.table.names) != (before.table.channels, before.table.names):
        yield from campaigns.reindex(after.id, after.table.channels, after.table.names)
    if action.founds:
        yield campaigns.register(after.id, after.table.server)
