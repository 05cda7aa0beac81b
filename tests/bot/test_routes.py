"""A button stays in its channel for ever, so no release may lose a route."""

import asyncio
import sys

IN_0_3_0 = (
    "a add-parts again away briefing catchup d delete delete? edit export for join lately limit log more move narrate"
    " note npc npc-form privacy r recap recap-form resend say search secrets t test text tick turn undo undo-which"
    " wait which whisper whisper-dm write"
)
LIST_ROUTES = """
import asyncio
from bot.client import ROUTES, Repeater
from bot.settings import Settings

asyncio.run(Repeater(Settings()).load_cogs())
print(*ROUTES)
"""


async def test_loading_the_cogs_is_enough_to_answer_every_released_button():
    # In a process of its own, since importing a module is what adds its routes.
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", LIST_ROUTES, stdout=asyncio.subprocess.PIPE)
    listed, _ = await process.communicate()
    assert set(IN_0_3_0.split()) <= set(listed.decode().split())
