"""What a GM may do to a battle by button."""

from collections.abc import Mapping

from rules.core.decisions import Ask, Option, Steps, choose, confirm
from rules.core.names import join
from rules.large_units.battles import Board, End, Join, NextRound, Withdraw, rolled_against, yet_to_act
from rules.large_units.state import State, UnitAction


def direct(state: State) -> Steps:
    reserves = (each.name for each in state.units.values() if each.injuries and each not in state.fielded)
    free = (each.name for each in state.fielded if not rolled_against(state, each))
    late = [each.name for each in yet_to_act(state)]
    ways: dict[str, Mapping[str, UnitAction]] = {
        "Bring in a unit": {name: Join(unit=name) for name in reserves},
        "Withdraw a unit": {name: Withdraw(unit=name) for name in free},
        "Boarding": _boardings(state),
    }
    options = [
        Option(choose(f"{way}: which?", [Option(action, label) for label, action in actions.items()]), way)
        for way, actions in ways.items()
        if actions
    ]
    if late:
        options.append(Option(confirm(f"Go on without {join(late)}?", "Go on", NextRound(skip=True)), "Skip ahead"))
    options.append(Option(confirm(f"Stop {state.running.title} now?", "End it", End()), "End the battle"))
    steps: Steps = yield Ask("What happens?", options)
    return (yield from steps)


def _boardings(state: State) -> dict[str, Board]:
    found = {}
    for party in (each for each in state.standing if not each.rig):
        if party.part.aboard:
            found[f"{party.name} leaves {party.part.aboard}"] = Board(unit=party.name, rig=None)
        else:
            rigs = (each.name for each in state.standing if each.rig)
            found |= {f"{party.name} boards {rig}": Board(unit=party.name, rig=rig) for rig in rigs}
    return found
