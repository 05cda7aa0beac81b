"""/say, /voice and Narrate: speaking as a character."""

from contextlib import suppress

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command, route
from bot.interactions.options import Named, options
from bot.posts.brackets import publish
from bot.posts.speakers import NARRATOR, speaker, speaker_names
from bot.posts.voices import NEEDED, lacking
from bot.ui.buttons import NARRATE, WRITE
from rules.core.decisions import Box, Form, mark
from rules.core.errors import RuleError
from rules.core.names import NAME_LENGTH, fold, join
from rules.table.posts import SetVoice, Speak

SAY = "say"
MYSELF = "me"


async def _speak(ctx: CommandContext, typed: str | None, text: str, place: int | None = None) -> None:
    post = Speak(speaker=await speaker(ctx, typed or await _remembered(ctx, place)), text=text, place=place)
    await publish(ctx.bot, post, ctx.viewer.id, ctx.channel, ctx.decide)


async def _remembered(ctx: CommandContext, place: int | None) -> str | None:
    """Their voice in that channel, or else whom they last spoke as, if that name is still theirs to use."""
    person = ctx.viewer.id
    for name in filter(None, [ctx.table.voice(person, place or ctx.channel), ctx.table.last_speakers.get(person)]):
        with suppress(RuleError):
            return await speaker(ctx, name)
    return None


async def _usual_name(ctx: CommandContext, place: int | None) -> str:
    return await _remembered(ctx, place) or (await speaker_names(ctx))[0]


async def _open_form(ctx: CommandContext, name: str, place: int | None) -> None:
    form = Form("Write a post", [Box("text", "Your post"), Box("as", "Speaking as", NAME_LENGTH, value=name)])
    await ctx.open_form(form, SAY, place or 0)


@command(None, "say", "Post in the story as your character or an NPC. With no text, a form opens")
@options(text="What they say and do", as_=Named("Who is speaking", speaker_names))
async def say(ctx: CommandContext, text: str | None = None, as_: str | None = None) -> None:
    if text:
        await _speak(ctx, as_, text)
    else:
        await _open_form(ctx, await speaker(ctx, as_) if as_ else await _usual_name(ctx, None), ctx.channel)


async def _voices(ctx: CommandContext) -> list[str]:
    return [*await speaker_names(ctx), MYSELF]


@command(None, "voice", "Have all your posts in this channel appear as a character or an NPC")
@options(as_=Named(f"Who is speaking, or “{MYSELF}” to stop", _voices))
async def voice(ctx: CommandContext, as_: str) -> None:
    if fold(as_) == MYSELF:
        await ctx.act(SetVoice(name=None))
        return
    if problem := lacking(ctx.bot, ctx.interaction.app_permissions if ctx.channel else NEEDED):
        raise RuleError(f"I cannot repost here. {problem} Until then, use /say.")
    if not ctx.table.settings.voices:
        raise RuleError("Voices are off. A GM switches them on with /campaign settings. Until then, use /say.")
    await ctx.act(SetVoice(name=await speaker(ctx, as_)))


@route(WRITE)
async def _write(ctx: CommandContext, place: str) -> None:
    await _open_form(ctx, await _usual_name(ctx, int(place)), int(place))


@route(SAY)
async def _submitted(ctx: CommandContext, place: str) -> None:
    await _speak(ctx, ctx.answers["as"], ctx.answers["text"], int(place) or None)


@route(NARRATE)
async def _narrate(ctx: CommandContext, rest: str) -> None:
    player, gm_may, character, place = rest.split(":")
    players_now = {mark(name): person for name, person in ctx.campaign.characters(ctx.viewer).items()}
    narrator = players_now.get(character, int(player)) if int(player) else 0
    if ctx.viewer.id == narrator:
        names = await speaker_names(ctx)
        await _open_form(ctx, next((each for each in names if mark(each) == character), names[0]), int(place))
    elif ctx.viewer.gm and int(gm_may):
        await _open_form(ctx, NARRATOR, int(place))
    else:
        narrators = [ctx.table.called(narrator)] if narrator else []
        if int(gm_may):
            narrators.append("the GM")
        raise RuleError(f"This one is for {join(narrators)} to narrate. You can always post with /say.")
