"""Free-form characters changing hands. An NPC's sheet is the GMs' secret, and stays with them."""

from collections.abc import Iterator

from rules.any_game.actions import SheetAction
from rules.any_game.characters.creation_and_editing import Retire
from rules.any_game.state import State, as_line
from rules.core.transfers.roster import Roster


def _secrets(state: State, name: str) -> Iterator[str]:
    return (as_line(*each) for each in state.characters[name].private.items())


ROSTER = Roster[State](
    SheetAction.game,
    in_play=lambda state: {name: each for name, each in state.characters.items() if not each.retired},
    retire=lambda state, name, play: Retire(who=name).act(state, state.characters[name], play),
    secrets=_secrets,
)
