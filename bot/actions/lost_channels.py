"""Channels where the bot can no longer post. Play there is refused, and the deadline clock stops."""

from bot.actions.applying import Outcome, PlannedAction
from bot.actions.messages import Messages
from bot.campaigns import Campaign
from bot.delivery.permissions import DELETED, PostingPermissions
from bot.time import now
from rules.core.errors import RuleError
from rules.table.awaited_posts import DropReplies
from rules.table.channels import RestartClock, StopClock
from rules.table.deadline_clock import Timer
from rules.table.game import RULES as TABLE
from rules.table.rounds.called_rolls import DropRollReplies
from rules.table.rounds.game import RULES as ROUNDS


def channels_in_use(campaign: Campaign) -> list[int]:
    """The channels that play cannot go on without."""
    table = campaign.table
    scenes = (each.channel for each in campaign.running)
    waits = (wait.place for each in campaign.prompts if each.waits and (wait := campaign.clock.wait(each)))
    found = [table.home, table.mechanics, *scenes, *(call.channel for call in table.calls), *waits]
    return list(dict.fromkeys(filter(None, found)))


async def lost_channels(permissions: PostingPermissions, campaign: Campaign) -> dict[int, str]:
    server, channels = campaign.table.server, channels_in_use(campaign)
    return {each: problem for each in channels if (problem := await permissions.problem(server, each))}


async def stop_or_restart(permissions: PostingPermissions, campaign: Campaign) -> PlannedAction | None:
    """The clock runs only while the bot can post in all the channels in use. Ask again after each action."""
    found = await lost_channels(permissions, campaign) if campaign.version else {}
    for channel in (each for each, problem in found.items() if problem == DELETED):
        if any(call.channel == channel and not call.person for call in campaign.table.calls):
            return PlannedAction(DropReplies(channel=channel))
        if any(call.channel == channel and not call.owed for call in campaign.state(ROUNDS).calls):
            return PlannedAction(DropRollReplies(channel=channel))
    if found and not campaign.clock.stopped:
        return PlannedAction(StopClock(problems=found), timers=[Timer(now(), "stop")])
    if campaign.clock.stopped and not found:
        return PlannedAction(RestartClock(), timers=[Timer(now(), "restart")])
    return None


async def require_seen(permissions: PostingPermissions, outcome: Outcome, messages: Messages) -> None:
    """Refuse play whose result cannot be posted. Seats, safety tools and corrections must always work."""
    action = outcome.planned.action
    unsent = [(row.channel_id, post) for row, post in messages.public if row.channel_id and row.status == "owed"]
    free_dice = outcome.play.dice.rolled and outcome.after.changed == TABLE.key
    if action.mends or not (action.document != TABLE.key or free_dice or any(post.speaker for _, post in unsent)):
        return
    for channel in dict.fromkeys(channel for channel, _ in unsent):
        if problem := await permissions.problem(outcome.after.table.server, channel):
            raise RuleError(
                f"Nobody would see that, because I cannot post in the channel where it goes. {problem}"
                " A GM can take play elsewhere with /campaign move."
            )
