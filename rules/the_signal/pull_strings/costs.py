"""What a request of each size costs."""

from collections.abc import Mapping

from rules.the_signal.characters.character import Size
from rules.the_signal.pull_strings.clues import FALSE_CLUE_COST
from rules.the_signal.state import Request

COSTS: Mapping[Size, int] = {"minor": 1, "significant": 2, "major": 3}
SUCH_AS: dict[Size, str] = {
    "minor": "a permit, a record or some gossip",
    "significant": "transport, a hideout or a friend set free",
    "major": "a scandal buried or an official recalled",
}


def cost_of(request: Request) -> int:
    return COSTS[request.size] + (FALSE_CLUE_COST if request.clue else 0)
