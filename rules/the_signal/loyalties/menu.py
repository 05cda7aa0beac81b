"""A player's menu for their Secret Loyalty, and for conflict with other characters."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Steps, choose
from rules.core.forms import form
from rules.core.names import join
from rules.the_signal.actions import Context, acting_as, cast, others_characters
from rules.the_signal.buttons import Branches, own_decision
from rules.the_signal.loyalties.applications import Apply
from rules.the_signal.loyalties.betrayal import Betray
from rules.the_signal.loyalties.consent import AskConsent


def extras(context: Context) -> Iterator[Decision]:
    for character in cast(context):
        steps = partial(_menu, acting_as(context, character), character.name)
        yield own_decision(context, character, "Loyalty and conflict", steps, consent=True)


def _menu(context: Context, name: str) -> Steps:
    branches = Branches()
    if context.state.dossiers[name].loyalty:
        branches["Act against the team"] = form(Betray, context, "Against the team", who=name)
    else:
        branches["Apply for a loyalty"] = form(Apply, context, "Your application", who=name)
    if others := others_characters(context):
        about = f"You can ask the player of {join(others, 'or')}."
        for kind, label in (("expose", "Ask to expose someone"), ("conflict", "Ask for a conflict")):
            branches[label] = form(AskConsent, context, label, about, who=name, kind=kind)
    return choose("The table hears none of this.", branches)
