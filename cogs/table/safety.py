"""/safety."""

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import Named, options
from bot.interactions.slash import slash
from bot.ui.post import Post, Section
from bot.ui.text import escape
from rules.core.decisions import Box, Form
from rules.core.errors import RuleError
from rules.table.safety import LIMIT_LENGTH, MEANING, AddLimit, RemoveLimit, XCard

group = app_commands.Group(name="safety", description="Anonymous safety tools")

LIMIT = "limit"


slash(group, "xcard", XCard, "Stop play at once. Nobody learns who it was")


@command(group, "lines", "See the table's lines and veils, or add one without your name")
@options(
    line="Something to keep out of the story",
    veil="Something to keep off screen",
    lift=Named("GM: one that the table has agreed to lift", lambda ctx: ctx.table.limits),
)
async def lines(ctx: CommandContext, line: str = "", veil: str = "", lift: str = "") -> None:
    if sum(map(bool, (line, veil, lift))) > 1:
        raise RuleError("Give one of line, veil and lift at a time.")
    if line or veil:
        await ctx.act(AddLimit(kind="line" if line else "veil", subject=line or veil))
    elif lift:
        await ctx.act(RemoveLimit(subject=lift))
    else:
        sections = [
            Section(
                f"A {kind} {meaning}",
                "\n".join(f"• {escape(s)}" for s, k in ctx.table.limits.items() if k == kind) or "None yet.",
            )
            for kind, meaning in MEANING.items()
        ]
        adding = [ctx.button(f"Add a {kind}", LIMIT, kind) for kind in MEANING]
        footer = "Nobody learns who added what."
        await ctx.show(Post(title="Lines and veils", sections=sections, footer=footer, buttons=adding))


@route(LIMIT)
async def _add(ctx: CommandContext, kind: str) -> None:
    """The button opens a form, which comes back to the same address."""
    if ctx.answers:
        await ctx.act(AddLimit(kind=kind, **ctx.answers))
    else:
        box = Box("subject", "What is it about?", LIMIT_LENGTH, hint="It is posted without your name.")
        await ctx.open_form(Form(f"Add a {kind}", [box]), LIMIT, kind)
