"""THE SIGNAL's rules as one record, and what each viewer may know of its state."""

from rules.core.events import Viewer
from rules.core.game import Rules
from rules.the_signal.acting import SignalAction
from rules.the_signal.decisions import decisions, extras
from rules.the_signal.erasure import forget
from rules.the_signal.fields import fields
from rules.the_signal.state import Desk, Outcome, State
from rules.the_signal.upkeep import settle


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


RULES = Rules(SignalAction.game, "THE SIGNAL", State, decisions, fields, view, settle, forget, extras)
