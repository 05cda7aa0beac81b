"""A ping adds a person to a private thread, so nothing done there may ping everyone by default."""

import discord

from bot.actions.applying import Outcome
from bot.actions.messages import Messages
from bot.delivery.lookup import fetch_channel
from bot.delivery.reply import Reply
from rules.core.channels import Running
from rules.core.errors import RuleError
from rules.core.names import join
from rules.table.rounds.called_rolls import CallForRoll
from rules.table.rounds.lineup import StartRound
from rules.table.rounds.state import Round


async def require_named_players(client: discord.Client, outcome: Outcome, reply: Reply | None) -> None:
    """Refuse a round or a called roll for everyone in a private thread, unless that is the campaign's home."""
    action, place = outcome.planned.action, outcome.play.place
    if isinstance(action, StartRound | CallForRoll) and not action.players and place != outcome.after.table.home:
        # A command brings its channel along, even a thread that the bot cannot fetch.
        here = reply.interaction.channel if reply and reply.channel == place else None
        channel = here or await fetch_channel(client, place or 0)
        if isinstance(channel, discord.Thread) and channel.is_private():
            raise RuleError("In a private thread, name the players. To ping everyone would add them all to it.")


async def require_members(client: discord.Client, outcome: Outcome, messages: Messages) -> None:
    """Refuse to begin a scene in a private thread, or to move one there, if its pings would let others in."""
    action, after = outcome.planned.action, outcome.after
    if isinstance(action, StartRound) or action.mends:  # a round's players have just been named
        return
    known = {(each.id, each.channel) for each in outcome.before.running}
    for scene in after.running:
        if (scene.id, scene.channel) in known or not scene.channel or scene.channel == after.table.home:
            continue
        thread = client.get_channel(scene.channel)
        if not (isinstance(thread, discord.Thread) and thread.is_private()):
            continue
        if isinstance(scene, Round) and scene.takes_newcomers:
            raise RuleError("That round is for everyone. End it, and name the players of a new one in the thread.")
        if outside := [each for each in _players_in(scene, messages) if not await _is_member(thread, each)]:
            raise RuleError(
                f"{scene.title} would ping {join(map(after.table.called, outside))}, and so add them to that private"
                " thread. Add them to it yourself, or leave them out of the scene."
            )


def _players_in(scene: Running, messages: Messages) -> list[int]:
    campaign = messages.campaign
    found = {each.player for each in scene.entries} if isinstance(scene, Round) else set()
    found |= {who for each in campaign.prompts if each.waits and each.layout.board == scene.id for who in each.who}
    found |= {who for row, post in messages.public if row.channel_id == scene.channel for who in post.pings}
    return [each for each in campaign.table.players if each in found]


async def _is_member(thread: discord.Thread, person: int) -> bool:
    try:
        await thread.fetch_member(person)
    except discord.NotFound:
        return False
    return True
