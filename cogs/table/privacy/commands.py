"""/privacy: what the bot keeps about a person, a copy of it, and erasing it."""

from discord import app_commands

from bot.campaigns import Campaign
from bot.client import ROUTES, Interaction, Repeater
from bot.delivery.reply import Reply
from bot.erasure.erasing import erase
from bot.interactions.refusals import refusal
from bot.ui.buttons import Address
from bot.ui.controls import Button
from bot.ui.post import Post, Section
from bot.ui.text import bold
from cogs.table.campaign.delete_handover import delete_button
from cogs.table.privacy.download import personal_download
from db import erasures, personal_data
from rules.core.names import join

PRIVACY = "privacy"


async def _campaigns(bot: Repeater, person: int) -> list[Campaign]:
    return [await bot.campaigns.get(each) for each in await personal_data.campaigns_of(bot.db, person)]


def _button(label: str, step: str) -> Button:
    return Button(label, str(Address(PRIVACY, 0, step)))


@app_commands.command(description="See, download or erase what the bot keeps about you")
async def privacy(interaction: Interaction) -> None:
    reply, bot, person = Reply.to(interaction), interaction.client, interaction.user.id
    posts = "the text" if bot.intents.message_content else "the time and link, but not the text,"
    post = Post(
        title="Your data",
        text=(
            "In each campaign I keep your Discord id and name, your characters, actions and dice, what you wrote"
            f" through me, what I told you in private, and {posts} of your posts in story channels."
        ),
    )
    if not (campaigns := await _campaigns(bot, person)):
        post.text = "I keep nothing about you."
        if await erasures.is_recorded(bot.db, person):
            post.text = "I keep nothing about you but a fingerprint of your id, so that no backup can bring you back."
    else:
        seats = (f"{bold(each.table.name)}{'' if person in each.table.people else ' (no seat)'}" for each in campaigns)
        post.sections = [Section("Campaigns", "\n".join(seats))]
        post.buttons = [_button("Download my data", "export"), _button("Erase my data", "ask")]
    if policy := bot.settings.privacy_policy_url:
        post.text += f"\n\nThe host's privacy policy: <{policy}>"
    await reply.private(post)


async def _download(interaction: Interaction) -> None:
    bot, person = interaction.client, interaction.user.id
    download = personal_download(bot.db, await _campaigns(bot, person), person)
    await Reply.to(interaction).download(Post(content="Here is all that I keep about you."), download)


async def _refused_as_only_gm(interaction: Interaction) -> bool:
    """It offers to delete those campaigns, since the bot may have left the server where /campaign delete would."""
    person = interaction.user.id
    campaigns = await _campaigns(interaction.client, person)
    if needed := [each for each in campaigns if each.table.gms == [person] and each.table.players]:
        names = join(each.table.name for each in needed)
        post = refusal(
            interaction, f"You are the only GM of {names}. First name another with /campaign gm, or delete it."
        )
        post.buttons = [delete_button(each.id, f"Delete {each.table.name}…") for each in needed]
        await Reply.to(interaction).private(post)
    return bool(needed)


async def _ask(interaction: Interaction) -> None:
    if await _refused_as_only_gm(interaction):
        return
    text = (
        "You will leave every campaign, and I will erase your name, your words, your secrets and your characters'"
        " descriptions. Their handles and rolls stay in the others' story. Campaigns in which you sit alone are"
        f" deleted. It cannot be undone, and backups forget you within {interaction.client.settings.backup_days} days."
        " I keep only a fingerprint of your id, so that restoring a backup cannot bring you back."
    )
    post = Post(title="Erase your data?", text=text, tone="bad", buttons=[_button("Erase it", "erase")])
    await Reply.to(interaction).private(post)


async def _erase(interaction: Interaction) -> None:
    reply, bot, person = Reply.to(interaction), interaction.client, interaction.user.id
    if await _refused_as_only_gm(interaction):
        return
    await reply.private(Post(content="Erasing…"))  # it rewrites the whole history of each campaign
    bot.drafts.forget(person)
    await erase(bot.pipeline, person)
    await reply.private(
        Post(content="Your data is erased. Messages already in Discord are for you or a moderator to delete.")
    )


async def _pressed(interaction: Interaction, address: Address) -> None:
    await {"export": _download, "ask": _ask, "erase": _erase}[address.rest](interaction)


ROUTES[PRIVACY] = _pressed
