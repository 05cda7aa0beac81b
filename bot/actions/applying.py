"""Working out all that an action changes, before anything is saved or sent."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.campaigns import Campaign
from bot.ui.post import Post
from db.database import Write
from db.history import HistoryRow
from rules.core.actions import Action, Play
from rules.core.brackets.turns import SECRET
from rules.core.errors import RuleError
from rules.core.events import ANYONE
from rules.core.game import Rules
from rules.core.table import Table
from rules.core.undo import Undo
from rules.table.awaited_posts import after_game_action
from rules.table.channels import Move
from rules.table.deadline_clock import Timer
from rules.table.erasure import Erase
from rules.table.game import RULES as TABLE
from rules.table.posts import RollBrackets, post_prose, roll_in_prose
from rules.table.rounds.game import RULES as ROUNDS
from rules.table.rounds.turns import CountPost, is_awaited
from rules.table.safety import PAUSED


@dataclass(frozen=True)
class PlannedAction:
    """An action, and how it came to be taken."""

    action: Action[Any]
    on_behalf: int | None = None
    """Whom a GM or the clock takes it for."""
    timers: Sequence[Timer] = ()
    """What the clock is doing by it."""
    writes: Sequence[Write] = ()
    """Saved together with it."""
    last_writes: Sequence[Write] = ()
    """The same, but after its own rows, so that they apply to those too."""
    edits: Sequence[tuple[HistoryRow, Post]] = ()
    """Earlier messages, and what each is now to say. They change where they are stored and in Discord."""
    imported: Campaign | None = None
    """The campaign that it is applied to, if that comes from an export. Its rows are among `writes`."""
    post: RollBrackets | None = None
    """The public post whose brackets it came from."""


@dataclass(frozen=True)
class Outcome:
    """An action that has been applied, and has yet to be saved."""

    planned: PlannedAction
    play: Play
    before: Campaign
    after: Campaign
    person: int | None
    """Whoever really took it. None for the clock, and for an anonymous action."""
    now: int


Chooser = Callable[[Campaign], Awaitable[PlannedAction | None]]
"""Gives the action once the campaign is locked, so that it is chosen from the newest state."""


def just(planned: PlannedAction) -> Chooser:
    async def choose(_: Campaign) -> PlannedAction:
        return planned

    return choose


def apply(before: Campaign, action: Action[Any], play: Play, post: RollBrackets | None = None) -> list[Campaign]:
    """The campaign after each document that the action changes."""
    rules = before.game(action.document).rules
    if before.table.paused == "x-card" and rules is not TABLE and not action.mends:
        raise RuleError(PAUSED)
    versions, play.rollers = [], before.rollers
    if rules is not TABLE and rules.key not in before.documents:
        versions.append(before := before.with_state(rules, rules.state()))  # for undo to return to
    state = rules.state() if isinstance(action, Undo) else before.copy(rules)
    rules.perform(state, action, play)
    table = _take_post(before, action, play, post) if post else _take_prose(before, action, play)
    if table:
        versions.append(before := before.with_state(TABLE, table))
    if rules is not ROUNDS and (counted := _post_counted(before, play)):
        versions.append(before := counted)
    if play.taken_over_by or isinstance(action, Undo):
        versions += _rounds_after_transfer(before, rules, state, play)
        before = versions[-1] if versions else before
    versions.append(after := before.with_state(rules, state))
    if rules is TABLE and _seats(after.table) != _seats(before.table):
        versions += _after_seat_change(after, play)
    if isinstance(action, Move):
        versions += _after_move(after, action, before.table.home)
    if isinstance(action, Erase):
        versions += _after_erasure(versions[-1], action.person, play)
    return versions


def _take_post(before: Campaign, turn: Action[Any], play: Play, post: RollBrackets) -> Table | None:
    """Play the post that a game's turn came in, and give the table if that has changed it."""
    if turn.done_in_secret or not play.is_public:
        raise RuleError(SECRET)
    TABLE.perform(table := before.copy(TABLE), post, play)
    if not play.posted_in:
        return after_game_action(table, play)
    return None if table == before.table else table


def _take_prose(before: Campaign, action: Action[Any], play: Play) -> Table | None:
    """The same, for prose that was given with an action."""
    if action.mends or play.by_the_clock or action.anonymous or isinstance(action, RollBrackets):
        return None
    roll_in_prose(action, play)
    if action.document == TABLE.key:
        return None
    post_prose(action, play, lambda: before.characters(ANYONE))  # a toolkit's units and factions do not speak
    return after_game_action(before.table, play)


def _seats(table: Table) -> tuple[list[int], ...]:
    return table.gms, table.players, table.present


def _post_counted(campaign: Campaign, play: Play) -> Campaign | None:
    """The campaign after a post has taken its writer's turn in a round, if it has."""
    if not play.posted_in or ROUNDS.key not in campaign.documents or campaign.table.paused == "x-card":
        return None
    with suppress(RuleError):  # a damaged document must not stop people posting
        if is_awaited(campaign.state(ROUNDS), campaign.table, play.actor, play.posted_in):
            counting = CountPost(channel=play.posted_in)
            counting.apply(state := campaign.copy(ROUNDS), play)
            after = campaign.with_state(ROUNDS, state)
            after.step = counting
            return after
    return None


def _rounds_after_transfer(before: Campaign, rules: Rules[Any], state: Any, play: Play) -> Iterator[Campaign]:
    """`state` is the game's new one, in which a character may have changed hands."""
    if rules.key == before.table.game and ROUNDS.key in before.documents and ROUNDS.settle:
        play.rollers = before.with_state(rules, state).rollers
        with suppress(RuleError):  # a damaged document must not stop it
            ROUNDS.settle(rounds := before.copy(ROUNDS), play)
            if rounds != before.state(ROUNDS):
                yield before.with_state(ROUNDS, rounds)


def _after_seat_change(campaign: Campaign, play: Play) -> Iterator[Campaign]:
    """A game may now wait for other people. Each gets a version even if unchanged, for an undo to replay."""
    play.table = campaign.table
    for game in campaign.games.values():
        if game.rules.settle and game.rules.key in campaign.documents:
            play.rollers = campaign.rollers  # a loan may just have ended
            game.rules.settle(state := campaign.copy(game.rules), play)
            yield (campaign := campaign.with_state(game.rules, state))


def _after_erasure(campaign: Campaign, person: int, play: Play) -> Iterator[Campaign]:
    play.table = campaign.table
    for rules in campaign.stored_rules.values():
        rules.forget(state := campaign.copy(rules), person)
        if rules.settle and rules.key in campaign.games:
            rules.settle(state, play)
        if state != campaign.state(rules):
            yield (campaign := campaign.with_state(rules, state))


def _after_move(campaign: Campaign, move: Move, home: int) -> Iterator[Campaign]:
    for rules in campaign.stored_rules.values():
        if rules is not TABLE:
            move.carry(rules, state := campaign.copy(rules), home)
            # An undo may bring back something that was in a channel, so it must know that the whole channel moved.
            if state != campaign.state(rules) or not move.scene:
                yield (campaign := campaign.with_state(rules, state))
