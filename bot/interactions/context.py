"""One person's use of the bot, in one campaign: all that a command needs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import discord

from bot.access.channels import ChannelAccess
from bot.access.members import is_outside, playable
from bot.actions.applying import Chooser, PlannedAction, just
from bot.actions.pipeline import FollowUp, Request
from bot.campaigns import GONE, Campaign
from bot.client import Interaction, Repeater
from bot.delivery.reply import Reply, note_campaign
from bot.ui.buttons import Address, turn_button
from bot.ui.controls import Button, Style
from bot.ui.forms import written
from bot.ui.post import Post
from db.campaigns import in_server
from db.database import Write
from rules.core.actions import Action, S, Seat, require
from rules.core.decisions import Form
from rules.core.errors import RuleError
from rules.core.events import Viewer
from rules.core.game import Rules
from rules.core.names import unused
from rules.core.table import Role, Table

WHICH_CAMPAIGN = "which"
CHOOSING_TIME = 600  # seconds


@dataclass(frozen=True)
class CommandContext:
    interaction: Interaction
    campaign: Campaign
    channel: int | None
    """Where play is happening: none in a DM or out of character."""

    def __post_init__(self) -> None:
        note_campaign(self.interaction, self.campaign)  # for the reply, which may be a refusal that names someone

    @classmethod
    async def of(cls, interaction: Interaction, seat: Seat = "player") -> Self:
        """The channel picks the campaign. In a DM, the person does."""
        Reply.to(interaction)
        ctx = await cls.find(interaction) or await cls._outside_any(interaction)
        require(seat, ctx.table, interaction.user.id)
        return ctx

    @classmethod
    async def anywhere(cls, interaction: Interaction, seat: Seat = "gm", *, any_campaign: bool = False) -> Self:
        """For what must work when a campaign's channels are gone: this channel's, or else one that the person runs."""
        Reply.to(interaction)
        bot, person = interaction.client, interaction.user.id
        here = await cls.find(interaction)
        if not (here and (seat == "anyone" or here.viewer.gm)):
            if any_campaign:
                found = [await bot.campaigns.get(each) for each in await in_server(bot.db, interaction.guild_id or 0)]
            else:
                found = [each for each in await bot.campaigns.of(person) if person in each.table.gms]
            if found := [each for each in found if each.table.server == interaction.guild_id]:
                only = await cls.to(interaction, found[0].id, seat)
                # In another campaign's channel, even the only one would be a guess.
                return only if len(found) == 1 and not here else await cls._ask_which(interaction, found)
        return await cls.of(interaction, seat)

    @classmethod
    async def find(cls, interaction: Interaction) -> Self | None:
        """Without asking anything."""
        campaigns = interaction.client.campaigns
        if not interaction.guild_id:
            mine = await campaigns_of(interaction)
            return cls(interaction, mine[0], None) if len(mine) == 1 else None
        found = await campaigns.find(channel_and_parents(interaction.client, interaction.channel))
        return await cls.to(interaction, found, "anyone") if found else None

    @classmethod
    async def to(cls, interaction: Interaction, campaign_id: int, seat: Seat = "player") -> Self:
        """A button names its own campaign, wherever it is pressed."""
        campaign = await interaction.client.campaigns.get(campaign_id)
        if not campaign.version and campaign_id != interaction.id:
            raise RuleError(GONE)
        require(seat, campaign.table, interaction.user.id)
        if campaign.version and await is_outside(interaction, campaign.table.server):
            raise RuleError(f"You are no longer in the server where {campaign.table.name} is played.")
        role = role_of(campaign.table, channel_and_parents(interaction.client, interaction.channel))
        return cls(interaction, campaign, interaction.channel_id if role in ("story", "mechanics") else None)

    @classmethod
    async def _outside_any(cls, interaction: Interaction) -> Self:
        if interaction.guild_id:
            raise RuleError("No campaign is played in this channel. Go to yours, or begin one with /campaign create.")
        if not (mine := await campaigns_of(interaction)):
            raise RuleError("You have no seat in any campaign in your servers. Use /campaign join in its channel.")
        return await cls._ask_which(interaction, mine)

    @classmethod
    async def _ask_which(cls, interaction: Interaction, among: list[Campaign]) -> Self:
        named: dict[str, int] = {}
        for each in among:
            named[unused(each.table.name, named)] = each.id
        choices = [Button(name, str(Address(WHICH_CAMPAIGN, id_, str(interaction.id)))) for name, id_ in named.items()]
        asking = interaction.client.asking
        asking.add(str(interaction.id))
        try:
            await Reply.to(interaction).private(Post(text="Which campaign is that for?", buttons=choices))
            chosen: Self = await interaction.client.wait_for(f"chosen_{interaction.id}", timeout=CHOOSING_TIME)
        except TimeoutError as error:
            raise RuleError("You chose no campaign, so nothing was done.") from error
        finally:
            asking.discard(str(interaction.id))
        interaction.extras["reply"] = chosen.reply  # refusals too must answer the press
        return chosen

    @property
    def bot(self) -> Repeater:
        return self.interaction.client

    @property
    def reply(self) -> Reply:
        return Reply.to(self.interaction)

    @property
    def table(self) -> Table:
        return self.campaign.table

    @property
    def viewer(self) -> Viewer:
        return self.table.viewer(self.interaction.user.id)

    @cached_property
    def access(self) -> ChannelAccess:
        """Whatever shows stored messages must pass them through this."""
        return ChannelAccess(self.bot, self.bot.db, self.campaign, self.interaction.user)

    def view(self, rules: Rules[S]) -> S:
        self.campaign.game(rules.key)
        return self.campaign.view(rules, self.viewer)

    def typed(self, option: str) -> str:
        """During autocomplete, what another option holds so far."""
        return str(self.interaction.namespace[option]) if option in self.interaction.namespace else ""

    async def show(self, post: Post) -> None:
        await self.reply.private(post)

    async def show_board(self, post: Post) -> None:
        post.buttons.insert(0, turn_button(self.campaign.id))
        await self.show(post)

    def button(self, label: str, route: str, rest: object = "", style: Style = "secondary") -> Button:
        return Button(label, str(Address(route, self.campaign.id, str(rest))), style)

    async def open_form(self, form: Form, route: str, rest: object = "") -> None:
        await self.reply.form(form, str(Address(route, self.campaign.id, str(rest))))

    @property
    def answers(self) -> dict[str, str]:
        """What was typed into the form that has been submitted, if one has."""
        return written(self.interaction) or {}

    async def act(self, action: Action[Any], *writes: Write) -> None:
        if report := self.bot.reports.get(type(action)):
            await report(self, action)
        else:
            await self.decide(just(PlannedAction(action, writes=writes)))

    async def decide(self, choose: Chooser, then: FollowUp | None = None) -> None:
        request = Request(
            self.campaign.id,
            self.interaction.id,
            choose,
            self.viewer.id,
            self.channel,
            self.reply,
            then,
            self.reply.nickname,
        )
        if await self.bot.pipeline.act(request) and self.campaign.clock.stopped:  # play may have left the lost channel
            await self.bot.scheduler.check_channels(self.table.server)


async def campaigns_of(interaction: Interaction) -> list[Campaign]:
    return await playable(interaction.client, interaction.client.campaigns, interaction.user.id, interaction.guild_id)


def channel_and_parents(client: discord.Client, channel: Any) -> list[int]:
    """A channel, then the channel that it is a thread of, then their category."""
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    holder = client.get_channel(parent_id) if parent_id else channel
    return [each for each in (channel.id, parent_id, getattr(holder, "category_id", None)) if each]


def role_of(table: Table, channels: list[int]) -> Role | None:
    return next(filter(None, map(table.channels.get, channels)), None)
