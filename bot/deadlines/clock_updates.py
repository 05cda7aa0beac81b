"""What an action does to its campaign's deadline clock."""

from bot.actions.applying import Outcome
from bot.campaigns import Campaign
from rules.core.decisions import Decision
from rules.core.undo import Undo
from rules.table.channels import Move
from rules.table.deadline_clock import MISSES_BEFORE_AWAY, Wait
from rules.table.erasure import Erase
from rules.table.game import RULES as TABLE
from rules.table.pace import offer_away

_WHY = {
    "late": "Time ran out, so this was played for {}.",
    "follow-up": "This too was played for {}.",
    "away": "{} is away, so this was played for them.",
    "round": "This round ran automatically.",
}


def update_clock(outcome: Outcome) -> list[tuple[Decision, Wait]]:
    """Give the new version its clock, and return what has begun to wait."""
    before, after, play, action = outcome.before, outcome.after, outcome.play, outcome.planned.action
    clock = after.clock = before.copy_clock()
    if (after.table.deadline, after.table.paused) != (before.table.deadline, before.table.paused):
        clock.restart(outcome.now)
    if isinstance(action, Move):
        _move_waits(after, action)
    if isinstance(action, Erase):
        clock.forget(action.person)
    if after.table.away != before.table.away:
        for wait in clock.waits.values():
            wait.undone = False
    _record_activity(outcome)
    _record_timers(outcome)
    begun = clock.track(after.prompts, outcome.now)
    for player in play.taken_over_by:
        clock.restart_for(player, after.prompts, outcome.now)
    overdue = (timer.decision for timer in outcome.planned.timers if timer.kind in ("late", "follow-up"))
    missed = any(decision and not decision.timing.lapses for decision in overdue)
    for decision, wait in begun:
        wait.undone = isinstance(action, Undo) and action.was_automatic
        wait.forfeit = missed and decision.timing.follows and play.actor in decision.who
        wait.stage = after.table.story(play.place or play.channel) if decision.timing.automatic else None
    return begun


def remind_in(channel: int | None, begun: list[tuple[Decision, Wait]]) -> None:
    """Reminders of a public decision go to the channel that was told of it."""
    for decision, wait in begun:
        wait.place = channel if decision.audience.table else None


def _move_waits(campaign: Campaign, move: Move) -> None:
    """Reminders follow what has moved."""
    for decision in campaign.prompts:
        if (wait := campaign.clock.wait(decision)) and move.scene in (None, decision.layout.board):
            wait.place = move.target if wait.place == move.source else wait.place
            wait.stage = move.target if wait.stage == move.source else wait.stage


def _record_activity(outcome: Outcome) -> None:
    """Only public actions count, so that a secret moves no visible clock."""
    campaign, play, person = outcome.after, outcome.play, outcome.person
    if person is None or person not in campaign.table.people or not play.is_public:
        return
    campaign.clock.record_activity(person, outcome.now)
    if play.posted_in or outcome.planned.action.document != TABLE.key:  # so /catchup still covers time spent away
        campaign.clock.seen[person] = campaign.version
    if play.posted_in and play.by_gm:
        campaign.clock.narrate(campaign.prompts, play.posted_in)


def _record_timers(outcome: Outcome) -> None:
    """Mark the timers as done, and say why the clock acted."""
    play = outcome.play
    for timer in outcome.planned.timers:
        if timer.kind in _WHY and play.events and not (timer.decision and timer.decision.timing.firm):
            play.note(_WHY[timer.kind].format(play.table.called(play.actor)), to=play.widest_audience)
        if outcome.after.clock.done(timer, play.actor) == MISSES_BEFORE_AWAY:
            offer_away(play.actor, play)
