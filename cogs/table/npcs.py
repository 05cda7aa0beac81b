"""/npc and portraits: the names and faces that people speak with."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.ui.options import Named, options
from bot.ui.post import Post
from bot.ui.text import bold, escape
from bot.visit import Visit
from cogs.table import keeping, uploads
from db import keepsakes
from db.database import Write
from rules.core.errors import RuleError, checked
from rules.core.names import find, pick
from rules.table.keepsakes import MOST_VOICES_EACH, Keep, Voice

group = app_commands.Group(name="npc", description="The GM's cast")


async def voices(visit: Visit, player: int | None) -> dict[str, Voice]:
    """A player's portraits, or with none the NPCs, which only GMs know of."""
    if player is None and not visit.viewer.gm:
        return {}
    kept = await keeping.kept(visit.bot.db, visit.campaign.id, Voice)
    return {voice.name: voice for voice in kept if voice.player == player}


async def save_voice(
    visit: Visit, name: str, player: int | None, portrait: discord.Attachment | None, notes: str | None = None
) -> None:
    campaign, new_id, known = visit.campaign.id, visit.interaction.id, await voices(visit, player)
    old = known.get(find(name, known) or "")
    if not old and len(known) >= MOST_VOICES_EACH:
        raise RuleError(f"I keep {MOST_VOICES_EACH} names at most. Remove one first.")
    kept = old.model_dump() if old else {"id": new_id, "name": name, "player": player}
    voice = checked(Voice, **kept | ({} if notes is None else {"notes": notes}))
    writes: list[Write] = []
    if portrait:
        writes.append(keepsakes.drop_image(campaign, voice.portrait))
        writes.append(keepsakes.add_image(campaign, new_id, await uploads.picture(portrait, uploads.PORTRAIT)))
        voice.portrait = new_id
    writes.append(keeping.keep(campaign, voice))
    await visit.act(Keep(receipt=f"{voice.name} is saved. Speak as them with /say."), *writes)


NPC = Named("Their name", lambda visit: voices(visit, None))


@group.command(name="set", description="GM: add an NPC, or change their portrait or notes")
@options(name=NPC, portrait="A picture of them", notes="What only GMs should know")
async def set_(
    interaction: Interaction, name: str, portrait: discord.Attachment | None = None, notes: str | None = None
) -> None:
    await save_voice(await Visit.of(interaction, "gm"), name, None, portrait, notes)


@group.command(description="GM: see an NPC and your notes on them, or the whole cast")
@options(name=NPC)
async def show(interaction: Interaction, name: str | None = None) -> None:
    visit = await Visit.of(interaction, "gm")
    cast = await voices(visit, None)
    post = Post(
        title="NPCs", text=", ".join(map(bold, cast)) or "There are none yet. Add one with `/npc set`.", tone="secret"
    )
    if name:
        npc = pick(name, cast, "an NPC")
        post.title, post.text = escape(npc.name), escape(npc.notes) or "No notes."
        if npc.portrait and (image := await keepsakes.image(visit.bot.db, visit.campaign.id, npc.portrait)):
            post.show_image(image.content)
    await visit.show(post)


@group.command(description="GM: forget an NPC. Their posts stay")
@options(name=NPC)
async def remove(interaction: Interaction, name: str) -> None:
    visit = await Visit.of(interaction, "gm")
    npc = pick(name, await voices(visit, None), "an NPC")
    receipt = f"{npc.name} is forgotten." + f" The notes were:\n{npc.notes}" * bool(npc.notes)
    await visit.act(Keep(receipt=receipt), *keeping.drop(visit.campaign.id, npc))
