"""Taking a decision by button: in private, a step at a time."""

from collections.abc import Sequence
from typing import Any

from bot.campaigns import Campaign
from bot.client import Interaction
from bot.refusals import refusal
from bot.ui.boards import waiting_lines
from bot.ui.buttons import DECIDE, TURN, Address, buttons, step_id
from bot.ui.forms import written
from bot.ui.post import MENU_OPTIONS, ROW, Button, Menu, Post, Section
from bot.ui.text import bold, escape
from bot.visit import WHICH_CAMPAIGN, Visit
from db import outbox
from rules.core.actions import Action
from rules.core.decisions import MARK_LENGTH, Ask, Decision, Form, Progress, mark, walk
from rules.core.errors import RuleError


class _StaleError(Exception):
    """The button no longer leads where it did."""


def turn_post(campaign: Campaign, person: int) -> Post:
    """Goes straight to the first question if there is only one thing to answer."""
    mine = campaign.decisions_for(person)
    awaited = [each for each in mine if each.waits]
    if len(awaited) == 1 and isinstance((progress := walk(awaited[0], [])).next, Ask) and not progress.next.final:
        post = _step_post(campaign.id, awaited[0], progress, progress.next)
        post.buttons += buttons(campaign.id, mine[1:])
        return post
    viewer = campaign.table.viewer(person)
    others = waiting_lines(
        campaign.table, (each for each in campaign.decisions if each.audience.includes(viewer) and each not in mine)
    )
    return Post(
        title="Waiting for you" if awaited else "Nothing is waiting for you",
        text="\n".join(f"• {escape(each.waits)}" for each in awaited),
        sections=[Section("Waiting on", others)] if others else [],
        footer=campaign.table.name,
        buttons=buttons(campaign.id, mine),
    )


async def open_topic(visit: Visit, topic: str, otherwise: str) -> None:
    """Answer a command with the person's decisions on one topic. It never commits one unasked."""
    if not (found := visit.campaign.decisions_for(visit.viewer.id, topic)):
        raise RuleError(otherwise)
    if len(found) == 1 and isinstance(form := walk(found[0], []).next, Form):
        await visit.reply.form(form, step_id(visit.campaign.id, found[0]))
    else:
        await visit.show(topic_post(visit.campaign.id, found))


def topic_post(campaign: int, decisions: Sequence[Decision]) -> Post:
    if len(decisions) == 1 and isinstance((progress := walk(decisions[0], [])).next, Ask):
        return _step_post(campaign, decisions[0], progress, progress.next)
    return Post(text="What would you like to do?", buttons=buttons(campaign, decisions))


def _step_post(campaign: int, decision: Decision, progress: Progress, step: Ask) -> Post:
    marks = progress.marks
    post = Post(title=escape(decision.label), text=escape(step.question), footer=" › ".join(progress.labels))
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


def _decision(campaign: Campaign, person: int, key: str) -> Decision:
    viewer = campaign.table.viewer(person)
    known = (each for each in campaign.decisions if each.audience.includes(viewer))
    if not (decision := next((each for each in known if mark(each.key) == key), None)):
        raise _StaleError
    if person not in decision.who:
        raise RuleError(f"“{decision.label}” is for someone else to answer. /turn shows what is yours.")
    return decision


async def _pressed(interaction: Interaction, address: Address) -> None:
    visit = await Visit.to(interaction, address.campaign)
    person, rest = visit.viewer.id, address.rest
    key, *marks = (rest[n : n + MARK_LENGTH] for n in range(0, len(rest) - MARK_LENGTH + 1, MARK_LENGTH))
    marks += dict(interaction.data or {}).get("values", [])  # type: ignore[arg-type]

    text = written(interaction)

    def finished(campaign: Campaign) -> Action[Any]:
        progress = walk(_decision(campaign, person, key), marks, text)
        if not isinstance(progress.next, Action) or progress.marks != marks:
            raise _StaleError
        return progress.next

    def what_follows(campaign: Campaign) -> Post | None:
        found = campaign.decisions_for(person, decision.topic) if decision.continues else []
        return topic_post(campaign.id, found) if found else None

    try:
        decision = _decision(visit.campaign, person, key)
        match (progress := walk(decision, marks, text)).next:
            case Ask() if text is not None:
                raise _StaleError
            case Ask() as step:
                post = _step_post(address.campaign, decision, progress, step)
                if progress.marks != marks:
                    post.text = f"Things have changed since that was offered, so choose again.\n\n{post.text}"
                await visit.show(post)
            case Form() as form:
                await visit.reply.form(form, step_id(address.campaign, decision, progress.marks))
            case _:
                await visit.decide(finished, what_follows)
    except _StaleError:
        await visit.show(await _stale_post(visit))


async def _stale_post(visit: Visit) -> Post:
    campaign = await visit.bot.campaigns.get(visit.campaign.id)
    post = refusal(visit.interaction, "That button is out of date: it has been answered, or play has moved on.")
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
