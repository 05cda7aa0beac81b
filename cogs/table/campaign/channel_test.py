"""Test this channel: trying, for real, each thing that the bot needs of Discord, and clearing up afterwards."""

import io
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any, NamedTuple

import discord
from PIL import Image

from bot.delivery.errors import UNDELIVERED, describe, is_final
from bot.delivery.lookup import fetch_channel
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.downloads import Upload
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape

TEST = "test"
NOTICE = "This is a test. I will delete it in a moment."
_NAME = "Repeater test"

_REMEDIES = {
    30003: "The channel has all the pins that it can hold. Unpin one.",
    30007: "The channel has all the webhooks that it can hold. Delete one under Edit Channel, Integrations.",
    160006: "The server has all the open threads that it can hold. Close one.",
}


class Step(NamedTuple):
    name: str
    attempt: Callable[[], Awaitable[object]]
    remedy: str
    """For a refusal whose code has none of its own."""


class ChannelTest:
    def __init__(self, ctx: CommandContext) -> None:
        self._ctx = ctx
        self._channel = ctx.bot.get_partial_messageable(ctx.interaction.channel_id or 0)
        self._posted: discord.Message | None = None
        self._tidying = AsyncExitStack()
        self._left: list[str] = []

    async def run(self) -> Post:
        async with self._tidying:
            results = [each async for each in self._results()]
        passed = all(worked for worked, _ in results)
        return Post(
            title="Everything works here" if passed else "Something needs mending here",
            text="\n".join(line for _, line in results),
            sections=[Section("Left for you to delete", "\n".join(self._left))] if self._left else [],
            tone="good" if passed else "bad",
        )

    async def _results(self) -> AsyncIterator[tuple[bool, str]]:
        in_thread = isinstance(self._ctx.interaction.channel, discord.Thread)
        problem = await self._ctx.bot.sender.permissions.problem(self._ctx.table.server, self._channel.id)
        yield await _try(Step("Post", self._post, problem or "Give me Embed Links and Attach Files here."))
        on_the_post = [
            Step("Edit", self._edit, "Give me View Channel and Attach Files here."),
            Step("Pin", self._pin, "Give me Pin Messages and Read Message History here."),
        ]
        if not in_thread:  # threads do not nest
            on_the_post.append(Step("Thread", self._thread, "Give me Create Public Threads and Read Message History."))
        for step in on_the_post:
            yield await _try(step) if self._posted else (False, f"➖ {bold(step.name)}: not tried, as it needs a post.")
        holder = "this thread's channel" if in_thread else "this channel"
        yield await _try(Step("A character's name and portrait", self._speak, f"Give me Manage Webhooks in {holder}."))
        yield await _try(Step("DM to you", self._dm, "Allow direct messages in this server's Privacy Settings."))
        yield await _try(Step("Download", self._download, "Give me Attach Files here."))

    def _afterwards(self, what: str, remove: Callable[[], Awaitable[object]]) -> None:
        async def tidy() -> None:
            try:
                await remove()
            except discord.NotFound:
                return
            except UNDELIVERED:
                self._left.append(what)

        self._tidying.push_async_callback(tidy)

    async def _post(self) -> None:
        posted = self._posted = await self._channel.send(**Post(text=NOTICE).message(), file=_picture())
        self._afterwards("My test post.", posted.delete)

    async def _edit(self) -> None:
        assert self._posted
        await self._posted.edit(**Post(text=NOTICE, tone="good").message(), attachments=[_picture()])

    async def _pin(self) -> None:
        assert self._posted
        await self._posted.pin()
        self._afterwards("Discord's note that I pinned a message.", self._delete_pin_note)

    async def _delete_pin_note(self) -> None:
        async for message in self._channel.history(after=self._posted, limit=20):
            if message.type is discord.MessageType.pins_add and message.author == self._ctx.bot.user:
                await message.delete()

    async def _thread(self) -> None:
        assert self._posted
        channel: Any = await fetch_channel(self._ctx.bot, self._channel.id)
        thread = await channel.get_partial_message(self._posted.id).create_thread(name=_NAME)
        self._afterwards(f"The thread {thread.mention}. Deleting one takes Manage Threads.", lambda: _remove(thread))

    async def _speak(self) -> None:
        """As in play, a portrait is first posted as a picture, and its address is then the avatar."""
        webhook, where = await self._ctx.bot.sender.webhooks.webhook(self._channel.id, afresh=True)
        shown = await webhook.send(NOTICE, username=_NAME, file=_picture(), wait=True, **where)
        self._afterwards("A post with a test portrait.", lambda: webhook.delete_message(shown.id, **where))
        address = shown.attachments[0].url.partition("?")[0]
        worn = await webhook.send(NOTICE, username=_NAME, avatar_url=address, wait=True, **where)
        self._afterwards("A post under a test name.", lambda: webhook.delete_message(worn.id, **where))

    async def _dm(self) -> None:
        sent = await self._ctx.interaction.user.send(NOTICE)
        self._afterwards("My test DM.", sent.delete)

    async def _download(self) -> None:
        """The report takes its place."""
        await self._ctx.interaction.edit_original_response(attachments=[Upload(NOTICE.encode(), "test.txt")])


async def _try(step: Step) -> tuple[bool, str]:
    try:
        await step.attempt()
    except UNDELIVERED as error:
        remedy = _REMEDIES.get(getattr(error, "code", 0), step.remedy) if is_final(error) else "Try again in a while."
        return False, f"❌ {bold(step.name)}: {remedy} ({escape(describe(error))})"
    return True, f"✅ {bold(step.name)}"


async def _remove(thread: discord.Thread) -> None:
    try:
        await thread.delete()
    except discord.Forbidden:
        await thread.edit(archived=True)  # which its creator may do, and which takes it off the channel list
        raise


def _picture() -> discord.File:
    Image.new("RGB", (64, 64), "teal").save(content := io.BytesIO(), "WEBP")
    return Upload(content.getvalue(), "portrait.webp")


@route(TEST, seat="gm")
async def _pressed(ctx: CommandContext, _: str) -> None:
    await ctx.show(Post(content="Testing…"))
    report = await ChannelTest(ctx).run()
    await ctx.interaction.edit_original_response(**report.message(), attachments=[])
