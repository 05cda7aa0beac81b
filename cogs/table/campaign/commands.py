"""/campaign: beginning one, its seats, its channels and its settings."""

from typing import Literal

import discord
from discord import app_commands

from bot.client import Interaction, Repeater, invite_link
from bot.delivery.permissions import NOT_IN_SERVER
from bot.delivery.reply import Reply
from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.interactions.slash import slash
from bot.memory.transcript.writing import WITH_SECRETS, Format, transcript
from bot.posts import voices
from bot.ui.post import Post
from bot.ui.text import bold, escape
from cogs.table.gm import commands as gm
from cogs.table.notes.recap import recap
from db import campaigns
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.fields import Field
from rules.core.names import fold, pick
from rules.core.table import NO_GAME
from rules.core.time import duration
from rules.table import pace, seats
from rules.table.channels import SetChannel
from rules.table.toolkits import SetToolkit

group = app_commands.Group(
    name="campaign",
    description="Set up and run a campaign",
    guild_only=True,
    allowed_contexts=app_commands.AppCommandContext(guild=True),
)

MOST_IN_A_SERVER = 200
MOST_RUN_BY_ONE = 50
HOLDS_CHANNELS = (discord.ChannelType.category, discord.ChannelType.forum, discord.ChannelType.media)


def offer_games(bot: Repeater) -> None:
    titles = {key: game.rules.title for key, game in bot.games.items() if game.characters and key != NO_GAME}
    titles[NO_GAME] = "None of these: any other game"
    app_commands.choices(game=[app_commands.Choice(name=title, value=key) for key, title in titles.items()])(create)
    kits = [app_commands.Choice(name=g.rules.title, value=key) for key, g in bot.games.items() if g.toolkit]
    app_commands.choices(name=kits)(toolkit)


async def claim(interaction: Interaction, channel: object, permissions: discord.Permissions, *, by: int = 0) -> None:
    """Refuse a channel that is not this person's to give, or that another campaign has."""
    if not permissions.manage_channels and getattr(channel, "owner_id", None) != interaction.user.id:
        raise RuleError("You need Manage Channels there, or to own the thread. You can open a thread and play in it.")
    known = interaction.client.campaigns
    if (taken := await known.find([getattr(channel, "id", 0)])) and taken != by:
        raise RuleError(f"That channel already belongs to {(await known.get(taken)).table.name}.")


async def require_rights(interaction: Interaction, channel: int) -> None:
    """Commands arrive even from channels that the bot cannot read, and from servers that it is not in."""
    problem = await interaction.client.sender.permissions.problem(interaction.guild_id or 0, channel)
    if problem == NOT_IN_SERVER:
        link = invite_link(interaction.client)
        raise RuleError(f"This server has my commands but not me. Someone with Manage Server can add me: {link}")
    if problem:
        raise RuleError(f"I cannot post in that channel. {problem}")


async def begin(interaction: Interaction) -> CommandContext:
    """The context of the campaign that is about to be in this channel."""
    Reply.to(interaction)
    await claim(interaction, interaction.channel, interaction.permissions)
    await require_rights(interaction, interaction.channel_id or 0)
    bot, person = interaction.client, interaction.user.id
    if len(await campaigns.in_server(bot.db, interaction.guild_id or 0)) >= MOST_IN_A_SERVER:
        raise RuleError(f"A server holds {MOST_IN_A_SERVER} campaigns at most. /campaign delete makes room.")
    if sum(each.table.gms[0] == person for each in await bot.campaigns.of(person)) >= MOST_RUN_BY_ONE:
        raise RuleError(f"One person can run {MOST_RUN_BY_ONE} campaigns at most. /campaign delete makes room.")
    return await CommandContext.to(interaction, interaction.id, "anyone")


@group.command(description="Begin a campaign in this channel and its threads, with you as GM")
@options(name="What the campaign is called", game="The game that it plays")
async def create(interaction: Interaction, name: str, game: str) -> None:
    ctx = await begin(interaction)
    await ctx.act(
        seats.Create(
            name=name,
            plays=game,
            server=interaction.guild_id,
            home=interaction.channel_id,
            called=interaction.user.display_name,
            voices=not voices.lacking(interaction.client, interaction.app_permissions),
        )
    )


def seatable(user: discord.User) -> int:
    if user.bot:
        raise RuleError("A bot cannot take a seat.")
    return user.id


@command(group, "invite", "GM: give seats to one person or several", seat="gm")
@options(player="Who", **{f"player{number}": "Someone else" for number in range(2, 7)})
async def invite(
    ctx: CommandContext,
    player: discord.User,
    player2: discord.User | None = None,
    player3: discord.User | None = None,
    player4: discord.User | None = None,
    player5: discord.User | None = None,
    player6: discord.User | None = None,
) -> None:
    others = [each for each in (player2, player3, player4, player5, player6) if each]
    action = seats.Invite(
        person=seatable(player),
        called=player.display_name,
        others=[seatable(each) for each in others],
        others_called=[each.display_name for each in others],
    )
    await ctx.act(action)


@command(group, "join", "Ask the GMs for a seat", seat="anyone")
async def join(ctx: CommandContext) -> None:
    await ctx.act(seats.Join(called=ctx.interaction.user.display_name))


slash(group, "leave", seats.Leave, "Give up your seat. Your characters wait for you")
slash(group, "kick", seats.Kick, "GM: take someone's seat away")


@command(group, "gm", "GM: make someone a co-GM, who will see every secret", seat="gm")
@options(player="Who", remove="Make them a player again instead")
async def promote(ctx: CommandContext, player: discord.User, remove: bool = False) -> None:
    person = seatable(player)
    await ctx.act(seats.Demote(person=person) if remove else seats.Promote(person=person, called=player.display_name))


@command(group, "channel", "GM: give a channel, forum or category a role in this campaign", seat="gm")
@options(channel="Which", role="What it is for")
async def channel(
    ctx: CommandContext,
    channel: app_commands.AppCommandChannel | app_commands.AppCommandThread,
    role: Literal["story", "mechanics", "out-of-character", "none"],
) -> None:
    if role != "none":
        await claim(ctx.interaction, channel, channel.permissions, by=ctx.campaign.id)
        await require_rights(ctx.interaction, channel.id)
    kept = None if role == "none" else role
    await ctx.act(SetChannel(channel=channel.id, role=kept, holds_posts=channel.type not in HOLDS_CHANNELS))


@command(group, "toolkit", "GM: switch a toolkit on or off", seat="gm")
@options(name="Which", on="False to switch it off; it keeps what it has")
async def toolkit(ctx: CommandContext, name: str, on: bool = True) -> None:
    await ctx.act(SetToolkit(key=name, title=ctx.bot.games[name].rules.title, on=on))


def _settings(ctx: CommandContext) -> dict[str, tuple[str, Field]]:
    """By their short names."""
    return {
        name.removeprefix("settings.").removeprefix("house."): (name, field)
        for name, (_, field) in ctx.campaign.fields(ctx.channel).items()
        if name.startswith(("settings.", "house.")) and field.audience.includes(ctx.viewer)
    }


def _chosen(ctx: CommandContext, typed: str) -> tuple[str, Field]:
    return pick(typed, _settings(ctx), "a setting")


@command(group, "settings", "See the settings and house rules. A GM can change one")
@options(
    setting=Named("Which to change", lambda ctx: (Option(n, n, f.about) for n, (_, f) in _settings(ctx).items())),
    value=Named("Its new value", lambda ctx: gm.values(_chosen(ctx, ctx.typed("setting"))[1])),
)
async def settings(ctx: CommandContext, setting: str | None = None, value: str | None = None) -> None:
    if setting and value:
        await gm.correct(ctx, _chosen(ctx, setting)[0], value)
    elif value:
        raise RuleError("Say which setting that value is for.")
    else:
        lines = [f"{bold(f'{name}: {f.text}')}\n{escape(f.about)}" for name, (_, f) in _settings(ctx).items()]
        footer = "To change one, use this command with a setting and a value." if ctx.viewer.gm else ""
        await ctx.show(Post(title="Settings and house rules", text="\n".join(lines), footer=footer))


@command(group, "deadline", "GM: set how long each turn may take", seat="gm")
@options(after="Such as 48h or 2 days, or off")
async def deadline(ctx: CommandContext, after: str) -> None:
    await ctx.act(pace.SetDeadline(seconds=None if fold(after) == "off" else duration(after)))


slash(group, "pause", pace.Pause, "GM: stop all deadlines and reminders")


@command(group, "resume", "GM: go on after a pause or an X-card", seat="gm")
async def resume(ctx: CommandContext) -> None:
    if not (ctx.table.paused or ctx.campaign.clock.idle):
        raise RuleError(f"{ctx.table.name} is not paused.")
    await ctx.act(pace.Resume())


@command(group, "transcript", "Get the whole campaign as a book, as the table saw it")
@options(format_="HTML if not given", secrets="Add what you were told in private, and label the file so")
async def transcript_(ctx: CommandContext, format_: Format = "html", secrets: bool = False) -> None:
    file = transcript(ctx, format_, secrets=secrets)
    await ctx.reply.download(Post(content=WITH_SECRETS if secrets else "Here is the transcript."), file)


group.add_command(recap)
