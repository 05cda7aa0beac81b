"""THE SIGNAL's rules as one record, and what each viewer may know of its state."""

from collections.abc import Iterator

from rules.core.channels import Scene
from rules.core.decisions import Decision
from rules.core.events import Viewer
from rules.core.game import Rules
from rules.core.inputs import InputContext
from rules.core.table import Table
from rules.core.transfers.game import with_transfers
from rules.the_signal import case_board, exposure, gm_menu
from rules.the_signal.actions import SignalAction
from rules.the_signal.chapters import chapter, development, downtime_actions
from rules.the_signal.characters import creation_and_editing
from rules.the_signal.characters.transfers import ROSTER
from rules.the_signal.erasure import forget
from rules.the_signal.fields import fields
from rules.the_signal.harm import marking_rest_and_death
from rules.the_signal.loyalties import applications, betrayal, consent, menu, noticing, orders
from rules.the_signal.pull_strings import contacts, granting, requests
from rules.the_signal.rolls import assisting, calls, gm_answers, questions_and_choices, rolling
from rules.the_signal.settle import settle
from rules.the_signal.state import Desk, Outcome, State
from rules.the_signal.trust import gains_and_losses, spending

_WITH_DECISIONS = (
    spending,
    assisting,
    questions_and_choices,
    calls,
    noticing,
    downtime_actions,
    consent,
    contacts,
    gm_answers,
    granting,
    applications,
    orders,
    development,
    betrayal,
)
_WITH_EXTRAS = (
    rolling,
    assisting,
    development,
    marking_rest_and_death,
    requests,
    menu,
    calls,
    gm_menu,
    gains_and_losses,
    granting,
    exposure,
    chapter,
    creation_and_editing,
    case_board,
)


def decisions(state: State, table: Table) -> Iterator[Decision]:
    context = InputContext(state, table)
    for feature in _WITH_DECISIONS:
        yield from feature.decisions(context)


def extras(state: State, table: Table) -> Iterator[Decision]:
    context = InputContext(state, table)
    for feature in _WITH_EXTRAS:
        yield from feature.extras(context)


def view(state: State, viewer: Viewer) -> State:
    if viewer.gm:
        return state
    known = {
        "dossiers": {name: each for name, each in state.dossiers.items() if state.characters[name].player == viewer.id},
        "questions": [each for each in state.questions if not each.private],
        "outcomes": {title: Outcome(credited=each.credited) for title, each in state.outcomes.items()},
        "desk": Desk(),
    }
    return state.model_copy(update=known)


def _chapter(state: State) -> Scene | None:
    return Scene(state.chapter, f"Chapter {state.chapter}: {state.title}") if state.in_chapter else None


_OWN_RULES = Rules(
    SignalAction.game, "THE SIGNAL", State, decisions, fields, view, settle, forget, extras, chapter=_chapter
)
RULES = with_transfers(_OWN_RULES, ROSTER)
