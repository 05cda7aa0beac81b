"""/npc and portraits: the names and faces that people speak with."""

from typing import Any

import discord
from discord import app_commands

from bot import notes as storage
from bot.actions.applying import PlannedAction
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import Named, options
from bot.posts.speakers import players_names, saved_speakers
from bot.ui.post import Post
from bot.ui.text import bold, escape, excerpt, prose
from cogs.table.notes import uploads
from db import notes as saved_notes
from db.database import Write
from rules.core.actions import Action
from rules.core.decisions import Box, Form, mark
from rules.core.errors import RuleError, checked
from rules.core.names import find, pick
from rules.table.notes import MOST_SPEAKERS_EACH, NPC_TEXT, SaveNotes, Speaker, lost_text

group = app_commands.Group(name="npc", description="The GM's cast")

OPEN, SAVE = "npc", "npc-form"


async def save_speaker(
    ctx: CommandContext,
    name: str,
    player: int | None,
    portrait: discord.Attachment | None,
    notes: str | None = None,
    *,
    public: str | None = None,
    seen: str = "",
    action: Action[Any] | None = None,
) -> None:
    """It is saved together with `action`, if there is one."""
    campaign, new_id, texts = ctx.campaign.id, ctx.interaction.id, {"notes": notes, "public": public}
    picture = await uploads.picture(portrait, uploads.PORTRAIT) if portrait else None

    async def choose(_: object) -> PlannedAction:
        known = await saved_speakers(ctx, player)
        old = known.get(find(name, known) or "")
        if not old and len(known) >= MOST_SPEAKERS_EACH:
            raise RuleError(f"I keep {MOST_SPEAKERS_EACH} names at most. Remove one first.")
        fields = old.model_dump() if old else {"id": new_id, "name": name, "player": player}
        saved = checked(Speaker, **fields | {side: text for side, text in texts.items() if text is not None})
        writes: list[Write] = []
        if picture:
            writes += [
                saved_notes.drop_image(campaign, saved.portrait),
                saved_notes.add_image(campaign, new_id, picture),
            ]
            saved.portrait = new_id
        writes.append(storage.save(campaign, saved))
        return PlannedAction(action or _saving(old or saved, saved, seen), writes=writes)

    await ctx.decide(choose)


def _saving(old: Speaker, new: Speaker, seen: str) -> SaveNotes:
    receipt = f"{new.name} is saved. Speak as them with /say."
    if new.is_public_npc:
        receipt += " Players can see their name, portrait and description with /npc show."
    lost = lost_text(f"{new.name}'s description", old.public, new.public, seen)
    return SaveNotes(receipt=receipt, lost=lost + lost_text(f"The note on {new.name}", old.notes, new.notes, seen))


async def known_npcs(ctx: CommandContext) -> dict[str, Speaker]:
    """A player gets only those with a public side, and without the GMs' notes."""
    if ctx.viewer.gm:
        return await saved_speakers(ctx, None)
    saved = await storage.load(ctx.bot.db, ctx.campaign.id, Speaker)
    return {each.name: each.model_copy(update={"notes": ""}) for each in saved if each.is_public_npc}


NPC = Named("Their name", known_npcs)


@command(group, "set", "GM: add an NPC, or change their portrait, notes or public description", seat="gm")
@options(
    name=NPC,
    portrait="A picture of them",
    notes="What only GMs should know",
    public="What players can read. With it, they also see the name and portrait",
)
async def set_(
    ctx: CommandContext,
    name: str,
    portrait: discord.Attachment | None = None,
    notes: str | None = None,
    public: str | None = None,
) -> None:
    if not find(name, await saved_speakers(ctx, None)) and (taken := find(name, await players_names(ctx))):
        raise RuleError(f"{taken} is the name of a player or their character. Give the NPC another.")
    await save_speaker(ctx, name, None, portrait, notes, public=public)


@command(group, "show", "Look up an NPC, or list them. A GM also sees the notes")
@options(name=NPC)
async def show(ctx: CommandContext, name: str | None = None) -> None:
    cast = await known_npcs(ctx)
    await ctx.show(await _card(ctx, pick(name, cast, "an NPC that you know of")) if name else _list(ctx, cast))


def _list(ctx: CommandContext, cast: dict[str, Speaker]) -> Post:
    lines = [f"{bold(name)}: {excerpt(npc.public, 60)}" for name, npc in cast.items() if npc.public]
    if unknown := [bold(name) for name, npc in cast.items() if not npc.public]:
        lines.append(f"For GMs only: {', '.join(unknown)}")
    if_none = "There are none yet. Add one with `/npc set`." if ctx.viewer.gm else "The GMs have described none yet."
    return Post(title="NPCs", text="\n".join(lines) or if_none, tone="secret" if unknown else "plain")


async def _card(ctx: CommandContext, npc: Speaker) -> Post:
    post = Post(title=escape(npc.name), text=prose(npc.public))
    if ctx.viewer.gm:
        post.text = f"{post.text or 'Players cannot look them up.'}\n\n**For GMs**\n{prose(npc.notes) or 'No notes.'}"
        post.tone, post.buttons = "secret", [ctx.button("Edit", OPEN, npc.id)]
    await storage.show_image(ctx.bot.db, ctx.campaign.id, post, npc.portrait)
    return post


async def _by_id(ctx: CommandContext, npc_id: str) -> Speaker:
    if npc := next((each for each in (await known_npcs(ctx)).values() if str(each.id) == npc_id), None):
        return npc
    raise RuleError("That NPC has been removed.")


@route(OPEN, seat="gm")
async def _open_form(ctx: CommandContext, npc_id: str) -> None:
    npc = await _by_id(ctx, npc_id)
    hint = "Left empty, players cannot look them up"
    boxes = [
        Box("public", "What players can read", NPC_TEXT, required=False, value=npc.public, hint=hint),
        Box("notes", "What only GMs should know", NPC_TEXT, required=False, value=npc.notes),
    ]
    await ctx.open_form(Form(npc.name, boxes), SAVE, f"{npc.id}:{mark(npc.public)}:{mark(npc.notes)}")


@route(SAVE, seat="gm")
async def _submitted(ctx: CommandContext, rest: str) -> None:
    form = ctx.answers
    npc_id, seen = rest.split(":", 1)
    npc = await _by_id(ctx, npc_id)
    await save_speaker(ctx, npc.name, None, None, form.get("notes", ""), public=form.get("public", ""), seen=seen)


@command(group, "remove", "GM: forget an NPC. Their posts stay", seat="gm")
@options(name=NPC)
async def remove(ctx: CommandContext, name: str) -> None:
    npc = pick(name, await saved_speakers(ctx, None), "an NPC")
    texts = {"The description was": npc.public, "The notes were": npc.notes}
    receipt = "\n".join([f"{npc.name} is forgotten.", *(f"{what}:\n{text}" for what, text in texts.items() if text)])
    await ctx.act(SaveNotes(receipt=receipt), *storage.drop(ctx.campaign.id, npc))
