"""/campaign recap: the GMs' premise and story so far. Each is a note that the table can read."""

from bot import notes as storage
from bot.actions.applying import PlannedAction
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import options
from bot.memory.briefing import briefing, briefing_notes
from db.database import Write
from rules.core.actions import require
from rules.core.decisions import Box, Form, mark
from rules.core.errors import checked
from rules.core.events import TABLE
from rules.table.notes import BRIEFING, BriefingPart, Note, SaveNotes, lost_text

OPEN, SAVE = "recap", "recap-form"


@command(None, "recap", "Read the premise, the story so far and the cast. A GM can write them")
@options(text="GM: the story so far, in place of what was there", premise="GM: what the campaign is about")
async def recap(ctx: CommandContext, text: str | None = None, premise: str | None = None) -> None:
    typed: dict[BriefingPart, str | None] = {"premise": premise, "recap": text}
    if changes := {part: new for part, new in typed.items() if new is not None}:
        require("gm", ctx.table, ctx.viewer.id)
        await _save(ctx, changes)
        return
    post = await briefing(ctx)
    if ctx.viewer.gm:
        post.buttons.append(ctx.button("Edit", OPEN))
    await ctx.show(post)


@route(OPEN, seat="gm")
async def _open_form(ctx: CommandContext, _: str) -> None:
    texts = dict.fromkeys(BRIEFING, "") | {part: note.text for part, note in (await briefing_notes(ctx)).items()}
    boxes = [Box(part, BRIEFING[part], required=False, value=text) for part, text in texts.items()]
    seen = ":".join(map(mark, texts.values()))
    await ctx.open_form(Form("What a newcomer is told", boxes), SAVE, seen)


@route(SAVE, seat="gm")
async def _submitted(ctx: CommandContext, rest: str) -> None:
    # A box that was left as it came must not undo what another GM has written since.
    changes = {part: ctx.answers.get(part, "") for part in BRIEFING}
    seen = dict(zip(BRIEFING, rest.split(":"), strict=True))
    await _save(ctx, {part: text for part, text in changes.items() if mark(text) != seen[part]}, rest)


async def _save(ctx: CommandContext, changes: dict[BriefingPart, str], seen: str = "") -> None:
    async def choose(_: object) -> PlannedAction:
        saved, lost = await briefing_notes(ctx), []
        writes: list[Write] = []
        for part, text in changes.items():
            old = saved.get(part)
            fields = {"author": ctx.viewer.id, "title": BRIEFING[part], "audience": TABLE, "briefing": part}
            note_id = old.id if old else ctx.interaction.id + list(BRIEFING).index(part)
            note = checked(Note, id=note_id, text=text, **fields)
            writes += [storage.save(ctx.campaign.id, note)] if note.text else storage.drop(ctx.campaign.id, note)
            lost += lost_text(note.title, old.text, note.text, seen, by=old.author) if old else []
        receipt = "That is saved. Newcomers get it with /catchup, and anyone with /campaign recap."
        return PlannedAction(SaveNotes(receipt=receipt, lost=lost), writes=writes)

    await ctx.decide(choose)
