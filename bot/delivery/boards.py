"""Keeps the boards in Discord equal to the newest state, with as few calls as will do it."""

import asyncio
import hashlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from bot.campaigns import CAMPAIGNS_CACHED, Campaign, Campaigns
from bot.delivery.edits import edit_message
from bot.delivery.errors import UNDELIVERED, describe, is_final, suppress_refusal
from bot.delivery.lookup import partial_message
from bot.delivery.queues import Queues
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.ui.boards import Page, PageKey, board_pages, final_page
from bot.ui.post import Post
from bot.ui.text import escape
from db import boards, journal
from db.boards import Posted
from db.database import Database

FINAL = "final"  # stands for the digest of a board that shows how it ended


class Boards:
    def __init__(self, client: discord.Client, db: Database, campaigns: Campaigns, sender: Sender) -> None:
        self._client = client
        self._db = db
        self._campaigns = campaigns
        self._sender = sender
        self._posted: LRUCache[int, dict[str, Posted]] = LRUCache(CAMPAIGNS_CACHED)
        self._drawing = asyncio.Lock()
        self.queues = Queues()

    def refresh(self, campaign: int, reply: Reply | None = None) -> None:
        self.queues.add_unless_waiting(campaign, partial(self._refresh, campaign, reply))

    async def _refresh(self, campaign_id: int, reply: Reply | None) -> None:
        async with self._db.exclusive(f"boards {campaign_id}"):
            await self._redraw(campaign_id, reply)

    async def _redraw(self, campaign_id: int, reply: Reply | None) -> None:
        if (posted := self._posted.get(campaign_id)) is None or self._db.shared:
            posted = self._posted[campaign_id] = await boards.posted(self._db, campaign_id)
        # While the bot is busy, campaigns wait here, and one drawing then shows all that each has done meanwhile.
        async with self._drawing:
            campaign = await self._campaigns.get(campaign_id)
            live = {page.key: page for page in board_pages(campaign)}
            digests = {key: _digest(page.post) for key, page in live.items()}
            changed = [key for key in live if key not in posted or posted[key].digest != digests[key]]
            drawn = [await _drawn(live[key]) for key in changed]
        for page in drawn:
            try:
                await self._show(campaign_id, page, digests[page.key], posted, reply)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                problem = f"I could not update the board in <#{page.channel}> ({escape(error.text)})."
                await self._sender.warn_gms(campaign_id, problem)
        await self._retire(campaign, posted, live)
        await self._db.write(*journal.settle(campaign_id, campaign.version, campaign.documents))

    async def _show(
        self, campaign: int, page: Page, digest: str, posted: dict[str, Posted], reply: Reply | None
    ) -> None:
        old = posted.get(page.key)
        if old and await edit_message(self._client, self._message(old), page.post):
            message = old.message_id
        else:
            message = await self._post(page, reply)
            if old:
                await self._sender.warn_gms(campaign, f"A board in <#{page.channel}> was deleted. I posted it again.")
        posted[page.key] = Posted(campaign, page.key, page.channel, message, digest, page.summary, page.pinned)
        await self._db.write(boards.remember(posted[page.key]))
        if page.pinned and not (old and old.pinned and old.message_id == message):
            await self._pin(posted[page.key])

    async def _retire(self, campaign: Campaign, posted: dict[str, Posted], live: Collection[str]) -> None:
        """A board that is over shows how it ended. One that has been replaced or taken back shrinks to its title.

        The last to end stays on record, so that an undo puts the same message back in play.
        """
        in_play = {PageKey.read(key).whole_board for key in live}
        ended_before, ended_now = [], False
        for board in [each for each in posted.values() if each.key not in live]:
            key = PageKey.read(board.key)
            is_over = key.whole_board not in in_play
            if is_over and board.digest == FINAL:
                ended_before.append(board)
            elif is_over and (final := final_page(campaign, key)):
                await self._close(board, final)
                posted[board.key], ended_now = board._replace(digest=FINAL, pinned=False), True
                await self._db.write(boards.remember(posted[board.key]))
            else:
                await self._close(board, Post(content=board.summary))
                await self._db.write(boards.forget(posted.pop(board.key)))
        if ended_now or not campaign.version:  # or the campaign has been deleted
            for board in ended_before:
                await self._db.write(boards.forget(posted.pop(board.key)))

    async def _pin(self, board: Posted) -> None:
        try:
            await self._message(board).pin()
        except UNDELIVERED as error:
            problem = f"I could not pin the board in <#{board.channel_id}> ({escape(describe(error))})."
            await self._sender.warn_gms(board.campaign_id, f"{problem} It works all the same.")

    def _message(self, board: Posted) -> discord.PartialMessage:
        return partial_message(self._client, board.channel_id, board.message_id)

    async def _post(self, page: Page, reply: Reply | None) -> int:
        await self._sender.queues.idle(page.channel)  # a board comes after the result that brought it
        if reply and reply.can_follow_up_in(page.channel):
            with suppress(*UNDELIVERED):
                return await reply.public(page.post)
        channel = self._client.get_partial_messageable(page.channel)
        return (await channel.send(**page.post.message(), files=await page.post.files())).id

    async def _close(self, board: Posted, post: Post) -> None:
        with suppress_refusal():
            if await edit_message(self._client, self._message(board), post) and board.pinned:
                await self._message(board).unpin()


def _digest(post: Post) -> str:
    return hashlib.blake2s((post.model_dump_json() + repr(post.picture and post.picture.subject)).encode()).hexdigest()


async def _drawn(page: Page) -> Page:
    """The same page, whose picture needs no more drawing."""
    if picture := page.post.picture:
        png = await asyncio.to_thread(picture.draw, *picture.subject)
        page.post.picture = replace(picture, draw=bytes, subject=(png,))
    return page
