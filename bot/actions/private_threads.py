"""A ping adds a person to a private thread, so nothing done there may ping everyone by default."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.access.members import has_left
from bot.actions.applying import Outcome
from bot.actions.messages import Messages
from bot.campaigns import Campaign
from bot.delivery.errors import UNDELIVERED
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


async def keep_private(client: discord.Client, outcome: Outcome, messages: Messages, reply: Reply | None) -> list[int]:
    """Give the players whom the result must not ping, as that would let them into a private thread.

    What is being begun there is refused instead, since they could take no part in it.
    """
    play, action = outcome.play, outcome.planned.action
    may_refuse = not (play.by_the_clock or action.mends)
    if may_refuse and play.by_gm:
        with _refusing_if_unanswered():
            await _check_called_players(client, outcome, reply)
            await _check_new_scenes(client, outcome, messages)
    table, thread = outcome.after.table, _private_thread(client, outcome.after.table, messages.channel)
    # The table's own actions and its rounds ping only people who were named.
    if not thread or thread.id == table.mechanics or action.document in (TABLE.key, ROUNDS.key):
        return []
    pinged = {who for _, post in messages.public for who in post.pings} - _players_of_scenes(outcome, thread.id)
    if may_refuse and _begins_here(outcome, thread.id):
        with _refusing_if_unanswered():
            if outside := await _outside(client, thread, table, pinged):
                raise RuleError(
                    f"That would ping {join(map(table.called, outside))}, and so add them to this private thread."
                    " Do it in another channel, or add them to the thread yourself."
                )
        return []
    try:
        return await _outside(client, thread, table, pinged)
    except UNDELIVERED:  # any of them may be outside
        return [player for player in table.players if player in pinged]


def _begins_here(outcome: Outcome, thread: int) -> bool:
    """Whether it is there only because it was typed there. With dice it must stand, or a refusal would be a reroll."""
    play = outcome.play
    has_own_channel = play.place and not outcome.planned.post  # a post gives its channel to any turn in it
    return play.channel == thread and not has_own_channel and not play.dice.rolled


@contextmanager
def _refusing_if_unanswered() -> Iterator[None]:
    try:
        yield
    except UNDELIVERED as error:
        raise RuleError("I could not ask Discord who is in that thread, so nothing was done. Try again.") from error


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
        if outside := await _outside(client, thread, after.table, _players_in(scene, messages)):
            raise RuleError(
                f"{scene.title} would ping {join(map(after.table.called, outside))}, and so add them to that private"
                " thread. Add them to it yourself, or leave them out of the scene."
            )


def _players_of_scenes(outcome: Outcome, thread: int) -> set[int]:
    """Those who take turns in a scene there. They were checked when it began, or a GM has since named them."""
    campaigns = outcome.before, outcome.after
    scenes = [scene for campaign in campaigns for scene in campaign.running if scene.channel == thread]
    return {who for campaign in campaigns for scene in scenes for who in _awaited_in(campaign, scene)}


def _awaited_in(campaign: Campaign, scene: Running) -> set[int]:
    return {who for each in campaign.prompts if each.waits and each.layout.board == scene.id for who in each.who}


def _private_thread(client: discord.Client, table: Table, channel: int | None) -> discord.Thread | None:
    """Not the campaign's home, where everyone belongs."""
    guild = client.get_guild(table.server)
    thread = guild.get_thread(channel) if guild and channel and channel != table.home else None
    return thread if thread and thread.is_private() else None


def _players_in(scene: Running, messages: Messages) -> set[int]:
    found = {each.player for each in scene.entries if each.player} if isinstance(scene, Round) else set()
    found |= _awaited_in(messages.campaign, scene)
    return found | {who for row, post in messages.public if row.channel_id == scene.channel for who in post.pings}


async def _outside(client: discord.Client, thread: discord.Thread, table: Table, people: set[int]) -> list[int]:
    """The players among these whom a ping would add. It cannot add someone who has left the server."""
    found = []
    for player in (each for each in table.players if each in people):
        try:
            await thread.fetch_member(player)
        except discord.NotFound:
            if not await has_left(client, table.server, player):
                found.append(player)
    return found
