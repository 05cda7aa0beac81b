"""/say and Narrate: speaking as a character, and changing what one said."""

import discord
from discord import app_commands

from bot.client import Interaction, Repeater
from bot.deciding import WRITE
from bot.delivery.reply import UNDELIVERED, describe
from bot.ui.buttons import NARRATE, Address
from bot.ui.forms import written
from bot.ui.options import Named, options
from bot.ui.pages import SPEECH
from bot.ui.post import Post
from bot.visit import Visit
from cogs.table.npcs import voices
from db import history, keepsakes
from db.history import Said
from rules.core.decisions import Box, Form, mark
from rules.core.errors import RuleError
from rules.core.names import NAME_LENGTH, find, join, spell
from rules.table.prose import Speak

SAY, EDIT = "say", "edit"
NARRATOR = "Narrator"


def characters(visit: Visit) -> dict[str, int]:
    game = visit.campaign.main_game
    return dict(game.characters.players(visit.view(game.rules))) if game and game.characters else {}


async def own_names(visit: Visit) -> list[str]:
    """A person's characters, or in a campaign with no main game the names that they gave portraits."""
    me = visit.viewer.id
    if visit.campaign.main_game:
        return [name for name, player in characters(visit).items() if player == me]
    return list(await voices(visit, me))


async def _names(visit: Visit) -> list[str]:
    own = await own_names(visit)
    if visit.viewer.gm:
        return [NARRATOR, *own, *await voices(visit, None)]
    return own or [visit.table.called(visit.viewer.id)]


async def speaker(visit: Visit, typed: str | None, option: str = "as") -> str:
    """A GM may use any name that is nobody else's, and so may a player where there are no character sheets."""
    names, me = await _names(visit), visit.viewer.id
    if not typed:
        if len(names) > 1 and not visit.viewer.gm:
            raise RuleError(f"Is that {join(names, 'or')}? Say which with “{option}”.")
        return names[0]
    if visit.campaign.main_game and not visit.viewer.gm:
        return spell(typed, names, "a character of yours")
    others = [name for name, person in (visit.table.by_name | characters(visit)).items() if person != me]
    if not find(typed, names) and (taken := find(typed, others + [NARRATOR] * (not visit.viewer.gm))):
        raise RuleError(f"{taken} is someone else's name.")
    return find(typed, names) or typed


async def _speak(visit: Visit, typed: str | None, text: str, place: int | None = None) -> None:
    name = await speaker(visit, typed)
    voice = (await voices(visit, visit.viewer.id)).get(name) or (await voices(visit, None)).get(name)
    await visit.act(Speak(name=name, text=text, portrait=voice and voice.portrait, place=place))


async def _open_form(visit: Visit, name: str, place: int | None) -> None:
    form = Form("Write a post", [Box("text", "Your post"), Box("as", "Speaking as", NAME_LENGTH, value=name)])
    await visit.reply.form(form, str(Address(SAY, visit.campaign.id, str(place or 0))))


@app_commands.command(description="Post in the story as your character or an NPC. With no text, a form opens")
@options(text="What they say and do", as_=Named("Who is speaking", _names))
async def say(interaction: Interaction, text: str | None = None, as_: str | None = None) -> None:
    visit = await Visit.of(interaction)
    if text:
        await _speak(visit, as_, text)
    else:
        await _open_form(visit, await speaker(visit, as_) if as_ else (await _names(visit))[0], visit.channel)


async def _write(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign)
    await _open_form(visit, (await _names(visit))[0], int(address.rest))


async def _submitted(interaction: Interaction, address: Address) -> None:
    form = written(interaction) or {}
    await _speak(await Visit.to(interaction, address.campaign), form["as"], form["text"], int(address.rest) or None)


async def _narrate(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign)
    player, gm_may, character, place = address.rest.split(":")
    if visit.viewer.id == int(player):
        names = await _names(visit)
        await _open_form(visit, next((each for each in names if mark(each) == character), names[0]), int(place))
    elif visit.viewer.gm and int(gm_may):
        await _open_form(visit, NARRATOR, int(place))
    else:
        narrators = [visit.table.called(int(player))] * (player != "0") + ["the GM"] * int(gm_may)
        raise RuleError(f"This one is for {join(narrators)} to narrate. You can always post with /say.")


async def _own_post(visit: Visit, message: int) -> tuple[Said, Post]:
    said = await history.posted_as(visit.bot.db, visit.campaign.id, message)
    post = Post.model_validate_json(said.post) if said else Post()
    if not (said and post.speaker and said.actor_id == visit.viewer.id):
        raise RuleError("That works on your own posts from /say or Narrate.")
    return said, post


async def _spoken(interaction: Interaction, message: discord.Message) -> tuple[Visit, Said, Post]:
    visit = await Visit.of(interaction)
    if not message.author.bot:
        raise RuleError("That works on posts from /say or Narrate. Discord's own menu changes an ordinary post.")
    return visit, *await _own_post(visit, message.id)


async def _change(visit: Visit, said: Said, post: Post | None, *, by_webhook: bool) -> None:
    bot, campaign, message = visit.bot, visit.campaign.id, said.message_id or 0
    try:
        posted = bot.get_partial_messageable(said.channel_id or 0).get_partial_message(message)
        await bot.courier.voices.change(posted, post, by_webhook=by_webhook)
    except UNDELIVERED as error:
        raise RuleError(f"Discord would not change that post: {describe(error)}") from error
    await (keep_words(bot, campaign, said, post) if post else forget_post(bot, campaign, said))
    await visit.show(Post(content="Edited." if post else "Deleted."))


async def keep_words(bot: Repeater, campaign: int, said: Said, post: Post) -> None:
    await bot.db.write(history.rewrite(campaign, [(said, post.stored())]))


async def forget_post(bot: Repeater, campaign: int, said: Said) -> None:
    await bot.db.write(
        history.rewrite(campaign, [(said, Post().stored())]), keepsakes.unhost_image(campaign, said.message_id or 0)
    )


@app_commands.context_menu(name="Edit post")
@app_commands.guild_only()
async def edit_post(interaction: Interaction, message: discord.Message) -> None:
    visit, _, post = await _spoken(interaction, message)
    form = Form("Edit your post", [Box("text", post.speaker, SPEECH, value=post.content)])
    await visit.reply.form(form, str(Address(EDIT, visit.campaign.id, f"{message.id}:{bool(message.webhook_id):d}")))


async def _edited(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign)
    message, by_webhook = map(int, address.rest.split(":"))
    said, post = await _own_post(visit, message)
    post.content = (written(interaction) or {})["text"].strip()
    if not post.content:
        raise RuleError("A post cannot be empty. Use Delete post for that.")
    await _change(visit, said, post, by_webhook=bool(by_webhook))


@app_commands.context_menu(name="Delete post")
@app_commands.guild_only()
async def delete_post(interaction: Interaction, message: discord.Message) -> None:
    visit, said, _ = await _spoken(interaction, message)
    await _change(visit, said, None, by_webhook=bool(message.webhook_id))


ROUTES = {SAY: _submitted, WRITE: _write, NARRATE: _narrate, EDIT: _edited}
