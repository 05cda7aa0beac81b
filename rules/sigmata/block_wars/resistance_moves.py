"""The Resistance's moves in a Block War: three in each phase, each towards a neighbouring node."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Option
from rules.core.errors import RuleError, refuse_if
from rules.core.inputs import Input
from rules.core.names import count
from rules.sigmata.actions import Context, SigmataAction
from rules.sigmata.block_wars.block_resources import extra_moves
from rules.sigmata.block_wars.nodes_and_blocks import NEIGHBOURS, City
from rules.sigmata.state import Mission, State
from rules.sigmata.votes.counting import Choice, Poll, cast_ballot
from rules.sigmata.war.missions import begin_mission, cannot_move_on, close_plain_mission

MOVES = 3


def moves_left(city: City) -> int:
    """There are none before the Regime has made its first move."""
    return max(0, MOVES + extra_moves(city) - city.moves) if city.phase else 0


def frontier(city: City) -> list[int]:
    """The Regime's nodes that are diagonally next to one of the Resistance's."""
    return sorted({near for node in city.held for near in NEIGHBOURS[node]} - set(city.held))


def the_city(state: State) -> City:
    if not state.war.city:
        raise RuleError("There is no Block Wars map. A GM makes one with /blockwars start.")
    return state.war.city


def node_options(which: Callable[[City], Iterable[int]]) -> Callable[[Context], list[Option[str]]]:
    def options(context: Context) -> list[Option[str]]:
        city = the_city(context.state)
        return [
            Option(city.nodes[n], city.nodes[n], f"{city.holder(n)} · {city.describe_node(n)}") for n in which(city)
        ]

    return options


def not_their_move(state: State, *, regime: bool) -> str | None:
    city = the_city(state)
    if not city.rules:
        return "This map is played without its rules. A GM marks it with /blockwars hold."
    if city.outcome != "open":
        return f"The Block War is {city.outcome}."
    if obstacle := cannot_move_on(state):
        return obstacle
    if regime and moves_left(city):
        return f"The Resistance has {count(moves_left(city), 'move')} left in this phase."
    return None if regime or moves_left(city) else "It is the Regime's move."


def move_poll(state: State, city: City) -> Poll:
    def choices() -> dict[str, Choice]:
        return {city.nodes[n]: Choice(city.describe_node(n), partial(_move, state, city, n)) for n in frontier(city)}

    question = f"Which node does the Resistance go for, in move {city.moves + 1} of {city.moves + moves_left(city)}?"
    return Poll(
        f"move {city.id} {city.phase} {city.moves}",
        "Choose our next node",
        question,
        choices,
        state.players,
        waits="a vote on the Resistance's next node",
    )


def _move(state: State, city: City, node: int, play: Play) -> None:
    close_plain_mission(state, play)
    city.moves += 1
    begin_mission(state, Mission(id=play.id, kind="move", node=node), play)
    play.note("A GM sets its first scene.")


class VoteOnMove(SigmataAction):
    node: Annotated[str, Input("One next to a Resistance node", node_options(frontier))]

    def apply(self, state: State, play: Play) -> None:
        refuse_if(not_their_move(state, regime=False))
        city = the_city(state)
        if (node := city.node(self.node)) not in frontier(city):
            reason = "is already held" if node in city.held else "is not next to a Resistance node"
            raise RuleError(f"{city.nodes[node]} {reason}.")
        cast_ballot(state, move_poll(state, city), city.nodes[node], play)
