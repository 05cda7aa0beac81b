"""A ping adds a person to a private thread, so nothing done there may ping everyone by default."""

import discord

from bot.actions.applying import Outcome
from bot.actions.messages import Messages
from bot.delivery.lookup import fetch_channel
from bot.delivery.reply import Reply
from rules.core.channels import Running
from rules.core.errors import RuleError
from rules.core.names import join
from rules.core.table import Table
from rules.table.game import RULES as TABLE
from rules.table.rounds.called_rolls import CallForRoll
from rules.table.rounds.game import RULES as ROUNDS
from rules.table.rounds.lineup import StartRound
from rules.table.rounds.state import Round


async def keep_private(client: discord.Client, outcome: Outcome, messages: Messages, reply: Reply | None) -> None:
    """Refuse an action whose pings would let players into a private thread that nobody chose to add them to."""
    play = outcome.play
    if play.by_the_clock or outcome.planned.action.mends:
        return
    if play.by_gm:
        await _check_called_players(client, outcome, reply)
        await _check_new_scenes(client, outcome, messages)
    if play.by_gm or not play.dice.rolled:  # a player's roll is never refused for how it came out
        await _check_other_pings(client, outcome, messages)


async def _check_called_players(client: discord.Client, outcome: Outcome, reply: Reply | None) -> None:
    """A round or a called roll must name its players."""
    action, place = outcome.planned.action, outcome.play.place
    if isinstance(action, StartRound | CallForRoll) and not action.players and place != outcome.after.table.home:
        # A command brings its channel along, even a thread that the bot cannot fetch.
        here = reply.interaction.channel if reply and reply.channel == place else None
        channel = here or await fetch_channel(client, place or 0)
        if isinstance(channel, discord.Thread) and channel.is_private():
            raise RuleError("In a private thread, name the players. To ping everyone would add them all to it.")


async def _check_new_scenes(client: discord.Client, outcome: Outcome, messages: Messages) -> None:
    """A scene cannot begin there, or move there, until its players are members."""
    after = outcome.after
    if isinstance(outcome.planned.action, StartRound):  # its players have just been named
        return
    known = {(each.id, each.channel) for each in outcome.before.running}
    for scene in after.running:
        if (scene.id, scene.channel) in known or not (thread := _private_thread(client, after.table, scene.channel)):
            continue
        if isinstance(scene, Round) and scene.takes_newcomers:
            raise RuleError("That round is for everyone. End it, and name the players of a new one in the thread.")
        if outside := await _outside(thread, after.table, _players_in(scene, messages)):
            raise RuleError(
                f"{scene.title} would ping {join(outside)}, and so add them to that private"
                " thread. Add them to it yourself, or leave them out of the scene."
            )


async def _check_other_pings(client: discord.Client, outcome: Outcome, messages: Messages) -> None:
    """What a game does outside its scenes, such as downtime or a vote, is posted wherever it was typed."""
    table, key, channel = outcome.after.table, outcome.planned.action.document, messages.channel
    if key in (TABLE.key, ROUNDS.key):  # these ping only people who were named
        return
    if channel == table.mechanics or not (thread := _private_thread(client, table, channel)):
        return
    rules = outcome.after.game(key).rules
    scenes = [*rules.running(outcome.before.state(rules)), *rules.running(outcome.after.state(rules))]
    if any(scene.channel == channel for scene in scenes):  # its players were checked when it began
        return
    if outside := await _outside(thread, table, {who for _, post in messages.public for who in post.pings}):
        raise RuleError(
            f"That would ping {join(outside)}, and so add them to this private thread."
            " Do it in another channel, or add them to the thread yourself."
        )


def _private_thread(client: discord.Client, table: Table, channel: int | None) -> discord.Thread | None:
    """Not the campaign's home, where everyone belongs."""
    guild = client.get_guild(table.server)
    thread = guild.get_thread(channel) if guild and channel and channel != table.home else None
    return thread if thread and thread.is_private() else None


def _players_in(scene: Running, messages: Messages) -> set[int]:
    campaign = messages.campaign
    found = {each.player for each in scene.entries if each.player} if isinstance(scene, Round) else set()
    found |= {who for each in campaign.prompts if each.waits and each.layout.board == scene.id for who in each.who}
    return found | {who for row, post in messages.public if row.channel_id == scene.channel for who in post.pings}


async def _outside(thread: discord.Thread, table: Table, people: set[int]) -> list[str]:
    """The names of the players among these who are not members."""
    names = []
    for player in (each for each in table.players if each in people):
        try:
            await thread.fetch_member(player)
        except discord.NotFound:
            names.append(table.called(player))
    return names
