"""The end of an import: what follows once it has committed, or discarding it if it never did.

An import stays marked as unfinished until this is done, so that a bot that is stopped midway takes it up again.
"""

from contextlib import suppress

from bot.actions.applying import PlannedAction
from bot.actions.pipeline import Pipeline, Request
from bot.campaigns import Campaign
from bot.erasure.erasing import erase_from
from bot.time import new_id
from db import campaigns, history, imports
from rules.core.errors import RuleError
from rules.table.importing import Arrive, GiveWay


async def finish(pipeline: Pipeline, campaign: int) -> Campaign | None:
    """Returns the original campaign, if the import has paused it."""
    db = pipeline.db
    async with pipeline.campaigns.lock(campaign):  # an import holds this until it has committed
        if not await imports.is_unfinished(db, campaign):
            return None
        if not await campaigns.server_of(db, campaign):
            await imports.discard(db, campaign)
            pipeline.campaigns.forget(campaign)
            return None
    arrival = max(await history.played(db, campaign, [Arrive.__name__]))
    arrive = Arrive.model_validate_json(arrival.options)
    for person in filter(None, arrive.erased):  # an erasure turns their id here into 0
        await erase_from(pipeline, campaign, person)
    if arrive.erased:
        await db.empty_log()

    async def give_way(original: Campaign) -> PlannedAction | None:
        if arrival.actor_id not in original.table.gms or not await imports.is_unfinished(db, campaign):
            return None
        return PlannedAction(GiveWay(channel=arrive.home), arrival.actor_id, writes=[imports.finish(campaign)])

    if arrive.replaces and await pipeline.act(Request(arrive.replaces, new_id(), give_way)):
        return await pipeline.campaigns.get(arrive.replaces)
    await db.write(imports.finish(campaign))
    return None


async def finish_all(pipeline: Pipeline, touched_by: int) -> None:
    for campaign in await imports.unfinished(pipeline.db, touched_by):
        with suppress(RuleError):  # a damaged campaign must not keep the bot from starting
            await finish(pipeline, campaign)
