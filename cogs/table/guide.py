"""/help: a person's next step, from wherever they stand."""

from discord import app_commands

from bot.client import Interaction
from bot.deciding import write_button
from bot.delivery.reply import Reply
from bot.ui.buttons import Address, buttons
from bot.ui.controls import Button
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from bot.visit import Visit
from rules.table.seats import Join

JOIN = "join"

_FOR_PLAYERS = Section(
    "Worth knowing",
    "`/turn` is all that you need\n"
    "`/say` speaks as your character\n"
    "`/catchup` tells what you missed\n"
    "`/away` lets play go on without you\n"
    "`/whisper` writes to the GMs\n"
    "`/secrets` keeps what you were told\n"
    "`/safety xcard` stops play",
)
_FOR_GMS = Section(
    "Worth knowing",
    "`/turn` shows who holds things up\n"
    "`/gm wait` asks players for a post\n"
    "`/campaign deadline` plays late turns\n"
    "`/say` speaks as an NPC\n"
    "`/note add` keeps a note or handout\n"
    "`/gm inbox` holds players' whispers\n"
    "`/gm set` and `/gm undo` mend slips",
)


@app_commands.command(name="help", description="Find out what to do next")
async def help_(interaction: Interaction) -> None:
    reply, visit = Reply.to(interaction), await Visit.find(interaction)
    if not visit:
        post = Post(
            text="I run tabletop campaigns played by post.\n"
            "To **play** in one, go to its channel and use `/help` there.\n"
            "To **run** one, use `/campaign create` in a channel you manage or a thread you own."
        )
    elif (me := visit.viewer.id) not in visit.table.people:
        post = welcome(visit)
    else:
        offered = buttons(visit.campaign.id, visit.campaign.decisions_for(me))
        post = Post(text=_next_step(visit), buttons=write_button(visit.campaign, me) + offered)
    post.title, post.footer = "Your next step", "Repeater is unofficial, and made by fans."
    post.sections = [_FOR_GMS if visit and visit.viewer.gm else _FOR_PLAYERS]
    await reply.private(post)


def welcome(visit: Visit) -> Post:
    """For someone with no seat."""
    here = f"{bold(visit.table.name)} is played here."
    if visit.viewer.id in visit.table.asking:
        return Post(text=f"{here} You have asked for a seat, and a GM has yet to answer.")
    ask = Button("Ask for a seat", str(Address(JOIN, visit.campaign.id)), "primary")
    return Post(text=f"{here} Ask for a seat below, or with `/campaign join`.", buttons=[ask])


def _next_step(visit: Visit) -> str:
    table, viewer, game = visit.table, visit.viewer, visit.campaign.main_game
    if awaited := [each.waits for each in visit.campaign.decisions_for(viewer.id) if each.waits]:
        return f"Play is waiting for you: {escape('; '.join(awaited))}. Use the buttons below."
    if viewer.gm and not table.players:
        return "Seat your players with `/campaign invite`."
    if game:
        return game.next_step(visit.view(game.rules), viewer)
    if viewer.gm:
        return "Post what happens, then use `/gm wait` to say who should answer."
    return "Nothing is waiting for you. Write your next post."


async def _join(interaction: Interaction, address: Address) -> None:
    await (await Visit.to(interaction, address.campaign, "anyone")).act(Join(called=interaction.user.display_name))


ROUTES = {JOIN: _join}
