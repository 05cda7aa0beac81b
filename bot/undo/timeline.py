"""A game's recent steps, and what its state would be without one of them.

An undo is a step like any other, and no snapshot is changed by it. So any step can be replayed on the snapshot before
its own, which shows just what it told people at the time.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from pydantic import ValidationError

from bot.campaigns import Campaign
from bot.undo.replaying import OtherDiceError, Step
from rules.core.actions import Play, S
from rules.core.errors import RuleError
from rules.core.events import Audience, Change, Event
from rules.core.game import Rules

log = logging.getLogger(__name__)


class Reason(Enum):
    """Why a step cannot stay after an undo, as the GM is told."""

    REFUSED = "it could not have been done"
    OTHER_DICE = "it would need other dice"
    OTHER_RESULT = "its result would be different"
    NOT_RECORDED = "I cannot replay it, as it is from before the bot was updated"
    NOT_REPLAYABLE = "I cannot replay it, as an erasure, an update or a change of stats has altered what it used"


@dataclass
class Outcome:
    state: Any
    taken_back: list[Step]
    """The chosen step first."""
    brought_back: list[Step]
    kept: list[Step] = field(default_factory=list)
    lost: dict[Step, Reason] = field(default_factory=dict)
    """The steps that must go with the chosen one, or that cannot come back."""
    shifted: set[Audience] = field(default_factory=set)
    """Who saw a result that stays, but whose running total is now out of date."""


@dataclass(frozen=True)
class Timeline:
    campaign: Campaign
    steps: Sequence[Step]
    """Of one document, oldest first."""

    def can_undo(self, step: Step) -> bool:
        if step.entry.undone or step.kind != "action" or step == self.steps[0]:
            return False
        out, back = self._wanted(step)
        return self._base(out + back) is not None

    def without(self, chosen: Step) -> Outcome:
        """Replay all that came after the chosen step, and leave out whatever depends on it."""
        rules = self.campaign.game(chosen.entry.document).rules
        out, back = self._wanted(chosen)
        base = self._base(out + back)
        assert base is not None
        try:
            outcome = Outcome(self.steps[base].state(rules), out, back)
        except ValidationError as error:
            raise RuleError("The state from before that is damaged. Choose an earlier action.") from error
        for earlier, step in zip(self.steps[base:], self.steps[base + 1 :], strict=False):
            if not step.is_play:
                self._replay_regardless(step, outcome)
            elif step in back or not (step.entry.undone or step in out):
                self._keep_if_possible(earlier, step, outcome)
        if not any(each.is_play for each in outcome.taken_back + outcome.brought_back):
            raise RuleError("What that undo took back no longer fits the play, so nothing would come back.")
        return outcome

    def _wanted(self, chosen: Step) -> tuple[list[Step], list[Step]]:
        """What to take back and what to bring back. For an undo, that is the reverse of what it did."""
        out = [each for each in self.steps if each.version in chosen.brought_back and not each.entry.undone]
        return [chosen, *out], [each for each in self.steps if each.version in chosen.took_back and each.entry.undone]

    def _base(self, changing: list[Step]) -> int | None:
        """Where to replay from: the index of the newest snapshot whose own history needs no change."""
        differing = {each.version for each in changing}
        for index, step in reversed(list(enumerate(self.steps))):
            if all(version > step.version for version in differing):
                return index
            differing ^= {*step.took_back, *step.brought_back}
        return None

    def _replay_regardless(self, step: Step, outcome: Outcome) -> None:
        """Posts, changes of seats and moves are outside undo, so they cannot be left out."""
        try:
            step.replay(self.campaign, outcome.state)
        except OtherDiceError as error:
            raise RuleError("That cannot be undone, since a later change of seats would need a roll.") from error
        except RuleError as error:
            raise RuleError("That cannot be undone, since a later move would put two scenes in one channel.") from error

    def _keep_if_possible(self, earlier: Step, step: Step, outcome: Outcome) -> None:
        if reason := self._replay(earlier, step, outcome):
            outcome.lost[step] = reason
            if step in outcome.brought_back:
                outcome.brought_back.remove(step)
            else:
                outcome.taken_back.append(step)
        elif step not in outcome.brought_back:
            outcome.kept.append(step)

    def _replay(self, earlier: Step, step: Step, outcome: Outcome) -> Reason | None:
        """Add a step to the outcome's state, or say why not."""
        rules = self.campaign.game(step.entry.document).rules
        if not (then := self._as_it_was(earlier, step)):
            return Reason.NOT_REPLAYABLE if step.circumstances else Reason.NOT_RECORDED
        state = _as_saved(rules, outcome.state)  # several times quicker than a deep copy
        try:
            now = step.replay(self.campaign, state)
            state = _as_saved(rules, state)
        except OtherDiceError:
            return Reason.OTHER_DICE
        except Exception as error:  # an action that only a button offers may take its situation for granted
            log.debug("%s was refused on replay: %s", step.entry.action, type(error).__name__)
            return Reason.REFUSED
        if now.dice.rolled != then.dice.rolled:  # not the journal's, which may end with free dice from a post
            return Reason.OTHER_DICE
        if len(then.events) != len(now.events) or not all(map(_mean_the_same, then.events, now.events)):
            return Reason.OTHER_RESULT
        outcome.state = state
        outcome.shifted |= {told[0] for told, retold in zip(then.events, now.events, strict=True) if told != retold}
        return None

    def _as_it_was(self, earlier: Step, step: Step) -> Play | None:
        """None unless a replay gives just the state that was saved. An erasure or new rules may prevent that."""
        rules = self.campaign.game(step.entry.document).rules
        try:
            play = step.replay(self.campaign, state := earlier.state(rules))
            return play if _as_saved(rules, state) == step.state(rules) else None
        except Exception as error:  # its options may be anything that an older release or an erasure left
            log.debug("%s cannot be replayed: %s", step.entry.action, type(error).__name__)
            return None


class FreeRolls(Timeline):
    """Rolls outside any game, and their undos. They change no state, so nothing depends on one."""

    def can_undo(self, step: Step) -> bool:
        out, back = self._wanted(step)
        return not step.entry.undone and any(each.is_play for each in out + back)

    def without(self, chosen: Step) -> Outcome:
        return Outcome(self.campaign.table.model_copy(deep=True), *self._wanted(chosen))


def _as_saved(rules: Rules[S], state: S) -> S:
    return rules.load(rules.format, state.model_dump_json())


def _mean_the_same(told: tuple[Audience, Event], retold: tuple[Audience, Event]) -> bool:
    """Only a running total may differ: it must move by as much as it did, or come to what it did."""
    match told, retold:
        case (audience, Change() as then), (other, Change() as now) if audience == other:
            same_subject = replace(then, before=now.before, after=now.after) == now
            return same_subject and (then.after == now.after or _amount(then) == _amount(now))
    return told == retold


def _amount(change: Change) -> object:
    if isinstance(change.before, int) and isinstance(change.after, int):
        return change.after - change.before
    return change.before, change.after
