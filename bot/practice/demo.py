"""The practice table: a scene in progress, in the browser."""

import asyncio
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import simcord

from bot.practice.player import Player
from bot.practice.script import read
from bot.practice.server import simulated
from bot.practice.sight import Watcher

TICK = 120  # seconds; a click that meets a tick or a refresh is dropped, so both are rare


async def practise(port: int, echo: Callable[[str], object], *, open_browser: bool) -> None:
    async with simulated() as server:
        await Player(server).play(read(Path(str(files("cogs") / "practice.play"))))
        viewers = [server.person(name) for name in ("ana", "ben", "gm")]
        async with server.env.preview(server.channel, viewers=viewers, layout="channel", port=port or None) as preview:
            echo(f"The practice table is at {preview.url}")
            echo("You are ana. Press Take my turn, or switch viewer to play ben or the GM. Ctrl+C stops it.")
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            closed = asyncio.create_task(preview.wait_closed())
            watcher = Watcher(server.env)
            # The simulator's clock stands still by itself.
            while not (await asyncio.wait([closed], timeout=TICK))[0]:
                with suppress(simcord.SetupError):  # someone is in the middle of a click
                    watcher.news()
                    await server.env.advance_time(TICK)
                    if watcher.news():
                        await preview.refresh()
