"""Carrying on with a campaign from an export: whole, or not at all."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from bot import notes
from bot.actions.applying import PlannedAction
from bot.campaigns import Campaign
from bot.export_import import checking
from bot.export_import.finishing import finish
from bot.export_import.format import ReadFile, parse
from bot.export_import.saved_names import with_saved_names
from bot.export_import.scene_threads import move_here
from bot.export_import.staging import IMPORT, Staging
from bot.export_import.uploads import Upload
from bot.interactions.context import CommandContext
from bot.time import now
from bot.ui.post import Post
from bot.ui.text import bold
from db import erasures, journal
from rules.core.errors import RuleError
from rules.core.names import TITLE_LENGTH, unused
from rules.core.table import Table
from rules.table.deadline_clock import Clock
from rules.table.game import RULES as TABLE
from rules.table.importing import Arrive
from rules.table.notes import Speaker


async def import_campaign(ctx: CommandContext, upload: Upload) -> None:
    """`ctx` is for the new campaign, which has no state yet."""
    try:
        await ctx.decide(_Importer(ctx, upload).choose)
    finally:
        paused = await finish(ctx.bot.pipeline, ctx.campaign.id)
    if paused:
        text = (
            f"I have paused the original in <#{paused.table.home}>, and renamed it {bold(paused.table.name)}."
            " Delete it once the players have saved their private notes."
        )
        await ctx.show(Post(text=text))


class _Importer:
    def __init__(self, ctx: CommandContext, upload: Upload) -> None:
        self._ctx = ctx
        self._upload = upload
        self._planned: PlannedAction | None = None

    async def choose(self, before: Campaign) -> PlannedAction | None:
        if before.documents:  # Discord has sent the command twice
            return None
        self._planned = self._planned or await self._prepare()  # the pipeline asks again after a conflict
        return self._planned

    async def _prepare(self) -> PlannedAction:
        ctx, bot, interaction = self._ctx, self._ctx.bot, self._ctx.interaction
        home = interaction.channel_id or 0
        staging, files = Staging(bot.db, ctx.campaign.id, home), _in_order(self._upload)
        filename, first = await anext(files)
        states = await asyncio.to_thread(checking.load, bot.games, filename, first)
        await staging.add(filename, first)
        async for filename, file in files:
            await staging.add(filename, file)
        table: Table = states[TABLE.key]
        if (game := bot.games.get(table.game)) and table.game not in states:
            states[table.game] = with_saved_names(game, table, await notes.load(bot.db, ctx.campaign.id, Speaker))
        source = await self._source(first, table)
        # If its name differs, an earlier import has replaced it.
        original = source if source and source.table.name == table.name else None
        replaces = original.id if original and ctx.viewer.id in original.table.gms else None
        arrive = Arrive(
            server=interaction.guild_id,
            home=home,
            called=interaction.user.display_name,
            name=await self._name(table, original, replaces),
            replaces=replaces,
            erased=await self._erased_since(table, source) if source else [],
            is_a_copy=original is not None and not replaces,
            threads=await move_here(ctx, states, first.readers),
        )
        campaign, snapshots = self._campaign(states, staging)
        return PlannedAction(arrive, writes=[journal.add(snapshots)], imported=campaign)

    def _campaign(self, states: dict[str, Any], staging: Staging) -> tuple[Campaign, list[journal.Entry]]:
        games = self._ctx.bot.games
        campaign, snapshots = Campaign(games, self._ctx.campaign.id, staging.version, {}), []
        for key, state in states.items():
            campaign = campaign.with_state(games[key].rules, state)
            snapshots.append(
                journal.snapshot(campaign.id, campaign.version, now(), IMPORT, key, campaign.documents[key])
            )
        campaign.clock = Clock(seen=staging.last_acted)
        return campaign, snapshots

    async def _source(self, first: ReadFile, table: Table) -> Campaign | None:
        """The campaign that was exported, if this bot still has it. Format 1 gives no id, so its name must match."""
        campaigns = self._ctx.bot.campaigns
        found = first.campaign or await campaigns.find([table.home])
        if not found or found == self._ctx.campaign.id or not (source := await campaigns.get(found)).version:
            return None
        return source if first.campaign or source.table.name == table.name else None

    async def _erased_since(self, table: Table, source: Campaign) -> list[int]:
        gone = table.names.keys() - source.table.names.keys() - {self._ctx.viewer.id}
        return [person for person in sorted(gone) if await erasures.is_recorded(self._ctx.bot.db, person)]

    async def _name(self, table: Table, original: Campaign | None, replaces: int | None) -> str:
        """One that sets it apart from the original, and from the importer's other campaigns."""
        others = [*await self._ctx.bot.campaigns.of(self._ctx.viewer.id), *filter(None, [original])]
        taken = [each.table.name for each in others if each.id != replaces]
        if unused(table.name, taken) == table.name:
            return table.name
        return unused(table.name[: TITLE_LENGTH - len(" 999")].rstrip(), taken, numbered=True)


async def _in_order(upload: Upload) -> AsyncIterator[tuple[str, ReadFile]]:
    """Each file and its name, refusing a run in which one is missing or out of place."""
    files = upload.files()
    previous: ReadFile | None = None
    while file := await asyncio.to_thread(next, files, None):
        read = await asyncio.to_thread(parse, file)
        if previous and (read.export != previous.export or read.number <= previous.number or not previous.continues):
            raise RuleError(f"{file.name} does not belong with the files before it. Send one export at a time.")
        if read.number != (expected := previous.number + 1 if previous else 1):
            raise _missing(expected)
        yield file.name, read
        previous = read
    if not previous or previous.continues:
        raise _missing(previous.number + 1 if previous else 1)


def _missing(number: int) -> RuleError:
    return RuleError(f"File {number} of that export is missing. Send the zip files just as /campaign export gave them.")
