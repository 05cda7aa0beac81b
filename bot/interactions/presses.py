"""Answering the buttons and forms of a decision, a step at a time."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.actions.applying import PlannedAction
from bot.campaigns import Campaign
from bot.client import ROUTES, Interaction
from bot.delivery.reply import Reply
from bot.interactions.context import WHICH_CAMPAIGN, CommandContext
from bot.interactions.decisions import may_stand_in, topic_post
from bot.interactions.drafts import AGAIN
from bot.interactions.refusals import refusal
from bot.ui.buttons import DECIDE, DECIDE_FOR, Address, buttons, step_id
from bot.ui.forms import filled, selected, written
from bot.ui.guidance import open_decisions
from bot.ui.post import Post, Section, post_of
from bot.ui.steps import step_post
from db import history
from rules.core.actions import Action
from rules.core.decisions import MARK_LENGTH, Ask, Decision, Form, mark, walk
from rules.core.errors import RuleError
from rules.table.safety import PAUSED, is_held


class _StaleError(Exception):
    """The button no longer leads where it did."""


def _decision(campaign: Campaign, person: int, key: str, on_behalf: int | None) -> Decision:
    viewer = campaign.table.viewer(person)
    known = (each for each in campaign.decisions if each.audience.includes(viewer))
    if not (decision := next((each for each in known if mark(each.key) == key), None)):
        raise _StaleError
    if (on_behalf or person) not in decision.who or (on_behalf and not may_stand_in(campaign, person, decision)):
        raise RuleError(f"“{decision.label}” is for someone else to answer. /turn shows what is yours.")
    if is_held(campaign.table, decision):
        raise RuleError(PAUSED)
    return decision


class _Press(NamedTuple):
    ctx: CommandContext
    key: str
    marks: list[str]
    on_behalf: int | None


async def _read(interaction: Interaction, address: Address) -> _Press:
    ctx = await CommandContext.to(interaction, address.campaign, "gm" if address.route == DECIDE_FOR else "player")
    rest, on_behalf = address.rest, None
    key, *marks = (rest[n : n + MARK_LENGTH] for n in range(0, len(rest) - MARK_LENGTH + 1, MARK_LENGTH))
    if address.route == DECIDE_FOR:
        on_behalf = next((each for each in ctx.table.people if mark(str(each)) == key), -1)
        key, *marks = marks
    return _Press(ctx, key, marks, on_behalf)


async def _pressed(interaction: Interaction, address: Address) -> None:
    ctx, key, marks, on_behalf = await _read(interaction, address)
    person = ctx.viewer.id
    marks += selected(interaction)
    text = written(interaction)

    async def finished(campaign: Campaign) -> PlannedAction:
        progress = walk(_decision(campaign, person, key, on_behalf), marks, text)
        if not isinstance(progress.next, Action) or progress.marks != marks:
            raise _StaleError
        return PlannedAction(progress.next, on_behalf)

    def what_follows(campaign: Campaign) -> Post | None:
        found = campaign.decisions_for(person, decision.layout.topic) if decision.layout.continues else []
        return topic_post(campaign.id, found) if found else None

    try:
        decision = _decision(ctx.campaign, person, key, on_behalf)
        match (progress := walk(decision, marks, text)).next:
            case Ask() if text is not None:
                raise _StaleError
            case Ask() as step:
                post = step_post(address.campaign, decision, progress, step, on_behalf)
                if progress.marks != marks:
                    post.text = f"Things have changed since that was offered, so choose again.\n\n{post.text}"
                await ctx.show(post)
            case Form() as form:
                await ctx.reply.form(form, step_id(address.campaign, decision, progress.marks, on_behalf))
            case action:
                await (ctx.act(action) if type(action) in ctx.bot.reports else ctx.decide(finished, what_follows))
    except _StaleError:
        await ctx.show(await _stale_post(ctx))


async def _stale_post(ctx: CommandContext) -> Post:
    campaign = await ctx.bot.campaigns.get(ctx.campaign.id)
    post = refusal(ctx.interaction, "That button is out of date: it has been answered, or play has moved on.")
    rows = await ctx.access.page(ctx.viewer.id, partial(history.public, ctx.bot.db, campaign.id), most=10)
    recent = (post_of(row) for row in rows)
    if latest := next((each.gist for each in recent if each.gist), None):
        post.sections.append(Section("The latest", latest))
    post.buttons = buttons(campaign.id, open_decisions(campaign, ctx.viewer.id))
    return post


async def _reopen(interaction: Interaction, address: Address) -> None:
    """Open a refused form again. A decision's is made afresh, since what can be picked may have changed."""
    Reply.to(interaction).keeps_message = True  # the refusal may hold the only copy of their words
    draft = interaction.client.drafts.refused(interaction.user.id, address.rest)
    if not (form := draft.form):
        form = await _current_form(interaction, Address.read(draft.custom_id))
    elif address.campaign:
        await CommandContext.to(interaction, address.campaign, "anyone")
    await Reply.to(interaction).form(filled(form, draft.written), draft.custom_id)


async def _current_form(interaction: Interaction, address: Address) -> Form:
    ctx, key, marks, on_behalf = await _read(interaction, address)
    with suppress(_StaleError):
        progress = walk(_decision(ctx.campaign, ctx.viewer.id, key, on_behalf), marks)
        if isinstance(progress.next, Form) and progress.marks == marks:
            return progress.next
    raise RuleError("Play has moved on since that form. Copy what you wrote, and see /turn for what you can do now.")


async def _campaign_chosen(interaction: Interaction, address: Address) -> None:
    if address.rest not in interaction.client.asking:
        raise RuleError("I no longer have that command. Use it again, and I will ask anew.")
    interaction.client.dispatch(
        f"chosen_{address.rest}", await CommandContext.to(interaction, address.campaign, "anyone")
    )


ROUTES.update({DECIDE: _pressed, DECIDE_FOR: _pressed, AGAIN: _reopen, WHICH_CAMPAIGN: _campaign_chosen})
