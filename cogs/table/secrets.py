"""/secrets: everything a person was told in private, whether or not their DMs are open."""

from discord import app_commands

from bot.client import Interaction
from bot.ui.buttons import Address, buttons
from bot.ui.post import Button, Post
from bot.visit import Visit
from db import outbox

PAGE = "secrets"
PER_PAGE = 6


@app_commands.command(description="Reread what you were told in private")
async def secrets(interaction: Interaction) -> None:
    await _show(await Visit.of(interaction, "anyone"), skip=0)


async def _turn_page(interaction: Interaction, address: Address) -> None:
    await _show(await Visit.to(interaction, address.campaign, "anyone"), skip=int(address.rest))


async def _show(visit: Visit, skip: int) -> None:
    campaign, person = visit.campaign, visit.viewer.id
    letters = await outbox.private(visit.bot.db, campaign.id, person, skip=skip, most=PER_PAGE + 1)
    posts = [Post.model_validate_json(letter.post) for letter in sorted(letters[:PER_PAGE])]
    entries = ["\n".join(filter(None, [post.title and f"**{post.title}**", post.text])) for post in posts]
    live = [each for each in campaign.decisions_for(person) if each.offered and not each.audience.table]
    controls = buttons(campaign.id, live, inline=sum(each.inline for each in live) == 1)
    if len(letters) > PER_PAGE:
        controls.append(Button("Older", str(Address(PAGE, campaign.id, str(skip + PER_PAGE)))))
    if skip:
        controls.append(Button("Newer", str(Address(PAGE, campaign.id, str(max(0, skip - PER_PAGE))))))
    text = "\n\n".join(entries) or "You have been told nothing in private yet."
    await visit.show(Post(title="Your secrets", text=text, tone="secret", footer=visit.table.name, buttons=controls))


ROUTES = {PAGE: _turn_page}
