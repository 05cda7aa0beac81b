"""Finding the notes, NPCs, posts and results that one person may see."""

from functools import partial

from bot import notes
from bot.interactions.context import CommandContext
from bot.memory.indexing import Indexer
from bot.memory.plain_text import plain_text
from bot.memory.summaries import around, found_message
from bot.memory.terms import spellings, wanted
from bot.ui.text import bold
from db import search
from db.search import Index
from rules.table.notes import Note, Speaker


async def find(ctx: CommandContext, typed: str, *, skip: int, most: int) -> list[str]:
    """NPCs, notes, and then messages from the newest. Nothing is ranked, since a rank would count secrets too."""
    asked = spellings(typed, ctx.table)
    any_word = set().union(*asked)
    db, person = ctx.bot.db, ctx.viewer.id
    index = await Indexer(db, ctx.bot.campaigns).update(ctx.campaign.id)
    saved = [*await _npcs(ctx, index, asked), *await _notes(ctx, index, asked)]
    found = [f"{head}\n{around(ctx.table, plain_text(text), any_word)}".strip() for head, text in saved[skip:][:most]]
    query = partial(search.messages, db, index, wanted(index, "message", asked), person)
    rows = await ctx.access.page(person, query, skip=max(0, skip - len(saved)), most=most - len(found))
    return found + [found_message(ctx.table, row, any_word) for row in rows]


async def _npcs(ctx: CommandContext, index: Index, asked: list[set[str]]) -> list[tuple[str, str]]:
    """A heading and the text of each."""
    gm = ctx.viewer.gm
    ids = await search.notes(ctx.bot.db, index, wanted(index, "npc" if gm else "public", asked))
    speakers = await notes.load(ctx.bot.db, ctx.campaign.id, Speaker) if ids else []
    return [
        (f"{bold(npc.name)} · NPC", f"{npc.public} (For GMs: {npc.notes})" if gm and npc.notes else npc.public)
        for npc in speakers
        if npc.id in ids
    ]


async def _notes(ctx: CommandContext, index: Index, asked: list[set[str]]) -> list[tuple[str, str]]:
    ids = await search.notes(ctx.bot.db, index, wanted(index, "note", asked))
    saved = await notes.load(ctx.bot.db, ctx.campaign.id, Note) if ids else []
    return [
        (f"{bold(note.title)} · {'note' if note.audience.table else 'private note'}", note.text)
        for note in saved
        if note.id in ids and note.is_known_to(ctx.viewer)
    ]
