"""Playing a post's brackets. Whatever they do or fail to do, its prose stands."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from bot.actions.applying import Chooser, PlannedAction, just
from bot.campaigns import Campaign
from bot.client import Repeater
from bot.interactions.slash import ActionCommand
from rules.core.actions import Action
from rules.core.brackets.inputs import Command, UnclearError
from rules.core.brackets.syntax import brackets_in, has_brackets, without_brackets
from rules.core.brackets.turns import read_turn
from rules.core.errors import RuleError
from rules.core.events import ANYONE
from rules.core.inputs import InputContext
from rules.table.game import RULES as TABLE
from rules.table.posts import NotRolled, RollBrackets, WritePost, is_dice

MY_FAULT = "Something went wrong, by my fault and not yours. Tell the bot's host if it goes on."


async def publish(
    bot: Repeater, post: WritePost, person: int, channel: int | None, act: Callable[[Chooser], Awaitable[object]]
) -> None:
    """The post and what its brackets do are saved as one action."""
    if not has_brackets(post.text):
        await act(just(PlannedAction(post)))
        return
    found: list[str] = []
    try:
        found = brackets_in(post.text)
        await act(partial(plan, bot, post, found, person, channel))
    except Exception as error:
        reason = str(error) if isinstance(error, RuleError) else MY_FAULT
        not_rolled = NotRolled(reason=reason, typed=typed_again(found))
        if isinstance(error, UnclearError) and len(found) == 1:
            not_rolled.suggestions = error.suggestions
        await act(just(PlannedAction(post.model_copy(update={"not_rolled": not_rolled}))))
        if not isinstance(error, RuleError):
            raise


def typed_again(found: list[str]) -> str:
    return found[0] if len(found) == 1 else " ".join(f"[[{words}]]" for words in found)


async def plan(
    bot: Repeater, post: RollBrackets, found: list[str], person: int, channel: int | None, campaign: Campaign
) -> PlannedAction:
    if person not in campaign.table.people:  # a bystander's brackets are only text
        return PlannedAction(post)
    commands = commands_of(bot, campaign, person, channel)
    turns: list[tuple[str, Action[Any]]] = []
    dice = []
    for words in found:
        if is_dice(words, campaign.rollers(person)):
            with suppress(RuleError):  # a target may be named like dice
                turns.append((words, read_turn(words, commands, post.speaker, strictly=True)))
                continue
            dice.append(words)
        else:
            turns.append((words, read_turn(words, commands, post.speaker)))
    post = post.model_copy(update={"dice": dice})
    if not turns:
        return PlannedAction(post)
    if len(turns) > 1:
        raise RuleError("A post takes one turn, with any number of dice. Give each turn a post of its own.")
    ((words, turn),) = turns
    if isinstance(post, WritePost):
        post = post.model_copy(update={"text": without_brackets(post.text, words)})
    return PlannedAction(turn, post=post)


def commands_of(bot: Repeater, campaign: Campaign, person: int, channel: int | None) -> list[Command]:
    """Not the table's own: leaving a campaign is no turn, and a safety tool has no author."""
    views = {key: campaign.view(game.rules, ANYONE) for key, game in campaign.games.items() if key != TABLE.key}
    commands = []
    for each in bot.tree.walk_commands():
        if isinstance(each, ActionCommand) and each.action.game in views:
            context = InputContext(views[each.action.game], campaign.table, person, channel, each.fixed)
            commands.append(Command(each.qualified_name, each.action, each.inputs, context))
    return commands
