"""Working out all that an action changes and tells, before anything is saved or sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.campaigns import Campaign
from bot.mail import Mail, address
from db.database import Write
from rules.core.actions import Action, Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, Speech
from rules.core.undo import Undo
from rules.table.clock import MISSES_BEFORE_AWAY, Chore, Clock
from rules.table.game import RULES as TABLE
from rules.table.pace import offer_away

_WHY = {
    "late": "The deadline passed, so this was played for {}.",
    "follow-up": "This too was played for {}.",
    "away": "{} is away, so this was played for them.",
    "round": "This round ran automatically.",
}


@dataclass(frozen=True)
class Move:
    """An action, and how it came to be taken."""

    action: Action[Any]
    on_behalf: int | None = None
    """Whom a GM or the clock takes it for."""
    chores: Sequence[Chore] = ()
    """What the clock is doing by it."""
    writes: Sequence[Write] = ()
    """Saved together with it."""
    upon: Campaign | None = None
    """A campaign from elsewhere to take it in, whose rows are among `writes`."""


def apply(before: Campaign, action: Action[Any], play: Play) -> list[tuple[str, Campaign]]:
    """The campaign after each document that the action changes."""
    rules = before.game(action.document).rules
    if before.table.paused == "x-card" and rules is not TABLE and not action.mends:
        raise RuleError("Play is paused for an X-card, until a GM uses /campaign resume.")
    versions = []
    if rules is not TABLE and rules.key not in before.documents:
        versions.append((rules.key, before := before.with_state(rules, rules.state())))  # for undo to return to
    state = rules.state() if isinstance(action, Undo) else before.copy(rules)
    rules.perform(state, action, play)
    versions.append((rules.key, after := before.with_state(rules, state)))
    if rules is TABLE and (after.table.present, after.table.people) != (before.table.present, before.table.people):
        # A change of seats can change whom a game is waiting for.
        play.table = after.table
        for game in after.games.values():
            if game.rules.settle and game.rules.key in after.documents:
                game.rules.settle(state := after.copy(game.rules), play)
                if state != after.state(game.rules):
                    versions.append((game.rules.key, after := after.with_state(game.rules, state)))
    return versions


def conclude(
    before: Campaign, after: Campaign, move: Move, play: Play, person: int | None, now: int, here: int | None
) -> Mail:
    """Move the clock on and address the mail. `person` is whoever is really there, if anyone may know."""
    clock = after.clock = Clock.model_validate(before.clock.model_dump())  # quicker than a deep copy
    public = any(audience.table for audience, _ in play.events)
    if (after.table.deadline, after.table.paused) != (before.table.deadline, before.table.paused):
        clock.restart(now)
    if person in after.table.people and person is not None:
        clock.seen[person] = after.version
        if public:
            clock.stir(person, now)
    if public and (person in after.table.people or move.action.document != TABLE.key):
        clock.gm_posted = person in after.table.gms and isinstance(play.events[0][1], Speech)
    _mark(clock, move, play, person)
    begun = clock.track(after.decisions, now)
    missed = any(c.kind in ("late", "follow-up") and c.decision and not c.decision.lapses for c in move.chores)
    for decision, wait in begun:
        wait.undone = isinstance(move.action, Undo)
        wait.forfeit = list(decision.who) == [play.actor] and missed
    mail = address(play, before, after, here=here, present=person)
    for decision, wait in begun:
        wait.place = mail.public[-1][0].channel_id if mail.public and decision.audience.table else None
    return mail


def _mark(clock: Clock, move: Move, play: Play, person: int | None) -> None:
    """Say who really took the action, and record what the clock has done."""
    name, audience = play.table.called(play.actor), next((to for to, _ in play.events), RECEIPT)
    if move.on_behalf and person:
        play.note(f"{play.table.called(person)}, a GM, did this for {name}.", to=audience)
    for chore in move.chores:
        if chore.kind in _WHY and play.events and not (chore.decision and chore.decision.firm):
            play.note(_WHY[chore.kind].format(name), to=audience)
        if clock.done(chore, play.actor) == MISSES_BEFORE_AWAY:
            offer_away(play.actor, play)
