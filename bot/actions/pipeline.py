"""The path of one action: lock, apply, save, answer, and hand the rest to the sender."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.actions.applying import Chooser, Outcome, PlannedAction, apply
from bot.actions.lost_channels import require_seen
from bot.actions.messages import Messages, address
from bot.actions.private_threads import keep_private
from bot.actions.recording import entries, other_rows
from bot.actions.tallies import tally_edits
from bot.campaigns import GONE, Campaign, Campaigns
from bot.deadlines.clock_updates import remind_in, update_clock
from bot.delivery.boards import Boards
from bot.delivery.errors import UNDELIVERED
from bot.delivery.reply import Reply, note_campaign
from bot.delivery.sender import Sender
from bot.notes import add_portraits
from bot.time import now
from bot.ui.pages import pages
from bot.ui.post import Post
from db import campaigns, journal
from db.database import Database
from db.errors import ConflictError, StorageError
from rules.core.actions import Play
from rules.core.dice import Dice, Source
from rules.core.errors import RuleError
from rules.table.game import RULES as TABLE
from rules.table.nicknames import is_new_name

FollowUp = Callable[[Campaign], Post | None]
"""What to show the person next, in private."""

TRIES = 3


class BusyError(RuleError):
    """Other processes kept getting there first. The action itself may be sound."""


@dataclass(frozen=True)
class Request:
    campaign: int
    id: int
    """Discord's id for whatever caused it, which makes a repeat harmless."""
    choose: Chooser
    person: int | None = None
    """None if it is the clock."""
    channel: int | None = None
    reply: Reply | None = None
    then: FollowUp | None = None
    called: str = ""
    """The person's nickname in the server, if Discord has just given it."""


@dataclass(frozen=True)
class Pipeline:
    client: discord.Client
    db: Database
    campaigns: Campaigns
    sender: Sender
    boards: Boards
    dice: Source
    wake_by: Callable[[int], None]
    games_changed: Callable[[int], None]
    """Told of a server whose campaigns may now play other games."""

    async def act(self, request: Request) -> bool:
        """False if there was nothing to do."""
        reply = request.reply
        async with self.campaigns.lock(request.campaign):
            if not (messages := await self._commit(request)):
                if reply:
                    reply.claim()
                return False
            is_behind = reply is not None and self.sender.is_behind(reply.channel)
            is_public = reply is not None and _fits_reply(messages, reply) and not is_behind and reply.claim()
            in_reply = messages.in_reply if reply else ()
            if is_public:
                in_reply = [row for row, _ in messages.public]
            # Queued under the lock, so that each destination gets its messages in the order of play.
            self.sender.enqueue(row for row in messages.rows if row not in in_reply)
        try:
            if reply:
                note_campaign(reply.interaction, messages.campaign)
                reply.acted = True
                if is_public:
                    await self._answer_in_public(messages, reply)
                else:
                    await self._answer_in_private(messages, reply, is_behind=is_behind)
        finally:
            # A board sent as a follow-up shows who caused it, which is safe only after a public reply.
            self.boards.refresh(request.campaign, reply if is_public else None)
            if messages.campaign.alarm is not None:
                self.wake_by(messages.campaign.alarm)
        return True

    async def remove(self, campaign: int) -> None:
        async with self.campaigns.lock(campaign):
            server = await campaigns.server_of(self.db, campaign)
            await self.db.write(*campaigns.remove(campaign))
            self.campaigns.forget(campaign)
        if server:
            self.games_changed(server)
        self.boards.refresh(campaign)  # which shrinks any that are still up

    async def _commit(self, request: Request) -> Messages | None:
        for _ in range(TRIES):
            before = await self.campaigns.get(request.campaign)
            if not (planned := await request.choose(before)):
                return None
            if not (before.version or planned.action.founds):
                raise RuleError(GONE)
            try:
                return await self._apply_and_save(request, planned.imported or before, planned)
            except StorageError:  # the commit may have gone through all the same
                self.campaigns.forget(request.campaign)
                raise
            except ConflictError:  # a repeat, or another process was first
                self.campaigns.forget(request.campaign)
                if await journal.is_recorded(self.db, request.id):
                    return None
        raise BusyError("Something else changed at that very moment, so nothing was done. Try again.")

    async def _apply_and_save(self, request: Request, before: Campaign, planned: PlannedAction) -> Messages:
        action, reply = planned.action, request.reply
        actor = planned.on_behalf or request.person or before.table.gms[0]
        play = Play(request.id, actor, before.table, Dice(self.dice), request.channel, by_the_clock=not request.person)
        versions = apply(before, action, play, planned.post)
        await add_portraits(self.db, before, play)
        person = None if action.anonymous else request.person
        renaming = []
        # A nickname that changed on a board after a secret or anonymous action would show who took it.
        if person and is_new_name(versions[-1].table, person, request.called) and play.is_public:
            versions[-1] = versions[-1].with_nickname(person, request.called)
            renaming.append(journal.amend(before.id, TABLE.key, versions[-1].documents[TABLE.key]))
        after = versions[-1]
        outcome = Outcome(planned, play, before, after, person, now())

        here = reply.channel if reply and action.document == TABLE.key and not play.place else None
        begun = update_clock(outcome)
        messages = address(outcome, here, await tally_edits(self.db, before, after, planned.edits))
        if not (reply and _fits_reply(messages, reply)):
            await require_seen(self.sender.permissions, outcome, messages)
        outsiders = await keep_private(self.client, outcome, messages, reply)
        messages.ping_by_dm_instead(outsiders)
        remind_in(None if outsiders else messages.channel, begun)  # a reminder would ping them in too
        if request.then and (follow_up := request.then(after)):
            if told := messages.for_actor:
                parts = [told.title and f"**{told.title}**", told.text, follow_up.text]
                follow_up.text = "\n\n".join(filter(None, parts))
            messages.for_actor = follow_up

        rows = [journal.add(entries(outcome, versions)), *other_rows(outcome, messages), *renaming]
        await self.db.write(*planned.writes, *rows, *planned.last_writes)
        self.campaigns.saved(before, after)
        if action.founds or (after.table.game, after.table.toolkits) != (before.table.game, before.table.toolkits):
            self.games_changed(after.table.server)
        return messages

    async def _answer_in_public(self, messages: Messages, reply: Reply) -> None:
        for n, (row, stored) in enumerate(messages.public):
            post = stored.named(messages.campaign.table)
            try:
                message, *_ = [await reply.public(page) for page in pages(post)]
            except UNDELIVERED:
                self.sender.enqueue(row for row, _ in messages.public[n:])
                return
            await self.sender.delivered(row, post, message)

    async def _answer_in_private(self, messages: Messages, reply: Reply, *, is_behind: bool) -> None:
        channel = messages.public[0][0].channel_id if messages.public else None
        if messages.for_actor:
            if await reply.private(messages.for_actor):
                await self.sender.shown_in_reply(messages.in_reply)
            else:
                self.sender.enqueue(messages.in_reply)
        elif not channel:
            await reply.private(Post(content="Done."))
        elif channel != reply.channel:
            await reply.private(Post(content=f"Done, in <#{channel}>."))
        elif is_behind:
            await reply.private(Post(content="That is saved, and will be posted after the messages before it."))
        else:
            await reply.dismiss()


def _fits_reply(messages: Messages, reply: Reply) -> bool:
    # A public reply shows everyone the command's options, which for a private result may be secret.
    if not messages.public or messages.for_actor or any(post.speaker or post.image for _, post in messages.public):
        return False
    return messages.public[0][0].channel_id == reply.channel
