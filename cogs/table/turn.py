"""/turn and /autopilot."""

from discord import app_commands

from bot.client import Interaction
from bot.deciding import open_topic, turn_post
from bot.visit import Visit


@app_commands.command(description="See what is waiting for you, with buttons to do it")
async def turn(interaction: Interaction) -> None:
    visit = await Visit.of(interaction)
    await visit.show(turn_post(visit.campaign, visit.viewer.id))


@app_commands.command(description="Say what to play for you when you are late or away")
async def autopilot(interaction: Interaction) -> None:
    await open_topic(
        await Visit.of(interaction), "autopilot", "You have no character whose turns could be played for you."
    )
