"""Who pulled the strings? Clues are true, unless the arranger paid to plant a false one."""

from rules.core.actions import Play
from rules.the_signal.pull_strings.standing_and_favours import change_resource, resource_for
from rules.the_signal.state import Outcome, Request, State

FALSE_CLUE_COST = 1
"""It makes the request one size larger."""


def take_clue(outcome: Outcome, digger: str) -> Outcome:
    """What a Dig is to learn from. The false clue goes to the first who Digs, unless they planted it."""
    if outcome.arranger == digger:
        return outcome.model_copy(update={"planted": ""})
    clue, outcome.planted = outcome.model_copy(), ""
    return clue


def arrangers_player(state: State, outcome: Outcome) -> int | None:
    """Who wrote the request and its false clue. Both are erased with them."""
    return state.characters[outcome.arranger].player if outcome.arranger else None


def briefing(outcome: Outcome) -> str:
    """For a GM who is to give a clue."""
    clue = f"This clue is the false one that was paid for: {outcome.planted}"
    return f"{outcome.truth}\n{clue if outcome.planted else 'This clue must be true.'}"


def drop_frame(state: State, request: Request, play: Play) -> None:
    """The request goes on without its false clue, whose price comes back."""
    character = state.characters[request.character]
    play.note(
        f"{request.frame} will not be framed. The request goes on with no false clue.", to=character.player_and_gms
    )
    request.frame, request.clue = None, ""
    change_resource(state, character, resource_for(request.source), FALSE_CLUE_COST, play)
