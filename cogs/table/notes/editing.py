"""/note edit: changing a note, by its options or in a form."""

from bot import notes as storage
from bot.actions.applying import PlannedAction
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import options
from cogs.table.notes.commands import TITLE, check_title_is_free, group, known_notes, named_note, readers
from rules.core.decisions import Box, Form, mark
from rules.core.errors import RuleError, checked
from rules.core.names import TITLE_LENGTH
from rules.table.notes import Note, SaveNotes, lost_text

ROUTE = "note"


@command(group, "edit", "Change a note of yours. With only a title, it opens in a form")
@options(title=TITLE, text="What it now says, in place of the old text", add="More text, to go after what it says")
async def edit(ctx: CommandContext, title: str, text: str | None = None, add: str = "") -> None:
    note = _editable(ctx, await named_note(ctx, title))
    if text is not None or add:
        await _save(ctx, note.id, text=text, add=add)
        return
    boxes = [
        Box("text", "What it says", required=not note.image, value=note.text),
        Box("title", "Its title", TITLE_LENGTH, value=note.title),
    ]
    await ctx.open_form(Form("Edit your note", boxes), ROUTE, f"{note.id}:{mark(note.text)}")


@route(ROUTE)
async def _submitted(ctx: CommandContext, rest: str) -> None:
    note, seen = rest.split(":")
    await _save(ctx, int(note), title=ctx.answers["title"], text=ctx.answers["text"], seen=seen)


def _editable(ctx: CommandContext, note: Note) -> Note:
    if note.briefing:
        raise RuleError("A GM changes that one with /campaign recap.")
    if note.author != ctx.viewer.id:
        raise RuleError("Only its author can change what a note says.")
    return note


async def _save(
    ctx: CommandContext, note_id: int, *, title: str = "", text: str | None, add: str = "", seen: str = ""
) -> None:
    async def choose(_: object) -> PlannedAction:
        known = list((await known_notes(ctx)).values())
        if not (old := next((_editable(ctx, note) for note in known if note.id == note_id), None)):
            raise RuleError(f"That note has been deleted. You wrote:\n{text or add}")
        whole = f"{old.text if text is None else text}\n{add}"
        note = checked(Note, **old.model_dump() | {"title": title or old.title, "text": whole.strip()})
        check_title_is_free(note.title, (each for each in known if each.author == old.author and each is not old))
        if not (note.text or note.image):
            raise RuleError("A note needs some text or an image. /note delete removes it.")
        receipt = f"{note.title} is changed. It is known to {readers(ctx, note)}."
        saving = SaveNotes(receipt=receipt, lost=lost_text(old.title, old.text, note.text, seen))
        return PlannedAction(saving, writes=[storage.save(ctx.campaign.id, note)])

    await ctx.decide(choose)
