"""/gm: the GM's hand."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.decisions import behalf_post
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.posts.speakers import saved_speakers
from bot.ui.boards import waiting_lines
from bot.ui.buttons import buttons
from bot.ui.post import Post, non_empty_sections
from bot.ui.text import bold, escape, quote
from cogs.table.gm import undo
from cogs.table.notes.commands import known_notes, readers
from cogs.table.story import waiting
from rules.core.actions import require
from rules.core.decisions import Option
from rules.core.fields import Correct, Field
from rules.core.names import fold, pick, spell, split
from rules.table.whispers import INBOX

MOST_NUMBERS_SUGGESTED = 201

group = app_commands.Group(name="gm", description="The GM's tools")

INBOX_PAGE = 10


def _fields(ctx: CommandContext) -> dict[str, Field]:
    require("gm", ctx.table, ctx.viewer.id)
    return {name: field for name, (_, field) in ctx.campaign.fields(ctx.channel).items()}


def values(field: Field) -> Iterable[str]:
    """A number with a wide range is typed. Some ranges have a billion values."""
    if isinstance(field.values, range) and len(field.values) > MOST_NUMBERS_SUGGESTED:
        return ()
    return map(str, field.values or ())


async def correct(ctx: CommandContext, name: str, value: str) -> None:
    require("gm", ctx.table, ctx.viewer.id)
    rules, _ = pick(name, ctx.campaign.fields(ctx.channel), "a field")
    await ctx.act(Correct(of=rules.key, fields=rules.fields, name=name, value=value))


@command(group, "show", "GM: read a field, or all those that start the same way", seat="gm")
@options(field=Named("Such as scene.dial", lambda ctx: (Option(n, n, f.text) for n, f in _fields(ctx).items())))
async def show(ctx: CommandContext, field: str) -> None:
    fields = _fields(ctx)
    family = [name for name in fields if fold(name).startswith(f"{fold(field).rstrip('.')}.")]
    names = family or [spell(field, fields, "a field")]
    await ctx.show(Post(text="\n".join(f"{escape(name)} = {bold(fields[name].text)}" for name in names)))


@command(group, "set", "GM: correct a field. Whoever can see it is told", seat="gm")
@options(
    field=Named("Such as scene.dial", lambda v: (Option(n, n, f.text) for n, f in _fields(v).items() if f.values)),
    value=Named("Its new value", lambda ctx: values(pick(ctx.typed("field"), _fields(ctx), "a field"))),
)
async def set_(ctx: CommandContext, field: str, value: str) -> None:
    await correct(ctx, field, value)


@command(group, "undo", "GM: take back a recent action, after seeing what would go with it", seat="gm")
async def undo_(ctx: CommandContext) -> None:
    await undo.offer(ctx)


@command(group, "as", "GM: act for an absent player", seat="gm")
@options(player="For whom")
async def as_(ctx: CommandContext, player: discord.User) -> None:
    await ctx.show(behalf_post(ctx.campaign, ctx.viewer.id, player.id))


@command(group, "wait", "GM: wait for some players to post here, or to make a roll", seat="gm")
@options(
    roll="A roll to call for, such as 1d20+Dex. Each makes it with one press",
    players=Named("Who. Left out, a roll is for every player", lambda ctx: ctx.table.players_by_name, several=True),
)
async def wait(ctx: CommandContext, roll: str = "", players: str = "") -> None:
    await waiting.wait_for(ctx, roll, split(players))


@command(group, "inbox", "GM: see the whispers that have no answer yet", seat="gm")
async def inbox(ctx: CommandContext) -> None:
    table, campaign = ctx.table, ctx.campaign
    text = "\n\n".join(f"{bold(table.called(each.person))}\n{quote(each.text)}" for each in table.whispers[:INBOX_PAGE])
    more = len(table.whispers) - INBOX_PAGE
    replies = buttons(campaign.id, campaign.decisions_for(ctx.viewer.id, INBOX)[:INBOX_PAGE])
    footer = f"{more} more will show as you answer these." if more > 0 else ""
    await ctx.show(
        Post(title="Inbox", text=text or "Nothing is waiting.", tone="secret", footer=footer, buttons=replies)
    )


@command(group, "secrets", "GM: see every secret at a glance", seat="gm")
async def secrets(ctx: CommandContext) -> None:
    families: dict[str, list[str]] = {}
    for name, field in _fields(ctx).items():
        if not field.audience.table:
            family, _, last = name.rpartition(".")
            families.setdefault(family, []).append(f"{escape(last)} {bold(field.text)}")
    private = [each for each in ctx.campaign.decisions if not each.audience.table and each.audience.gms]
    hidden = {title: note for title, note in (await known_notes(ctx)).items() if not note.audience.table}
    sections = {
        "Waiting in private": waiting_lines(ctx.campaign, private, since=True),
        "Notes": "\n".join(f"{bold(title)}: {escape(readers(ctx, note))}" for title, note in hidden.items()),
        "NPCs with notes": escape(
            ", ".join(name for name, npc in (await saved_speakers(ctx, None)).items() if npc.notes)
        ),
    }
    text = "\n".join(f"{escape(family)}: {' · '.join(found)}" for family, found in families.items())
    shown = non_empty_sections(sections)
    await ctx.show(
        Post(title="Secrets", text=text or ("" if shown else "There are none."), sections=shown, tone="secret")
    )
