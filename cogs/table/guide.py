"""/help: a person's next step, from wherever they stand."""

from discord import app_commands

from bot.client import Interaction
from bot.delivery.reply import Reply
from bot.ui.buttons import buttons
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from bot.visit import Visit

_ALWAYS = Section(
    "Worth knowing",
    "`/turn` is the one command you need: it shows what is waiting for you, with buttons to do it.\n"
    "`/say` speaks as your character, `/catchup` tells what you missed, and `/away` lets play go on without you.\n"
    "`/whisper` writes to the GMs, `/secrets` keeps what you were told, and `/safety xcard` stops play.",
)


@app_commands.command(name="help", description="Find out what to do next")
async def help_(interaction: Interaction) -> None:
    reply = Reply.to(interaction)
    post = Post(title="Your next step", sections=[_ALWAYS], footer="Repeater is unofficial, and made by fans.")
    if visit := await Visit.find(interaction):
        post.text = _next_step(visit)
        post.buttons = buttons(visit.campaign.id, visit.campaign.decisions_for(visit.viewer.id))
    else:
        post.text = (
            "I run tabletop campaigns played by post.\n"
            "To **play** in one, go to its channel and use `/help` there.\n"
            "To **run** one, use `/campaign create` in a channel you manage or a thread you own."
        )
    await reply.private(post)


def _next_step(visit: Visit) -> str:
    table, viewer, game = visit.table, visit.viewer, visit.campaign.main_game
    if viewer.id not in table.people:
        return f"{bold(table.name)} is played here. Ask for a seat with `/campaign join`."
    if awaited := [each.waits for each in visit.campaign.decisions_for(viewer.id) if each.waits]:
        return f"Play is waiting for you: {escape('; '.join(awaited))}. Use the buttons below."
    if viewer.gm and not table.players:
        return "Seat your players with `/campaign invite`."
    return (
        game.next_step(visit.view(game.rules), viewer) if game else "Nothing is waiting for you. Write your next post."
    )
