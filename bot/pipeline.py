"""The way of one action: lock, apply, save, answer, and hand the rest to the courier."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.campaigns import GONE, Campaign, Campaigns
from bot.delivery.boards import Boards
from bot.delivery.courier import Courier
from bot.delivery.reply import UNDELIVERED, Reply
from bot.mail import Mail
from bot.moves import Move, apply, conclude
from bot.recording import journal_rows, other_rows
from bot.time import now
from bot.ui.post import Post
from db import campaigns, journal
from db.database import Database
from db.errors import ConflictError, StorageError
from rules.core.actions import Play
from rules.core.dice import Dice, Source
from rules.core.errors import RuleError
from rules.table.game import RULES as TABLE

Chooser = Callable[[Campaign], Awaitable[Move | None]]
"""Gives the move once the campaign is locked, so that it is chosen from the newest state."""
Sequel = Callable[[Campaign], Post | None]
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
    then: Sequel | None = None


@dataclass(frozen=True)
class Pipeline:
    db: Database
    campaigns: Campaigns
    courier: Courier
    boards: Boards
    dice: Source
    wake_by: Callable[[int], None]

    async def act(self, request: Request) -> bool:
        """False if there was nothing to do."""
        reply = request.reply
        async with self.campaigns.lock(request.campaign):
            if not (mail := await self._commit(request)):
                if reply:
                    reply.claim()
                return False
            direct = reply is not None and self._goes_as_reply(mail, reply)
            # Queued under the lock, so that each destination gets its messages in the order of play.
            self.courier.carry(mail.letters[len(mail.public) :] if direct else mail.letters)
        try:
            if reply:
                await (self._answer_in_public(mail, reply) if direct else _answer_in_private(mail, reply))
        finally:
            # A follow-up names the person who caused it.
            self.boards.refresh(request.campaign, reply if direct else None)
            if mail.campaign.alarm is not None:
                self.wake_by(mail.campaign.alarm)
        return True

    async def remove(self, campaign: int) -> None:
        async with self.campaigns.lock(campaign):
            await self.db.write(*campaigns.remove(campaign))
            self.campaigns.forget(campaign)
        self.boards.refresh(campaign)  # which shrinks any that are still up

    async def _commit(self, request: Request) -> Mail | None:
        for _ in range(TRIES):
            before = await self.campaigns.get(request.campaign)
            if not (move := await request.choose(before)):
                return None
            if not (before.version or move.action.founds):
                raise RuleError(GONE)
            try:
                return await self._make(request, move.upon or before, move)
            except StorageError:
                self.campaigns.forget(request.campaign)
                raise
            except ConflictError:  # a repeat, or another process was first
                self.campaigns.forget(request.campaign)
                if await journal.is_recorded(self.db, request.id):
                    return None
        raise BusyError("Something else changed at that very moment, so nothing was done. Try again.")

    async def _make(self, request: Request, before: Campaign, move: Move) -> Mail:
        action, moment = move.action, now()
        actor = move.on_behalf or request.person or before.table.gms[0]
        play = Play(request.id, actor, before.table, Dice(self.dice), request.channel, by_the_clock=not request.person)
        versions = apply(before, action, play)
        after = versions[-1]
        here = request.reply.channel if request.reply and action.document == TABLE.key and not play.place else None
        known = None if action.anonymous else request.person
        mail = conclude(before, after, move, play, known, moment, here)
        if request.then and (sequel := request.then(after)):
            sequel.text = f"{mail.for_actor.text}\n\n{sequel.text}" if mail.for_actor else sequel.text
            mail.for_actor = sequel
        rows = journal_rows(before, versions, action, play, known, moment)
        await self.db.write(*move.writes, *rows, *other_rows(before, mail, action), meanwhile=after.read_ahead)
        self.campaigns.saved(before, after)
        return mail

    def _goes_as_reply(self, mail: Mail, reply: Reply) -> bool:
        # A public reply shows everyone the command's options, which for a private result may be secret.
        if not mail.public or mail.for_actor or any(post.speaker or post.image for _, post in mail.public):
            return False
        channel = mail.public[0][0].channel_id
        return channel == reply.channel and not self.courier.is_behind(channel) and reply.claim()

    async def _answer_in_public(self, mail: Mail, reply: Reply) -> None:
        for n, (letter, page) in enumerate(mail.public):
            try:
                message = await reply.public(page)
            except UNDELIVERED:
                self.courier.carry(letter for letter, _ in mail.public[n:])
                return
            mail.campaign.read_ahead()
            await self.courier.delivered(letter, page, message)


async def _answer_in_private(mail: Mail, reply: Reply) -> None:
    channel = mail.public[0][0].channel_id if mail.public else reply.channel
    await reply.private(
        mail.for_actor or Post(content="Done." if channel == reply.channel else f"Done, in <#{channel}>.")
    )
