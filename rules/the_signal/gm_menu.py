"""A GM's menu of all that they can do to one character."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Option, Steps, ask, choose
from rules.core.forms import form
from rules.the_signal.actions import Context, cast
from rules.the_signal.buttons import Branches, gm_tool
from rules.the_signal.characters.character import Character
from rules.the_signal.exposure import MarkExposure
from rules.the_signal.harm.marking_rest_and_death import MarkHarm, Rest
from rules.the_signal.loyalties.applications import judge_loyalty
from rules.the_signal.loyalties.betrayal import Betray
from rules.the_signal.loyalties.consent import AskDeath
from rules.the_signal.loyalties.noticing import OfferNotice
from rules.the_signal.loyalties.orders import SendOrders
from rules.the_signal.pull_strings.contacts import SetContact
from rules.the_signal.rolls.calls import WithdrawCall
from rules.the_signal.rolls.results import cannot_act, latest_roll
from rules.the_signal.rolls.rolling import Retotal


def extras(context: Context) -> Iterator[Decision]:
    if cast(context):
        # It holds the corrections to a call or a roll, which an X-card does not hold up.
        yield gm_tool(context, "A character…", partial(_menu, context), during_x_card=True)


def _menu(context: Context) -> Steps:
    character = yield from ask("Which character?", (Option(each, each.name) for each in cast(context)))
    branches = _in_the_open(context, character) | _in_private(context, character)
    return (yield from choose(f"What about {character.name}?", branches))


def _in_the_open(context: Context, character: Character) -> Branches:
    name, branches = character.name, Branches()
    for label, action in (("Mark harm", MarkHarm), ("Mark Exposure", MarkExposure), ("Rest", Rest)):
        if not action.obstacle(context.state, character):
            branches[label] = form(action, context, f"{label}: {name}", who=name)
    if character.call:
        branches["Withdraw the call"] = WithdrawCall(who=name)
    if roll := latest_roll(context.state, name):
        branches |= {f"Last roll: strike {tag}": Retotal(who=name, strike=tag) for tag in roll.tags}
        if character.harm != "none" and not roll.harm:
            branches["Last roll: apply harm"] = Retotal(who=name, harm=True)
    return branches


def _in_private(context: Context, character: Character) -> Branches:
    state, name, branches = context.state, character.name, Branches()
    if not cannot_act(state, character):
        branches["Offer a roll to notice"] = form(OfferNotice, context, f"{name} may notice", characters=[name])
    branches["Contacts"] = form(SetContact, context, f"{name}'s contacts", who=name)
    if state.dossiers[name].wish != "none":
        branches["Loyalty"] = partial(judge_loyalty, context, character)
    if state.dossiers[name].loyalty:
        branches["Acted against the team"] = form(Betray, context, "Against the team", who=name)
    if not SendOrders.obstacle(state, character):
        branches["Write orders"] = form(SendOrders, context, f"Orders for {name}", who=name)
    branches["Propose their death"] = form(AskDeath, context, "Ask their player", who=name)
    return branches
