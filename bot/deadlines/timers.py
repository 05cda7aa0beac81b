"""The action that a campaign's clock takes when its timers fall due."""

from functools import partial

from bot.actions.applying import PlannedAction
from bot.campaigns import Campaign
from bot.time import now
from rules.core.actions import Action
from rules.core.decisions import Decision, walk
from rules.table.deadline_clock import OUTAGE, Timer, reprieve
from rules.table.pace import FallIdle, Overdue, Remind

_HEADINGS = {
    "stuck": "I could not play this by myself",
    "nudge": "Still waiting",
    "warn": "A deadline is near",
    "reprieve": "I was offline, so there is more time",
}


def due_action(campaign: Campaign, moment: int) -> PlannedAction | None:
    due = [timer for timer in campaign.clock.timers(campaign.table, campaign.prompts) if timer.at <= moment]
    # Deadlines that passed while the bot was offline are put back.
    missed = [timer.decision for timer in due if timer.decision and timer.kind == "late" and moment - timer.at > OUTAGE]
    if missed:
        later = partial(reprieve, campaign.table, now=moment, stagger=campaign.id >> 22)
        due = [Timer(later(decision), "reprieve", decision) for decision in missed]
    match due:
        case []:
            return None
        case [Timer(decision=None) as timer, *_]:
            return PlannedAction(FallIdle(), timers=[timer])
        case [Timer(kind="round", decision=Decision() as decision) as timer, *_]:
            action = walk(decision, []).next
            assert isinstance(action, Action)
            return PlannedAction(action, decision.who[0], [timer])
        case [Timer(kind="late" | "away" | "follow-up", decision=Decision() as decision) as timer, *_]:
            assert decision.default
            return PlannedAction(decision.default(), decision.who[0], [timer])
    return _reminder(campaign, due)


async def giving_up(campaign: Campaign) -> PlannedAction | None:
    """The rules have refused what was due, so a person is asked to take it."""
    planned = due_action(campaign, now())
    return planned and _reminder(campaign, [timer._replace(kind="stuck") for timer in planned.timers])


def _reminder(campaign: Campaign, due: list[Timer]) -> PlannedAction:
    """All those of one kind and place go together, as one ping."""
    clock, table = campaign.clock, campaign.table
    found = [
        (timer, timer.decision, wait.place) for timer in due if timer.decision and (wait := clock.wait(timer.decision))
    ]
    first, _, place = found[0]
    alike = [(timer, decision) for timer, decision, where in found if (timer.kind, where) == (first.kind, place)]
    overdue = [
        Overdue(
            decision.waits_on(table),
            decision.waits or decision.label,
            {"reprieve": timer.at, "stuck": None}.get(timer.kind, clock.deadline(table, decision)),
            decision.audience.table,
        )
        for timer, decision in alike
    ]
    return PlannedAction(
        Remind(heading=_HEADINGS[first.kind], overdue=overdue, place=place), timers=[timer for timer, _ in alike]
    )
