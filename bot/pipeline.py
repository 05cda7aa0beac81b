"""The way of one action: lock, apply, save, answer, and hand the rest to the courier."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from discord.utils import utcnow

from bot.campaigns import Campaign, Campaigns
from bot.delivery.boards import Boards
from bot.delivery.courier import Courier
from bot.delivery.reply import UNDELIVERED, Reply
from bot.mail import Mail, address
from bot.ui.post import Post
from db import journal, outbox
from db.database import Database
from rules.core.actions import Action, Play
from rules.core.dice import Dice, Source
from rules.core.errors import RuleError
from rules.table.game import RULES as TABLE

Chooser = Callable[[Campaign], Action[Any]]
"""Gives the action once the campaign is locked, so that it is chosen from the newest state."""
Sequel = Callable[[Campaign], Post | None]
"""What to show the person next, in private."""


@dataclass(frozen=True)
class Pipeline:
    db: Database
    campaigns: Campaigns
    courier: Courier
    boards: Boards
    dice: Source

    async def act(
        self, campaign: int, choose: Chooser, reply: Reply, channel: int | None, then: Sequel | None = None
    ) -> None:
        interaction = reply.interaction
        async with self.campaigns.lock(campaign):
            before = await self.campaigns.get(campaign)
            action = choose(before)
            play = Play(interaction.id, interaction.user.id, before.table, Dice(self.dice), channel)
            versions = apply(before, action, play)
            here = reply.channel if action.document == TABLE.key and not play.place else None
            mail = address(play, before, versions[-1][1], here=here)
            if then and (sequel := then(mail.campaign)):
                sequel.text = f"{mail.for_actor.text}\n\n{sequel.text}" if mail.for_actor else sequel.text
                mail.for_actor = sequel
            if not await self._save(before, versions, action, play, mail):
                reply.claim()
                return
            direct = self._goes_as_reply(mail, reply)
            # Queued under the lock, so that each destination gets its messages in the order of play.
            self.courier.carry(mail.letters[len(mail.public) :] if direct else mail.letters)
        try:
            await (self._answer_in_public(mail, reply) if direct else _answer_in_private(mail, reply))
        finally:
            self.boards.refresh(campaign, reply)

    async def _save(
        self, before: Campaign, versions: list[tuple[str, Campaign]], action: Action[Any], play: Play, mail: Mail
    ) -> bool:
        """False if this very interaction was saved before."""
        after, now = mail.campaign, int(utcnow().timestamp())
        entries = [
            journal.Entry(
                campaign_id=after.id,
                version=version.version,
                interaction_id=play.id if key == action.document else None,
                at=now,
                actor_id=play.actor,
                document=key,
                action=type(action).__name__,
                options=action.model_dump_json(exclude_defaults=True),
                dice=json.dumps(play.dice.rolled),
                format=version.documents[key].format,
                state=version.documents[key].text,
            )
            for key, version in versions
        ]
        writes = [outbox.add(mail.letters)]
        if action.document == TABLE.key:
            writes += journal.reindex(after.id, after.table.channels, after.table.people)
        try:
            await journal.record(self.db, entries, *writes)
        except journal.ConflictError as error:
            self.campaigns.forget(after.id)
            if await journal.is_recorded(self.db, play.id):
                return False
            raise RuleError("Something else changed at that very moment, so nothing was done. Try again.") from error
        self.campaigns.saved(before, after)
        return True

    def _goes_as_reply(self, mail: Mail, reply: Reply) -> bool:
        # A public reply shows everyone the command's options, which for a private result may be secret.
        if not mail.public or mail.for_actor:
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
            await self.courier.delivered(letter, page, message)


def apply(before: Campaign, action: Action[Any], play: Play) -> list[tuple[str, Campaign]]:
    """The campaign after each document that the action changes."""
    rules = before.game(action.document).rules
    state = before.copy(rules)
    rules.perform(state, action, play)
    versions = [(rules.key, after := before.with_state(rules, state))]
    if rules is TABLE:
        # A change of seats can change whom a game is waiting for.
        play.table = after.table
        for game in after.games.values():
            if game.rules.settle:
                game.rules.settle(state := after.copy(game.rules), play)
                if state != after.state(game.rules):
                    versions.append((game.rules.key, after := after.with_state(game.rules, state)))
    return versions


async def _answer_in_private(mail: Mail, reply: Reply) -> None:
    where = f" The result is in <#{mail.public[0][0].channel_id}>." if mail.public else ""
    await reply.private(mail.for_actor or Post(content=f"Done.{where}"))
