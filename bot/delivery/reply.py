"""Answering an interaction within Discord's three seconds."""

import asyncio
import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord

from bot.campaigns import Campaign
from bot.delivery.errors import UNDELIVERED, describe
from bot.ui.downloads import Download, pack
from bot.ui.forms import modal
from bot.ui.pages import pages
from bot.ui.post import Post
from rules.core.decisions import Form
from rules.core.errors import RuleError
from rules.core.table import Table

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 1.5  # the rest is for the trips to and from Discord


class Reply:
    """Defers by itself when time runs short, and always ephemerally, so a secret cannot land in public."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer)
        self._deferring: asyncio.Task[object] | None = None
        self.answered = False
        self.acted = False
        """Whether an action has been saved for it."""
        self.keeps_message = False
        """Whether a private message whose button was pressed must stay. Otherwise the answer takes its place."""

    @classmethod
    def to(cls, interaction: discord.Interaction[Any]) -> "Reply":
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = cls(interaction)
        reply: Reply = interaction.extras["reply"]
        return reply

    @property
    def channel(self) -> int | None:
        """The server's channel that it came from."""
        return self.interaction.channel_id if self.interaction.guild_id else None

    @property
    def nickname(self) -> str:
        """Empty in a DM, where Discord gives only the name that they have outside servers."""
        return self.interaction.user.display_name if self.interaction.guild_id else ""

    @property
    def campaign_id(self) -> int | None:
        return self.interaction.extras.get("campaign")

    @property
    def table(self) -> Table:
        """It has the names of the people whom a private answer or a form refers to."""
        return self.interaction.extras.get("table") or Table()

    def can_follow_up_in(self, channel: int) -> bool:
        """Follow-ups are free of the bot's rate limit, which makes them the cheapest way to post."""
        return self.answered and channel == self.channel and not self.interaction.is_expired()

    def claim(self) -> bool:
        """Cancel the automatic defer. False if it has happened, after which only a private answer is possible."""
        self._timer.cancel()
        return self._deferring is None

    async def public(self, page: Post) -> int:
        """Post one page where everyone sees it, and give its id."""
        if not self.answered and self._from_private_message:
            await self.dismiss()
        if self.answered:
            sent = await self.interaction.followup.send(**page.message(), files=await page.files(), wait=True)
            return sent.id
        response = await self.interaction.response.send_message(**page.message())
        self.answered = True
        return response.message_id or 0

    async def dismiss(self) -> None:
        """Answer with nothing, as the result is there to be seen. A private message that led to it goes too."""
        if self.answered:
            return
        self._timer.cancel()
        pressed_in_public = self.interaction.message is not None and not self._from_private_message
        try:
            if self._deferring:
                await self._deferring
            else:
                await self.interaction.response.defer(ephemeral=True, thinking=self.interaction.message is None)
            self.answered = True
            if self._deferring or not pressed_in_public:
                await self.interaction.delete_original_response()
        except UNDELIVERED as error:
            log.warning("A reply was not cleared away: %s", describe(error))

    async def private(self, post: Post) -> bool:
        """Show a post to this person alone. Whatever matters is kept elsewhere, so failing is not an error."""
        try:
            for page in pages(post.named(self.table)):
                if self.answered:
                    await self.interaction.followup.send(**page.message(), files=await page.files(), ephemeral=True)
                elif page.picture:  # the words need not wait for it to be drawn
                    await self._answer(page.model_copy(update={"picture": None}))
                    await self.interaction.edit_original_response(**page.message(), attachments=await page.files())
                else:
                    await self._answer(page)
        except UNDELIVERED as error:
            log.warning("A private reply was not delivered: %s", describe(error))
            return False
        return True

    async def download(self, post: Post, download: Download) -> None:
        """Hand this person a file with a short post. The answer goes first, as an upload may outlast the 3 seconds."""
        replaces_answer = not self.answered and await self.private(Post(content="Preparing your file…"))
        with TemporaryDirectory() as folder:
            paths = await pack(download, self.interaction.filesize_limit, Path(folder))
            for number, path in enumerate(paths, start=1):
                page = post if number == 1 else Post()
                if len(paths) > 1:
                    content = f"{page.content}\nPart {number} of {len(paths)}.".strip()
                    page = page.model_copy(update={"content": content})
                try:
                    if number == 1 and replaces_answer:
                        await self.interaction.edit_original_response(
                            **page.message(), attachments=[discord.File(path)]
                        )
                    else:
                        await self.interaction.followup.send(**page.message(), file=discord.File(path), ephemeral=True)
                except UNDELIVERED as error:
                    log.warning("A download was not delivered: %s", describe(error))
                    raise RuleError(f"Discord did not take {path.name}. Ask for the download again.") from error

    async def form(self, form: Form, custom_id: str) -> None:
        self.interaction.client.drafts.opened(self.interaction.user.id, custom_id, form)
        await self.open(modal(form, custom_id, self.table))

    async def open(self, form: discord.ui.Modal) -> None:
        if not self.claim():
            raise RuleError("I was too slow to open the form. Try once more.")
        await self.interaction.response.send_modal(form)

    @property
    def _from_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def _answer(self, page: Post) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
            await self.interaction.edit_original_response(**page.message(), attachments=[])
        elif self._from_private_message and not self.keeps_message:
            await self.interaction.response.edit_message(**page.message(), attachments=[])
        else:
            await self.interaction.response.send_message(**page.message(), ephemeral=True)
        self.answered = True

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self.interaction.response.defer(ephemeral=True, thinking=True))


def note_campaign(interaction: discord.Interaction[Any], campaign: Campaign) -> None:
    """Only its id and table, since an interaction is in a reference cycle and is not freed promptly."""
    interaction.extras.update(campaign=campaign.id, table=campaign.table)
