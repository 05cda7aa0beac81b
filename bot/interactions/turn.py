"""A person's turn: what waits for them, the post that it answers, and the rest under More."""

from functools import partial

from bot.campaigns import Campaign
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.buttons import MORE, TURN
from bot.ui.guidance import guidance_post, open_decisions, with_context
from bot.ui.post import Post, Section, post_of
from bot.ui.steps import step_post
from bot.ui.text import excerpt, moment, show
from db import history
from rules.core.decisions import Ask, walk
from rules.core.events import Link

RECENT = 50  # messages in which to look for the post that a turn answers
EXCERPT = 120


def turn_post(campaign: Campaign, person: int) -> Post:
    """Goes straight to the first question if there is only one thing to answer, and it is theirs first of all."""
    mine, table = open_decisions(campaign, person), campaign.table
    awaited = [each for each in mine if each.waits]
    if len(awaited) != 1 or table.paused == "x-card" or (person in table.gms and awaited[0].who[0] in table.players):
        return guidance_post(campaign, person)
    if not isinstance((progress := walk(awaited[0], [])).next, Ask) or progress.next.final:
        return guidance_post(campaign, person)
    post = step_post(campaign.id, awaited[0], progress, progress.next)
    if due := campaign.deadline(awaited[0]):
        post.text += f"\nDue {moment(due)}."
    post = with_context(post, campaign, person, [each for each in mine if each is not awaited[0]])
    if len({button.label for button in post.buttons}) < len(post.buttons):  # an answer is named like another button
        return guidance_post(campaign, person)
    return post


async def show_turn(ctx: CommandContext) -> None:
    post = turn_post(ctx.campaign, ctx.viewer.id)
    if links := await _posts_to_answer(ctx):
        post.sections.insert(0, Section("In answer to", "\n".join(links)))
    await ctx.show(post)


async def _posts_to_answer(ctx: CommandContext) -> list[str]:
    """For each wait, the post that the GM named, or else the latest there from across the table."""
    campaign, table, person = ctx.campaign, ctx.table, ctx.viewer.id
    awaited = [each for each in open_decisions(campaign, person) if each.waits and each.audience.table]
    if not awaited:
        return []
    rows = await ctx.access.page(person, partial(history.public, ctx.bot.db, campaign.id), most=RECENT)
    links: dict[int, str] = {}
    for decision in awaited:
        wait = campaign.clock.wait(decision)
        place = decision.layout.channel or (wait and (wait.stage or table.story(wait.place)))
        if place and decision.layout.answers:
            links[place] = show([Link("This post", table.server, place, decision.layout.answers)])
            continue
        for row in rows:
            if row.channel_id == place and (row.actor_id in table.gms) != ctx.viewer.gm and not row.undone:
                post = post_of(row)
                if post.speaker and place and row.message_id:
                    link = show([Link(post.speaker, post.server(table), place, row.message_id)])
                    links.setdefault(place, f"{link}: {excerpt(post.content, EXCERPT)}")
                    break
    return list(links.values())


@route(TURN)
async def _take_turn(ctx: CommandContext, _: str) -> None:
    await show_turn(ctx)


@route(MORE)
async def _more(ctx: CommandContext, _: str) -> None:
    await ctx.show(guidance_post(ctx.campaign, ctx.viewer.id, everything=True))
