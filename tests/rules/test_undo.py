"""In every game, an undo leaves just what the same play would have left without the actions that it takes back."""

import json
from collections import Counter, deque

import pytest

from bot.actions.applying import apply
from bot.actions.recording import entries
from bot.undo.replaying import Step
from bot.undo.timeline import Reason
from bot.undo.undoing import Recent
from cogs.table import progress_clocks, rounds
from db import journal
from db.history import HistoryRow
from rules.core.actions import Play
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.undo import Undo
from rules.table.progress_clocks import AddClock
from rules.table.rounds.lineup import StartRound
from rules.table.seats import Invite, Kick
from tests.rules.any_game.test_stats import salt_road
from tests.rules.challenges.crew import Crew
from tests.rules.sigmata.test_random_play import random_table, start
from tests.rules.table.test_rounds import post
from tests.rules.test_play_after_erasure import a_battle, an_insurgency
from tests.support.tabletop import CAL, GM, HOME, Tabletop
from tests.support.the_signal import Signal


class Recorder:
    """Keeps a table's journal in memory, and apart from it each action just as it was taken."""

    def __init__(self, table):
        self.table, self.start = table, table.campaign
        key = table.rules.key
        self.entries = [journal.snapshot(0, self.start.version, 0, "Start", key, self.start.documents[key])]
        self.messages, self.taken, self.undone = {self.start.version: []}, {}, set()
        self._take, table._take = table._take, self.take

    def take(self, planned, person, dice, channel):
        table, before = self.table, self.table.campaign
        told = self._take(planned, person, dice, channel)
        version = table.campaign.version
        is_free_dice = planned.action.document != table.rules.key
        if table.campaign.documents != before.documents or (table.play.dice.rolled and not is_free_dice):
            self.taken[version] = planned.action, table.play
        for entry in entries(table.outcome, table.versions):
            self.messages[entry.version] = []
            if entry.state and entry.document == table.rules.key:
                self.entries.append(entry)
        self.messages[version] = [
            HistoryRow(version, row.number, 0, 0, "", False, False, row.channel_id, row.person_id, None, row.post)
            for row in table.messages.rows
        ]
        return told

    def recent(self):
        kept = self.entries[-journal.SNAPSHOTS_KEPT :]
        steps = [Step(each._replace(undone=each.version in self.undone)) for each in kept]
        return Recent(self.table.campaign, steps, self.messages)

    def undo(self, step):
        recent = self.recent()
        outcome = recent.without(step)
        planned = recent.plan(GM, outcome)
        changed = (each for each in outcome.taken_back + outcome.brought_back if each.entry.action == "BuyUpgrade")
        self.table.upgraded = [json.loads(each.entry.options)["who"] for each in changed]
        self.take(planned, GM, [], None)  # with no dice to give
        self.undone = (self.undone | set(planned.action.took_back)) - set(planned.action.brought_back)
        return outcome

    def played_afresh(self):
        """From the start, with no journal and no undo."""
        campaign = self.start
        for version, (action, then) in self.taken.items():
            if version in self.undone or isinstance(action, Undo):
                continue
            dice = Dice(lambda _, left=deque(then.dice.rolled): left.popleft().face)
            play = Play(then.id, then.actor, campaign.table, dice, then.channel, by_the_clock=then.by_the_clock)
            campaign = apply(campaign, action, play)[-1]
            assert dice.rolled == then.dice.rolled
        return campaign.state(self.table.rules)


def a_scene(kind):
    def begin(seed):
        start(table := random_table(seed), kind)
        return table

    return begin


def two_clocks(seed):
    table = Tabletop(progress_clocks.GAME, seed)
    table.do(GM, AddClock(name="Alarm", size=4))
    table.do(GM, AddClock(name="Traitor", size=4, secret=True))
    return table


def a_round(seed):
    table = Tabletop(rounds.GAME, seed)
    table.do(GM, [StartRound(), StartRound(order="listed"), StartRound(roll="1d20", npcs=["Rat"])][seed % 3])
    return table


def play_on(table):
    """Mostly by buttons. Now and then someone posts, or a player goes or comes back."""
    chance, seated = table.rng.random(), CAL in table.campaign.table.people
    if chance < 0.2:
        post(table, table.rng.choice(table.campaign.table.people), HOME)
    elif chance < 0.25:
        table.do(GM, Kick(person=CAL) if seated else Invite(person=CAL, called="cal"))
    elif table.campaign.decisions:
        people = set(table.campaign.table.people)
        table.random_move(lambda each: each.waits or set(each.who) <= people)


GAMES = {
    "any-game": salt_road,
    "clocks": two_clocks,
    "rounds": a_round,
    "combat": a_scene("combat"),
    "evasion": a_scene("evasion"),
    "intrigue": a_scene("intrigue"),
    "war": random_table,
    "the-signal": lambda seed: Signal(seed).mole(),
    "challenges": Crew,
    "insurgency": an_insurgency,
    "large-units": a_battle,
}


@pytest.mark.parametrize("game", GAMES)
def test_an_undo_equals_the_same_play_without_what_it_took_back(game):
    seen = Counter()
    for seed in range(2):
        table = GAMES[game](seed)
        recorder = Recorder(table)
        for _ in range(12):
            for _ in range(table.rng.randint(1, 6)):
                play_on(table)
            if not (undoable := recorder.recent().undoable):
                continue
            before = table.state
            try:
                outcome = recorder.undo(table.rng.choice(undoable[:6]))
            except RuleError as error:
                assert "nothing would come back" in str(error)  # noqa: PT017
                continue
            assert table.state == recorder.played_afresh()
            assert Reason.NOT_REPLAYABLE not in outcome.lost.values(), [
                (s.entry.action, s.entry.options) for s, r in outcome.lost.items() if r == Reason.NOT_REPLAYABLE
            ]
            seen.update(kept=len(outcome.kept), lost=len(outcome.lost))
            if table.rng.random() < 0.3:
                recorder.undo(recorder.recent().undoable[0])
                assert table.state == before
    assert seen["kept"]


SEEDS = 4
