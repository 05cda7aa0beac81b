"""The recent actions that a GM can take back, and planning an undo."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from bot.actions.applying import PlannedAction
from bot.campaigns import Campaign
from bot.ui.markdown import without_spoilers
from bot.ui.post import Post, post_of
from bot.ui.text import plain
from bot.undo.replaying import Step
from bot.undo.timeline import FreeRolls, Outcome, Timeline
from db import history, journal
from db.database import Database
from db.history import HistoryRow
from rules.core.decisions import mark
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, TABLE, Audience, Change, Event, Headline, Note, only
from rules.core.fields import Correct, in_words
from rules.core.game import Rules
from rules.core.undo import Undo
from rules.table.free_dice import FreeRoll
from rules.table.game import RULES as TABLE_RULES
from rules.table.posts import Overhear, RollBrackets, Speak

FREE_ROLLS = [each.__name__ for each in (FreeRoll, Overhear, RollBrackets, Speak)]
FREE_ROLL_REACH = 100  # journal entries


@dataclass(frozen=True)
class Recent:
    """The kept steps of every game that a campaign plays, and its free rolls. Not seats, speech or safety tools."""

    campaign: Campaign
    steps: list[Step]
    messages: dict[int, list[HistoryRow]]
    """By version."""

    @classmethod
    async def of(cls, db: Database, campaign: Campaign) -> Self:
        snapshots = await journal.snapshots(db, campaign.id)
        kept = [each for each in snapshots if each.document != TABLE_RULES.key or each.action == Undo.__name__]
        rolls = await journal.rolls(db, campaign.id, FREE_ROLLS, campaign.version - FREE_ROLL_REACH)
        steps = [Step(each) for each in sorted(kept + rolls) if each.document in campaign.games]
        messages: dict[int, list[HistoryRow]] = {step.version: [] for step in steps}
        for row in await history.of_actions(db, campaign.id, list(messages)):
            messages[row.version].append(row)
        return cls(campaign, steps, messages)

    @cached_property
    def undoable(self) -> list[Step]:
        """Newest first."""
        return [step for step in reversed(self.steps) if self._timeline(step).can_undo(step)]

    def without(self, step: Step) -> Outcome:
        return self._timeline(step).without(step)

    def _timeline(self, step: Step) -> Timeline:
        kind = FreeRolls if step.entry.document == TABLE_RULES.key else Timeline
        return kind(self.campaign, [each for each in self.steps if each.entry.document == step.entry.document])

    def result(self, step: Step, person: int | None = None) -> HistoryRow | None:
        """What this person was told of it in private. With no person, what the table was told."""
        return next((each for each in self.results(step) if each.person_id == person), None)

    def results(self, step: Step) -> list[HistoryRow]:
        """A post that came with an action is part of the story, and stands."""
        posts = ((row, post_of(row)) for row in self.messages[step.version])
        return [row for row, post in posts if (post.gist or post.sections or post.buttons) and not post.fleeting]

    def place(self, step: Step) -> int | None:
        """Where its scene is now."""
        row = self.result(step)
        place = (step.circumstances and step.circumstances.place) or (row and row.channel_id)
        for later in self._timeline(step).steps:
            move = later.circumstances and later.circumstances.move
            if move and later.version > step.version and place == move.source:
                place = move.target
        return place

    def new_numbers(self, outcome: Outcome) -> list[tuple[Audience, Change]]:
        """The fields that would hold another number, each for whoever may see it both now and then."""
        chosen = outcome.taken_back[0]
        rules: Rules[Any] = self.campaign.game(chosen.entry.document).rules
        place, now = self._announced_in(outcome) or self.place(chosen), {}
        with suppress(RuleError):  # the present state may be damaged, which may be why the GM is undoing
            now = dict(rules.fields(self.campaign.state(rules), place))
        found = []
        for name, then in rules.fields(outcome.state, place).items():
            if (field := now.get(name)) and field.audience == then.audience and field.text != then.text:
                same_owner = getattr(field.owner, "id", None) == getattr(then.owner, "id", None)
                if same_owner and all(each.text.removeprefix("-")[:1].isdecimal() for each in (field, then)):
                    found.append((field.audience, Change(*in_words(name), field.text, then.text)))
        return found

    def plan(self, gm: int, outcome: Outcome) -> PlannedAction:
        """The GM always gets a receipt. Otherwise a public reply would show that the undo touched no secret."""
        chosen = outcome.taken_back[0]
        undo = Undo(
            of=chosen.entry.document,
            state=outcome.state,
            events=[
                *self._news(gm, outcome),
                (RECEIPT, Note(("The undo is undone." if chosen.is_undo else "Undone.",))),
            ],
            took_back=[each.version for each in outcome.taken_back],
            brought_back=[each.version for each in outcome.brought_back],
            place=self._announced_in(outcome),
            was_automatic=any(each.by_the_clock for each in outcome.taken_back),
        )
        writes = [
            journal.set_undone(self.campaign.id, undo.took_back, to=True),
            journal.set_undone(self.campaign.id, undo.brought_back, to=False),
        ]
        edits = [*self._marked(outcome.taken_back, undone=True), *self._marked(outcome.brought_back, undone=False)]
        return PlannedAction(undo, writes=writes, edits=edits)

    def _marked(self, steps: list[Step], *, undone: bool) -> Iterator[tuple[HistoryRow, Post]]:
        for row in (row for step in steps for row in self.results(step)):
            yield row, post_of(row).model_copy(update={"undone": undone})

    def _announced_in(self, outcome: Outcome) -> int | None:
        public = (step for step in (*outcome.taken_back, *outcome.brought_back) if self.result(step))
        return next(map(self.place, public), None)

    def _news(self, gm: int, outcome: Outcome) -> Iterator[tuple[Audience, Event]]:
        """Each person hears only of what they saw, and not of which action was chosen or why another went with it."""
        place, told = self._announced_in(outcome), False
        for steps, heading, private in (
            (outcome.taken_back, "A GM undoes this", "A GM has undone this"),
            (outcome.brought_back, "A GM brings this back", "A GM has brought this back"),
        ):
            played = [step for step in steps if step.is_play]
            # A result from another channel may have other readers. It is marked where it is.
            if gists := [
                gist(step, row) for step in played if (row := self.result(step)) and self.place(step) == place
            ]:
                told = True
                yield TABLE, Headline(heading, "mixed")
                yield from ((TABLE, Note((each,))) for each in gists)
            for step in played:
                for person, saw in self._seen_in_private(gm, step).items():
                    yield only(person, gms=False), Note((f"{private}: {saw}",))
        yield from ((to, change) for to, change in self.new_numbers(outcome) if told or not to.table)
        if told and TABLE in outcome.shifted:
            yield TABLE, Note(("Later results stand, but their running totals are from before this.",))

    def _seen_in_private(self, gm: int, step: Step) -> dict[int, str]:
        people = dict.fromkeys(row.person_id for row in self.messages[step.version] if row.person_id)
        saw = {person: gist(step, row) for person in people if (row := self.result(step, person))}
        if not self.result(step) and step.entry.actor_id not in (0, gm):
            saw.setdefault(step.entry.actor_id, "something that you did in private")
        return {person: each for person, each in saw.items() if person in self.campaign.table.people}


def gist(step: Step, row: HistoryRow) -> str:
    """In plain text, with nobody's prose. Every correction has the same title, so its first line says which it was."""
    post = post_of(row)
    lines = [each for each in post.text.splitlines() if each and not each.startswith(">")]
    first, *_ = filter(None, ["" if step.entry.action == Correct.__name__ else post.title, *lines, "A result"])
    return plain(without_spoilers(first))


def mark_of(steps: Iterable[Step]) -> str:
    """Names steps in a button. A version would show how many secret actions there have been."""
    return mark(repr([(step.version, step.entry.at, step.circumstances and step.circumstances.id) for step in steps]))
