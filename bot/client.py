"""The Discord client: starting, stopping, and routing what comes in."""

import logging
import pkgutil
import secrets
from collections.abc import Awaitable, Callable, Collection
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.actions.pipeline import Pipeline
from bot.campaigns import Campaigns
from bot.deadlines.scheduler import Scheduler
from bot.delivery.boards import Boards
from bot.delivery.notices import Notices
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.erasure.erasing import erase_again
from bot.export_import.finishing import finish_all
from bot.export_import.uploads import Uploads
from bot.game import Game
from bot.interactions.drafts import Drafts
from bot.interactions.nicknames import pick_up_nickname
from bot.interactions.refusals import answer_error
from bot.interactions.throttle import Throttle
from bot.interactions.typed import remove_references
from bot.server_commands import ServerCommands
from bot.settings import Settings
from bot.ui.buttons import Address
from db import journal, outbox
from db.database import Database
from rules.core.actions import Action
from rules.core.dice import Source
from rules.core.errors import RuleError
from rules.table.game import RULES as TABLE

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    manage_messages=True,
    manage_webhooks=True,
    pin_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
GRACE = 4  # seconds for each kind of delivery at shutdown; Docker allows 10 in all
ROUTES: dict[str, Callable[["Interaction", Address], Awaitable[None]]] = {}
"""What answers a button, a menu or a form, by the first part of its id."""


def fair_die(sides: int) -> int:
    return 1 + secrets.randbelow(sides)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


class Tree(app_commands.CommandTree["Repeater"]):
    async def interaction_check(self, interaction: "Interaction") -> bool:
        remove_references(interaction)
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        try:
            self.client.throttle.count(interaction.user.id)
        except RuleError as error:
            await answer_error(interaction, error)
            return False
        return True

    async def on_error(self, interaction: "Interaction", error: app_commands.AppCommandError) -> None:
        if not await answer_error(interaction, error):
            log.error("A command failed", exc_info=error)


class Repeater(commands.AutoShardedBot):
    db: Database
    campaigns: Campaigns
    notices: Notices
    sender: Sender
    boards: Boards
    pipeline: Pipeline
    scheduler: Scheduler
    server_commands: ServerCommands

    def __init__(self, settings: Settings, dice: Source = fair_die) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, messages=True, message_content=settings.message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            tree_cls=Tree,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids or list(range(settings.shard_count)),
        )
        self.settings = settings
        self.throttle = Throttle(settings.commands_per_minute)
        self.uploads = Uploads()
        self.drafts = Drafts()
        self._dice = dice
        self.games: dict[str, Game[Any]] = {}
        self._games_of: dict[str, Collection[str]] = {}
        """By name, the games that each command is for. The rest are for every campaign."""
        self.reports: dict[type[Action[Any]], Callable[[Any, Any], Awaitable[None]]] = {}
        """Actions that change nothing and are never recorded, each with what answers it, given the context and it."""
        self.asking: set[str] = set()
        """The commands in DMs that are waiting to hear which campaign they are for."""

    async def load_cogs(self) -> None:
        """Each package in `cogs` is an extension. The table's comes last, since it offers the games."""
        found = pkgutil.iter_modules(pkgutil.resolve_name("cogs").__path__, "cogs.")
        for name in sorted((module.name for module in found), key=lambda name: name == "cogs.table"):
            games, earlier = {TABLE.key, *self.games}, self.tree.get_commands()
            await self.load_extension(name)
            if added := {key for key in self.games.keys() - games if not self.games[key].in_every_campaign}:
                self._games_of |= {each.name: added for each in self.tree.get_commands() if each not in earlier}

    def add_commands(
        self,
        *slash_commands: app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu,
        for_games: Collection[str] | None = None,
    ) -> None:
        """Those of a game's cog are listed only where it is played. The table's cog can name the games instead."""
        for command in slash_commands:
            self.tree.add_command(command)
            if for_games is not None:
                self._games_of[command.name] = for_games

    def registration(self) -> list[dict[str, Any]]:
        return [command.to_dict(self.tree) for command in self.tree.get_commands()]

    async def setup_hook(self) -> None:
        await self.load_cogs()
        db = self.db = await Database.open(self.settings.database, self.settings.backups)
        self.campaigns = Campaigns(db, self.games)
        self.notices = Notices(db)
        self.sender = Sender(self, db, self.campaigns, self.notices)
        self.boards = Boards(self, db, self.campaigns, self.sender)
        self.server_commands = ServerCommands(self, db, self.campaigns, self.registration(), self._games_of)
        self.pipeline = Pipeline(
            self, db, self.campaigns, self.sender, self.boards, self._dice, self._wake_by, self.server_commands.update
        )
        await self.server_commands.register_global()
        self.scheduler = Scheduler(self, self.pipeline)
        await erase_again(self.pipeline)
        if not db.shared:  # there, what is owed may be in another process's hands, and a background job sees to it
            await self.recover()
        log.info("Invite me to a server: %s", invite_link(self))

    async def recover(self, written_by: int = 2**62) -> None:
        """Take up whatever a process left undone."""
        await self.notices.load()
        self.sender.enqueue(await outbox.owed(self.db, written_by))
        for campaign in await journal.unsettled(self.db):
            self.boards.refresh(campaign)
        self._wake_by(0)
        await finish_all(self.pipeline, written_by)

    def _wake_by(self, at: int) -> None:
        self.scheduler.wake_by(at)

    async def close(self) -> None:
        await self.stop_work()
        await super().close()

    async def stop_work(self, grace: float = GRACE) -> None:
        if hasattr(self, "scheduler"):
            await self.scheduler.stop()
            await self.sender.queues.close(grace)
            await self.boards.queues.close(grace)
            await self.server_commands.queues.close(0)  # the next start takes it up
        if hasattr(self, "db"):
            await self.db.close()

    async def on_connect(self) -> None:
        self._wake_by(0)  # the machine may have been asleep, and its timers with it

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.server_commands.update(guild.id)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: "Interaction") -> None:
        self.sender.users.remember(interaction.user.id)
        if interaction.guild_id:
            self.server_commands.check_once(interaction.guild_id)
        if custom_id := interaction.custom_id:
            Reply.to(interaction)
            remove_references(interaction)
            try:
                self.throttle.count(interaction.user.id)
                address = Address.read(custom_id)
                await ROUTES[address.route](interaction, address)
            except Exception as error:
                if not await answer_error(interaction, error):
                    raise
            await self._after(interaction)

    async def on_app_command_completion(self, interaction: "Interaction", _: object) -> None:
        await pick_up_nickname(self.pipeline, interaction)
        await self._after(interaction)

    async def _after(self, interaction: "Interaction") -> None:
        await self.sender.users.save(interaction.user.id, interaction.channel_id)
        await self.sender.queues.idle(interaction.user.id)  # a DM of this very action may yet fail
        await self.notices.show(Reply.to(interaction))


Interaction = discord.Interaction[Repeater]
