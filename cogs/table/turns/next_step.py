"""/help: a person's next step, from wherever they stand."""

from discord import app_commands

from bot.client import Interaction
from bot.delivery.reply import Reply
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.guidance import guidance_post
from bot.ui.post import Post, Section
from bot.ui.text import bold
from rules.table.seats import Join

JOIN = "join"

_FOR_PLAYERS = Section(
    "Worth knowing",
    "`/turn` is all that you need\n"
    "`/say` speaks as your character\n"
    "`/rules brackets`: a turn in one post\n"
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
    "`/rules brackets`: a turn in one post\n"
    "`/note add` keeps a note or handout\n"
    "`/gm inbox` holds players' whispers\n"
    "`/gm set` and `/gm undo` mend slips",
)


@app_commands.command(name="help", description="Find out what to do next")
async def help_(interaction: Interaction) -> None:
    reply, ctx = Reply.to(interaction), await CommandContext.find(interaction)
    if not ctx:
        post = Post(
            text="I run tabletop campaigns played by post.\n"
            "To **play** in one, go to its channel and use `/help` there.\n"
            "To **run** one, use `/campaign create` in a channel you manage or a thread you own."
        )
    elif (me := ctx.viewer.id) not in ctx.table.people:
        post = welcome(ctx)
    else:
        post = guidance_post(ctx.campaign, me)
    post.title, post.footer = post.title or "Your next step", "Repeater is unofficial, and made by fans."
    post.sections.append(_FOR_GMS if ctx and ctx.viewer.gm else _FOR_PLAYERS)
    await reply.private(post)


def welcome(ctx: CommandContext) -> Post:
    """For someone with no seat."""
    here = f"{bold(ctx.table.name)} is played here."
    if ctx.viewer.id in ctx.table.asking:
        return Post(text=f"{here} You have asked for a seat, and a GM has yet to answer.")
    ask = ctx.button("Ask for a seat", JOIN, style="primary")
    return Post(text=f"{here} Ask for a seat below, or with `/campaign join`.", buttons=[ask])


@route(JOIN, seat="anyone")
async def _join(ctx: CommandContext, _: str) -> None:
    await ctx.act(Join(called=ctx.interaction.user.display_name))
