"""A campaign with no Discord and no database: the real rules, views and mail, at full speed.

Every action is held to the guarantees that all games share, so every test that uses it checks them too.
"""

import random
from collections import deque
from functools import lru_cache

from bot.actions.applying import Outcome, PlannedAction, apply
from bot.actions.messages import address
from bot.campaigns import Campaign
from bot.deadlines.clock_updates import remind_in, update_clock
from bot.deadlines.timers import due_action
from bot.game import Game
from bot.ui.boards import board_pages
from bot.ui.text import unescape
from rules.core.actions import Action, Play
from rules.core.decisions import FORM_PARTS, MOST_STEPS, Ask, Choice, Form, mark, walk
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.fields import Correct
from rules.core.forms import NUMBER_LENGTH
from rules.core.table import NO_GAME
from rules.core.time import DAY, HOUR
from rules.table import seats
from rules.table.game import RULES as TABLE
from rules.table.pace import SetAway, SetDeadline
from rules.table.toolkits import SetToolkit
from tests.support.guidance import check_turns, check_wording, check_words
from tests.support.limits import check_post

GM, ANA, BEN, CAL = 1, 2, 3, 4
HOME = 100
START = 1_800_000_000
MOST_TIMERS = 100


def changes_the_cast(decision):
    return decision.layout.topic == "transfer" or decision.key.endswith("retire any")


class Tabletop:
    with_transfers = False
    """Whether random play hands characters on, and has a GM retire them."""

    def __init__(self, game, seed=0):
        self.game, self.rules, self.rng = game, game.rules, random.Random(seed)
        self.campaign = Campaign({TABLE.key: Game(TABLE), game.rules.key: game}, 10**18, 0, {})
        self.now, self.pace = START, random.Random(seed)  # apart from `rng`, so that time passing changes no dice
        plays = NO_GAME if game.toolkit or game.in_every_campaign else game.rules.key
        self.do(GM, seats.Create(name="Test", plays=plays, server=1, home=HOME, called="gm"))
        for person, name in ((ANA, "ana"), (BEN, "ben"), (CAL, "cal")):
            self.do(GM, seats.Invite(person=person, called=name))
        if game.toolkit:
            self.do(GM, SetToolkit(key=game.rules.key, title=game.rules.title, on=True))

    @property
    def state(self):
        return self.campaign.state(self.rules)

    def __getitem__(self, name):
        """A field's value."""
        field = self.campaign.fields(HOME)[name][1]
        return getattr(field.owner, field.attribute)

    def __setitem__(self, name, value):
        rules, _ = self.campaign.fields(HOME)[name]
        self.do(GM, Correct(of=rules.key, fields=rules.fields, name=name, value=str(value)))

    def do(self, actor, action, dice=None, channel=HOME):
        """With `dice`, exactly those must be rolled. Gives all that the actor was told, as plain text."""
        return self._take(PlannedAction(action), actor, dice, channel)

    def wait(self, seconds):
        """Let time pass, and take each timer as it falls due."""
        end = self.now + seconds
        for _ in range(MOST_TIMERS):
            if self.campaign.alarm is None or self.campaign.alarm > end:
                self.now = end
                return
            self.now = max(self.now, self.campaign.alarm)
            self._take(due_action(self.campaign, self.now), None, None, None)
        raise AssertionError("the timers never come to an end")

    def _take(self, planned, person, dice, channel):
        """`person` is none for the clock."""
        faces = deque(dice or ())

        def source(sides):
            face = self.rng.randint(1, sides) if dice is None else faces.popleft()
            assert 1 <= face <= sides
            return face

        before = self.campaign
        actor = planned.on_behalf or person or before.table.gms[0]
        self.play = Play(self.rng.getrandbits(60), actor, before.table, Dice(source), channel, by_the_clock=not person)
        try:
            self.versions = apply(before, planned.action, self.play)
            self.campaign = self.versions[-1]
        except RuleError:
            assert not self.play.dice.rolled, "a refusal must roll nothing"
            raise
        assert not faces, "fixed dice went unused"
        self.outcome = Outcome(planned, self.play, before, self.campaign, person, self.now)
        begun = update_clock(self.outcome)
        self.messages = address(self.outcome)
        remind_in(self.messages.channel, begun)
        if self.rules.key in before.games:  # which it is not while the table is being set
            self._check(before)
        posts = [post for _, post in self.messages.public] + (
            [self.messages.for_actor] if self.messages.for_actor else []
        )
        told = "\n".join(f"{post.title}\n{post.text}\n{post.footer}" for post in posts)
        return self.named(unescape(told.replace("**", "")))

    def named(self, text):
        return self.campaign.table.named(text)

    def refusal(self, actor, action, **how):
        try:
            self.do(actor, action, **how)
        except RuleError as error:
            return self.named(str(error))
        raise AssertionError(f"{action!r} was accepted")

    def labels(self, person):
        return [self.named(decision.label) for decision in self.campaign.decisions_for(person)]

    def decide(self, person, label, *answers, written=None, dice=None):
        """Take a decision as its buttons would. Answers that come after its questions are picked in its form."""
        decision = next(
            each for each in self.campaign.decisions if person in each.who and self.named(each.label) == label
        )
        marks, written = [], dict(written) if written is not None else None
        for answer in answers:
            if isinstance(step := walk(decision, marks).next, Ask):
                marks.append(step.mark({self.named(option.label): option for option in step.options}[answer]))
                continue
            menu = next(each for each in step.boxes if answer in (o.label for o in getattr(each, "options", ())))
            written = written or {}
            written[menu.key] = f"{written.get(menu.key, '')} {mark(answer)}"
        if written is not None and isinstance(form := walk(decision, marks).next, Form):
            written = {part.id: written.get(part.key, _preset(part)) for part in form.boxes}
        action = walk(decision, marks, written).next
        assert isinstance(action, Action), f"there is more to answer: {action}"
        return self.do(person, action, dice)

    def random_action(self, decision):
        """Answer at random. Gives none if a form turned down what was written."""
        if decision.default and self.rng.random() < 0.15:
            return decision.default()
        marks = []
        while isinstance(step := walk(decision, marks).next, Ask):
            check_words("\n".join([step.question, *(f"{o.label}\n{o.detail}" for o in step.options)]), self.campaign)
            assert step.options, f"{decision.label} is a dead end at “{step.question}”"
            assert len({step.mark(option) for option in step.options}) == len(step.options), step
            marks.append(step.mark(self.rng.choice(step.options)))
        assert len(marks) <= MOST_STEPS
        self.from_form = not isinstance(step, Action)
        if not self.from_form:
            return step
        assert len(step.boxes) + bool(step.about) <= FORM_PARTS, step
        return walk(decision, marks, {part.id: self._random_answer(part) for part in step.boxes}).next

    def _random_answer(self, part):
        if isinstance(part, Choice):
            assert 1 <= part.most <= len(part.options) <= 25, part
            picked = self.rng.sample(list(part.options), self.rng.randint(int(part.required), part.most))
            return " ".join(mark(option.label) for option in picked)
        if part.value or (not part.required and self.rng.random() < 0.5):
            return part.value
        return (
            str(self.rng.randint(1, 9))
            if part.most <= NUMBER_LENGTH
            else f"*text* {self.rng.randrange(999)}"[: part.most]
        )

    def random_move(self, among=lambda decision: True):
        """Take a legal decision, most often one that play is waiting for. What is offered must be accepted."""
        offered = [each for each in self.campaign.decisions if among(each)]
        offered = [each for each in offered if self.with_transfers or not changes_the_cast(each)]
        decision = self.rng.choices(offered, [6 if each.waits else 1 for each in offered])[0]
        self.from_form = False
        try:
            action = self.random_action(decision)
            self.do(self.rng.choice(list(decision.who)), action)
        except RuleError:
            if not self.from_form:  # text can be wrong, but a choice cannot
                raise
        self._pass_time()
        return decision

    def _pass_time(self):
        """Mostly people answer at once. Now and then a deadline is set, someone comes or goes, or days go by."""
        table, chance = self.campaign.table, self.pace.random()
        if chance < 0.03 and not table.deadline:
            self.do(GM, SetDeadline(seconds=self.pace.choice([1, 3]) * DAY))
        elif 0.03 < chance < (0.2 if table.away else 0.04):
            person = self.pace.choice(table.away or table.people)
            self.do(person, SetAway(person=person, away=not table.away))
        self.wait(self.pace.randint(1, 4) * DAY if chance > 0.93 else HOUR)

    def _check(self, before):
        after, table = self.campaign, self.campaign.table
        keys = [decision.key for decision in after.decisions]
        assert len(set(keys)) == len(keys), "decisions must have keys of their own"
        for extra in after.decisions[len(after.prompts) :]:
            assert not any((extra.waits, extra.timing.lapses, extra.timing.automatic)), "the clock never sees an extra"
        for decision in after.decisions:
            assert decision.who
            assert all(decision.audience.includes(table.viewer(person)) for person in decision.who)
        _boards.cache_clear()  # a test may have changed a state by hand
        for post in [post for _, post in self.messages.public + self.messages.private] + _boards(after):
            check_post(post)
            check_wording(post, after)
        if self.messages.for_actor:
            check_wording(self.messages.for_actor, after)
        check_turns(after)
        state = after.copy(self.rules)
        assert state == self.state, "it must load as it was saved"
        self.rules.check_import(state)
        if self.rules.settle:
            again = Play(0, GM, table, Dice(None))
            self.rules.settle(state, again)
            assert not again.events, "settling twice must find nothing to do"
            assert state == self.state
        for person in table.players:
            viewer = table.viewer(person)
            if person != self.play.actor and not any(to.includes(viewer) for to, _ in self.play.events):
                assert not any(letter.person_id in (None, person) for letter in self.messages.rows)
                assert self._visible(before, viewer) == self._visible(after, viewer), "a secret showed"

    def _visible(self, campaign, viewer):
        decisions = [
            (each.key, each.label, list(each.who), each.waits, _first_step(each) if viewer.id in each.who else None)
            for each in campaign.decisions
            if each.audience.includes(viewer)
        ]
        return campaign.view(self.rules, viewer), decisions, [post.model_dump() for post in _boards(campaign)]


@lru_cache(maxsize=2)
def _boards(campaign):
    return [page.post for page in board_pages(campaign)]


def _preset(part):
    if isinstance(part, Choice):
        return " ".join(mark(option.label) for option in part.options if option.value in (part.chosen or ()))
    return part.value


def _first_step(decision):
    step = walk(decision, []).next
    return (step.question, [(o.label, o.detail) for o in step.options]) if isinstance(step, Ask) else None
