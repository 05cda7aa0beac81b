"""/note: text and images, kept for whoever may know them."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands

from bot import notes as storage
from bot.actions.applying import PlannedAction
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.ui.post import Post
from bot.ui.text import bold, escape, excerpt, prose
from cogs.table.notes import uploads
from db import notes as saved_notes
from rules.core.errors import RuleError, checked
from rules.core.events import Audience
from rules.core.names import LIST_MARK, closest, find, fold, join, pick, split, tidy, unused
from rules.table.notes import MOST_NOTES_EACH, Note, SaveNotes, ShareNote

group = app_commands.Group(name="note", description="Notes and handouts")

Readers = Literal["me", "gms", "table"]


async def known_notes(ctx: CommandContext) -> dict[str, Note]:
    """By title. Where titles clash, a person's own note keeps the plain one, and the others name their authors."""
    known = [note for note in await storage.load(ctx.bot.db, ctx.campaign.id, Note) if note.is_known_to(ctx.viewer)]
    titles = Counter(fold(note.title) for note in known)
    notes: dict[str, Note] = {}
    for note in sorted(known, key=lambda note: note.author != ctx.viewer.id):
        clashes = titles[fold(note.title)] > 1 and note.author != ctx.viewer.id
        notes[unused(f"{note.title} ({ctx.table.name_of(note.author)})" if clashes else note.title, notes)] = note
    return notes


async def named_note(ctx: CommandContext, typed: str) -> Note:
    """Only a whole title will do, since the note may be about to be published or deleted."""
    notes = await known_notes(ctx)
    if title := find(typed, notes):
        return notes[title]
    if same := [title for title, note in notes.items() if fold(note.title) == fold(typed)]:
        raise RuleError(f"More than one note has that title. Is it {join(same, 'or')}?")
    advice = f"Try {join(near, 'or')}." if (near := closest(typed[:100], notes, 3)) else "/note search lists them."
    raise RuleError(f"“{tidy(typed)[:100]}” is not a note that you can see. {advice}")


def check_title_is_free(title: str, mine: Iterable[Note]) -> None:
    if taken := find(title, [note.title for note in mine]):
        raise RuleError(f"You already have a note called {taken}. Choose another title, or use /note edit.")


def readers(ctx: CommandContext, note: Note) -> str:
    if note.audience.table:
        return "the table"
    names = [ctx.table.called(person) for person in dict.fromkeys([note.author, *sorted(note.audience.players)])]
    return join([*names, "the GMs"] if note.audience.gms else names)


def _people(ctx: CommandContext) -> dict[str, int]:
    """Those with a seat. Two of one name are told apart by what they play, and neither keeps the plain name."""
    table, plays = ctx.table, {person: name for name, person in ctx.campaign.characters(ctx.viewer).items()}
    names = Counter(fold(table.name_of(person)) for person in table.people)
    people: dict[str, int] = {}
    for person in table.people:
        name = table.name_of(person)
        if names[fold(name)] > 1:
            seat = "GM" if person in table.gms else f"player {table.players.index(person) + 1}"
            name = f"{name} ({plays.get(person, seat)})"
        people[unused(name.replace(LIST_MARK, ","), people)] = person
    return people


def _audience(ctx: CommandContext, to: Readers, players: str) -> Audience:
    named = frozenset(pick(typed, _people(ctx), "one person with a seat") for typed in split(players))
    return Audience(table=to == "table", gms=to == "gms", players=frozenset() if to == "table" else named)


async def _changeable(ctx: CommandContext, typed: str) -> Note:
    note = await named_note(ctx, typed)
    if not note.can_be_changed_by(ctx.viewer):
        raise RuleError(f"Only {'a GM' if note.briefing else 'its author or a GM'} can do that to a note.")
    return note


TITLE = Named("Which note", known_notes)
PLAYERS = Named("People who may read it too, as in “ana; ben”", _people, several=True)


@command(group, "add", "Keep some text or an image. Only you see it, unless you say otherwise")
@options(title="What to call it", text="What it says", image="A picture", to="Who may read it", players=PLAYERS)
async def add(
    ctx: CommandContext,
    title: str,
    text: str = "",
    image: discord.Attachment | None = None,
    to: Readers = "me",
    players: str = "",
) -> None:
    campaign, me, new_id = ctx.campaign.id, ctx.viewer.id, ctx.interaction.id
    mine = [note for note in (await known_notes(ctx)).values() if note.author == me]
    check_title_is_free(title, mine)
    if len(mine) >= MOST_NOTES_EACH:
        raise RuleError(f"You can keep {MOST_NOTES_EACH} notes here. Delete one first.")
    audience = _audience(ctx, to, players)
    note = checked(Note, id=new_id, author=me, title=title, text=text, image=image and new_id, audience=audience)
    writes = [storage.save(campaign, note)]
    if image:
        writes.append(saved_notes.add_image(campaign, note.id, await uploads.picture(image, uploads.HANDOUT)))
    await ctx.act(ShareNote(note=note, to=audience), *writes)


@command(group, "read", "Read a note")
@options(title=TITLE)
async def read(ctx: CommandContext, title: str) -> None:
    note = await named_note(ctx, title)
    post = Post(title=escape(note.title), text=prose(note.text), footer=f"Known to {readers(ctx, note)}")
    await storage.show_image(ctx.bot.db, ctx.campaign.id, post, note.image)
    await ctx.show(post)


@command(group, "search", "List the notes that you can see, or those with some words in them")
@options(words="What to look for")
async def search(ctx: CommandContext, words: app_commands.Range[str, 1, 100] | None = None) -> None:
    wanted = fold(words or "").split()
    lines = [
        f"{bold(title)}: {excerpt(note.text, 60) or 'an image'}"
        for title, note in (await known_notes(ctx)).items()
        if all(word in whole for whole in [fold(f"{title} {note.text}")] for word in wanted)
    ]
    await ctx.show(
        Post(title="Notes", text="\n".join(lines) or "None that you can see.", footer="/note read opens one.")
    )


@command(group, "reveal", "Show a note to more people. With no players named, to the table")
@options(title=TITLE, to="Who may now read it", players=PLAYERS)
async def reveal(ctx: CommandContext, title: str, to: Literal["gms", "table"] | None = None, players: str = "") -> None:
    more = _audience(ctx, to or ("me" if players else "table"), players)

    async def choose(_: object) -> PlannedAction:
        note = await _changeable(ctx, title)
        was = note.audience
        note.audience = Audience(was.table or more.table, was.gms or more.gms, was.players | more.players)
        if was.table or note.audience == was:
            raise RuleError(f"{note.title} is already known to {readers(ctx, note)}.")
        return PlannedAction(ShareNote(note=note, to=more), writes=[storage.save(ctx.campaign.id, note)])

    await ctx.decide(choose)


@command(group, "delete", "Delete a note. What was already posted or sent stays")
@options(title=TITLE)
async def delete(ctx: CommandContext, title: str) -> None:
    note = await _changeable(ctx, title)
    receipt = f"{note.title} is deleted. It said:\n{note.text}" if note.text else f"{note.title} is deleted."
    await ctx.act(SaveNotes(receipt=receipt), *storage.drop(ctx.campaign.id, note))
