"""/note: text and images, kept for whoever may know them."""

from typing import Literal

import discord
from discord import app_commands

from bot.client import Interaction
from bot.moves import Move
from bot.ui.options import Named, options
from bot.ui.post import Post
from bot.ui.text import bold, clip, escape
from bot.visit import Visit
from cogs.table import keeping, uploads
from db import keepsakes
from rules.core.errors import RuleError, checked
from rules.core.events import Audience
from rules.core.names import find, fold, join, pick, split, tidy, unused
from rules.table.keepsakes import MOST_NOTES_EACH, Keep, Note, ShareNote

group = app_commands.Group(name="note", description="Notes and handouts")

Readers = Literal["me", "gms", "table"]


async def known_notes(visit: Visit) -> dict[str, Note]:
    """By title, numbered only where this person knows two of the same."""
    notes: dict[str, Note] = {}
    for note in await keeping.kept(visit.bot.db, visit.campaign.id, Note):
        if note.is_known_to(visit.viewer):
            notes[unused(note.title, notes)] = note
    return notes


def readers(visit: Visit, note: Note) -> str:
    if note.audience.table:
        return "the table"
    people = dict.fromkeys([note.author, *sorted(note.audience.players)])
    return join([*map(visit.table.called, people), *["the GMs"] * note.audience.gms])


def _audience(visit: Visit, to: Readers, players: str) -> Audience:
    named = frozenset(pick(typed, visit.table.by_name, "someone with a seat") for typed in split(players))
    return Audience(table=to == "table", gms=to == "gms", players=frozenset() if to == "table" else named)


async def _changeable(visit: Visit, typed: str) -> Note:
    note = pick(typed, await known_notes(visit), "a note that you can see")
    if not note.can_be_changed_by(visit.viewer):
        raise RuleError("Only its author or a GM can do that to a note.")
    return note


TITLE = Named("Which note", known_notes)
PLAYERS = Named("People who may read it too, as in “ana; ben”", lambda visit: visit.table.by_name, several=True)


@group.command(description="Keep some text or an image. Only you see it, unless you say otherwise")
@options(title="What to call it", text="What it says", image="A picture", to="Who may read it", players=PLAYERS)
async def add(
    interaction: Interaction,
    title: str,
    text: str = "",
    image: discord.Attachment | None = None,
    to: Readers = "me",
    players: str = "",
) -> None:
    visit = await Visit.of(interaction)
    campaign, me = visit.campaign.id, visit.viewer.id
    mine = [note.title for note in (await known_notes(visit)).values() if note.author == me]
    if taken := find(title, mine):
        raise RuleError(f"You already have a note called {taken}. Choose another title.")
    if len(mine) >= MOST_NOTES_EACH:
        raise RuleError(f"You can keep {MOST_NOTES_EACH} notes here. Delete one first.")
    audience = _audience(visit, to, players)
    note = checked(
        Note, id=interaction.id, author=me, title=title, text=text, image=image and interaction.id, audience=audience
    )
    writes = [keeping.keep(campaign, note)]
    if image:
        writes.append(keepsakes.add_image(campaign, note.id, await uploads.picture(image, uploads.HANDOUT)))
    await visit.act(ShareNote(note=note, to=audience), *writes)


@group.command(description="Read a note")
@options(title=TITLE)
async def read(interaction: Interaction, title: str) -> None:
    visit = await Visit.of(interaction)
    note = pick(title, await known_notes(visit), "a note that you can see")
    post = Post(title=escape(note.title), text=escape(note.text), footer=f"Known to {readers(visit, note)}")
    if note.image and (image := await keepsakes.image(visit.bot.db, visit.campaign.id, note.image)):
        post.show_image(image.content)
    await visit.show(post)


@group.command(description="List the notes that you can see, or those with some words in them")
@options(words="What to look for")
async def search(interaction: Interaction, words: app_commands.Range[str, 1, 100] | None = None) -> None:
    visit = await Visit.of(interaction)
    wanted = fold(words or "").split()
    lines = [
        f"{bold(title)}: {escape(clip(tidy(note.text[:200]), 60)) or 'an image'}"
        for title, note in (await known_notes(visit)).items()
        if all(word in whole for whole in [fold(f"{title} {note.text}")] for word in wanted)
    ]
    await visit.show(
        Post(title="Notes", text="\n".join(lines) or "None that you can see.", footer="/note read opens one.")
    )


@group.command(description="Show a note to more people. With no players named, to the table")
@options(title=TITLE, to="Who may now read it", players=PLAYERS)
async def reveal(
    interaction: Interaction, title: str, to: Literal["gms", "table"] | None = None, players: str = ""
) -> None:
    visit = await Visit.of(interaction)
    more = _audience(visit, to or ("me" if players else "table"), players)

    async def choose(_: object) -> Move:
        note = await _changeable(visit, title)
        was = note.audience
        note.audience = Audience(was.table or more.table, was.gms or more.gms, was.players | more.players)
        if was.table or note.audience == was:
            raise RuleError(f"{note.title} is already known to {readers(visit, note)}.")
        return Move(ShareNote(note=note, to=more), writes=[keeping.keep(visit.campaign.id, note)])

    await visit.decide(choose)


@group.command(description="Delete a note. What was already posted or sent stays")
@options(title=TITLE)
async def delete(interaction: Interaction, title: str) -> None:
    visit = await Visit.of(interaction)
    note = await _changeable(visit, title)
    receipt = f"{note.title} is deleted." + f" It said:\n{note.text}" * bool(note.text)
    await visit.act(Keep(receipt=receipt), *keeping.drop(visit.campaign.id, note))
