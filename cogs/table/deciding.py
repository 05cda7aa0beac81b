"""Taking a decision by button: in private, a step at a time."""

from collections.abc import Sequence
from typing import Any

from discord import app_commands

from bot.campaigns import Campaign
from bot.client import Interaction
from bot.refusals import refusal
from bot.ui.boards import waiting_lines
from bot.ui.buttons import DECIDE, TURN, Address, buttons, step_id
from bot.ui.post import MENU_OPTIONS, ROW, Button, Menu, Post, Section
from bot.ui.text import bold, escape, show
from bot.visit import WHICH_CAMPAIGN, Visit
from db import outbox
from rules.core.actions import Action
from rules.core.decisions import MARK_LENGTH, Ask, Decision, Progress, mark, walk
from rules.core.errors import RuleError


class _StaleError(Exception):
    """The button no longer leads where it did."""


@app_commands.command(description="See what is waiting for you, with buttons to do it")
async def turn(interaction: Interaction) -> None:
    visit = await Visit.of(interaction)
    await visit.show(turn_post(visit.campaign, visit.viewer.id))


def turn_post(campaign: Campaign, person: int) -> Post:
    """Goes straight to the first question if there is only one thing to answer."""
    mine = campaign.decisions_for(person)
    awaited = [each for each in mine if each.waits]
    if len(awaited) == 1 and isinstance((progress := walk(awaited[0], [])).next, Ask) and not progress.next.final:
        post = _step_post(campaign.id, awaited[0], progress, progress.next)
        post.buttons += buttons(campaign.id, mine[1:])
        return post
    viewer = campaign.table.viewer(person)
    others = waiting_lines(each for each in campaign.decisions if each.audience.includes(viewer) and each not in mine)
    return Post(
        title="Waiting for you" if awaited else "Nothing is waiting for you",
        text="\n".join(f"• {escape(each.waits)}" for each in awaited),
        sections=[Section("Waiting on", others)] if others else [],
        footer=campaign.table.name,
        buttons=buttons(campaign.id, mine),
    )


def _step_post(campaign: int, decision: Decision, progress: Progress, step: Ask) -> Post:
    marks = progress.marks
    post = Post(title=escape(decision.label), text=show(step.question), footer=" › ".join(progress.labels))
    if len(step.options) <= ROW:
        post.text += "".join(f"\n{bold(each.label)}: {escape(each.detail)}" for each in step.options if each.detail)
        post.buttons = [
            Button(
                each.label,
                step_id(campaign, decision, [*marks, step.mark(each)]),
                "success" if step.final else "primary",
            )
            for each in step.options
        ]
    else:
        entries = [(each.label, step.mark(each), each.detail) for each in step.options]
        post.menus = [
            # Ids in one message must differ, and a part too short to be a mark is ignored.
            Menu(f"{step_id(campaign, decision, marks)}{start // MENU_OPTIONS}", entries[start : start + MENU_OPTIONS])
            for start in range(0, len(entries), MENU_OPTIONS)
        ]
    if marks:
        post.buttons.append(Button("Back", step_id(campaign, decision, marks[:-1])))
    return post


def _follow(campaign: Campaign, person: int, key: str, marks: Sequence[str]) -> tuple[Decision, Progress]:
    viewer = campaign.table.viewer(person)
    known = (each for each in campaign.decisions if each.audience.includes(viewer))
    if not (decision := next((each for each in known if mark(each.key) == key), None)):
        raise _StaleError
    if person not in decision.who:
        raise RuleError(f"“{decision.label}” is for someone else to answer. /turn shows what is yours.")
    return decision, walk(decision, marks)


async def _pressed(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign)
    person, rest = visit.viewer.id, address.rest
    key, *marks = (rest[n : n + MARK_LENGTH] for n in range(0, len(rest) - MARK_LENGTH + 1, MARK_LENGTH))
    marks += dict(interaction.data or {}).get("values", [])  # type: ignore[arg-type]

    def finished(campaign: Campaign) -> Action[Any]:
        _, progress = _follow(campaign, person, key, marks)
        if isinstance(progress.next, Ask) or progress.marks != marks:
            raise _StaleError
        return progress.next

    try:
        decision, progress = _follow(visit.campaign, person, key, marks)
        if isinstance(progress.next, Ask):
            post = _step_post(address.campaign, decision, progress, progress.next)
            if progress.marks != marks:
                post.text = f"Things have changed since that was offered, so choose again.\n\n{post.text}"
            await visit.show(post)
        else:
            await visit.decide(finished)
    except _StaleError:
        await visit.show(await _stale_post(visit))


async def _stale_post(visit: Visit) -> Post:
    campaign = await visit.bot.campaigns.get(visit.campaign.id)
    post = refusal("That button is out of date: it has been answered, or play has moved on.")
    for letter in await outbox.public(visit.bot.db, campaign.id, most=1):
        latest = Post.model_validate_json(letter.post)
        post.sections.append(Section("The latest", latest.title or latest.text))
    post.buttons = buttons(campaign.id, campaign.decisions_for(visit.viewer.id))
    return post


async def _take_turn(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign)
    await visit.show(turn_post(visit.campaign, visit.viewer.id))


async def _campaign_chosen(interaction: Interaction, address: Address) -> None:
    if address.rest not in interaction.client.asking:
        raise RuleError("I no longer have that command. Use it again, and I will ask anew.")
    interaction.client.dispatch(f"chosen_{address.rest}", await Visit.to(interaction, address.campaign, "anyone"))


ROUTES = {DECIDE: _pressed, TURN: _take_turn, WHICH_CAMPAIGN: _campaign_chosen}
