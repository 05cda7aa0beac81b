"""Block Wars: the two sides' moves, and what the blocks pay."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Option, Steps, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count, join, unused
from rules.core.table import Table
from rules.sigmata.actions import Context, GmAction, SigmataAction
from rules.sigmata.block_wars.city import CRUSHED, SPOTS, City
from rules.sigmata.block_wars.offensive_waves import judge_wave, send_wave
from rules.sigmata.state import Mission, State
from rules.sigmata.votes.counting import Choice, Poll, cast_ballot
from rules.sigmata.war.missions import begin_mission, cannot_move_on, close_plain_mission
from rules.sigmata.war.stakes import set_holder

STRONGHOLD_POINTS = 2
EVENLY = "Share them out"


def the_city(state: State) -> City:
    if not state.war.city:
        raise RuleError("There is no Block Wars map. A GM makes one with /blockwars start.")
    return state.war.city


def _nodes(which: Callable[[City], Iterable[int]]) -> Callable[[Context], list[Option[str]]]:
    def options(context: Context) -> list[Option[str]]:
        city = the_city(context.state)
        return [Option(city.nodes[n], city.nodes[n], f"{city.holder(n)} · {city.worth(n)}") for n in which(city)]

    return options


def not_their_move(state: State, *, regime: bool) -> str | None:
    city = the_city(state)
    if not city.rules:
        return "This map is played without its rules. A GM marks it with /blockwars hold."
    if city.outcome != "open":
        return f"The Block War is {city.outcome}."
    if obstacle := cannot_move_on(state):
        return obstacle
    if regime and city.moves_left:
        return f"The Resistance has {count(city.moves_left, 'move')} left in this phase."
    return None if regime or city.moves_left else "It is the Regime's move."


def _new_phase(state: State, play: Play, *, storming: bool) -> City:
    refuse_if(not_their_move(state, regime=True))
    city = the_city(state)
    if storming and city.stormed:
        raise RuleError("The Regime cannot launch a full offensive two phases running.")
    close_plain_mission(state, play)
    city.phase, city.moves, city.stormed, city.supplied = city.phase + 1, 0, storming, False
    return city


class Airstrike(GmAction):
    def apply(self, state: State, play: Play) -> None:
        city = _new_phase(state, play, storming=False)
        play.headline(f"Airstrike on {city.name}", "bad")
        city.add_casualties(city.airstrike, play)


class Offensive(GmAction):
    node: Annotated[str, Input("Which Resistance node", _nodes(lambda city: city.held))]

    def apply(self, state: State, play: Play) -> None:
        city = _new_phase(state, play, storming=True)
        if (node := city.node(self.node)) not in city.held:
            raise RuleError(f"The Regime already holds {city.nodes[node]}. Attack a Resistance node.")
        begin_mission(state, mission := Mission(id=play.id, kind="offensive", node=node), play)
        send_wave(state, mission, play)


def move_poll(state: State, city: City) -> Poll:
    def choices() -> dict[str, Choice]:
        return {city.nodes[n]: Choice(city.worth(n), partial(_move, state, city, n)) for n in city.frontier}

    question = f"Which node does the Resistance go for, in move {city.moves + 1} of {city.moves + city.moves_left}?"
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
    node: Annotated[str, Input("One next to a Resistance node", _nodes(lambda city: city.frontier))]

    def apply(self, state: State, play: Play) -> None:
        refuse_if(not_their_move(state, regime=False))
        city = the_city(state)
        if (node := city.node(self.node)) not in city.frontier:
            reason = "is already held" if node in city.held else "is not next to a Resistance node"
            raise RuleError(f"{city.nodes[node]} {reason}.")
        cast_ballot(state, move_poll(state, city), city.nodes[node], play)


def income_poll(state: State, city: City) -> Poll:
    factions = state.war.factions

    def give(key: str | None, play: Play) -> None:
        for _ in range(1 if key else city.waves):
            city.waves -= 1
            (factions[key] if key else min(factions.values(), key=lambda each: each.waves)).gain_waves(1, play)

    def choices() -> dict[str, Choice]:
        one = {f.name: Choice(f"One more, on top of {f.waves}.", partial(give, key)) for key, f in factions.items()}
        return one | {unused(EVENLY, one): Choice("Each to whichever faction has fewest.", partial(give, None))}

    question = f"The city brings in {count(city.waves, 'wave')}. Whose is the next?"
    return Poll(
        f"income {city.id} {city.phase} {city.waves}",
        "Choose our waves",
        question,
        choices,
        state.players,
        waits="a vote on which faction gains a wave",
    )


class Hold(GmAction):
    node: Annotated[str, Input("Which node", _nodes(lambda city: range(len(city.nodes))))]
    held: Annotated[bool | None, Input("True for the Resistance; otherwise it changes hands")] = None

    def apply(self, state: State, play: Play) -> None:
        city = the_city(state)
        node = city.node(self.node)
        set_holder(city, node, play, held=node not in city.held if self.held is None else self.held)


def settle_block_war(state: State, play: Play) -> None:
    if not (city := state.war.block_war):
        return
    if state.mission and state.mission.kind == "offensive":
        judge_wave(state, city, state.mission, play)
    _judge_war(city, play)
    under_attack = state.mission and state.mission.kind == "offensive"
    if city.outcome == "open" and not city.supplied and not under_attack:
        play.note(f"Phase {city.phase}: the Resistance has {count(city.moves_left, 'move')}.")
        state.war.gain_points(STRONGHOLD_POINTS * city.holds("stronghold"), play, "strongholds")
        city.waves, city.supplied = city.waves + city.wave_income, True


def _judge_war(city: City, play: Play) -> None:
    """It follows from the map, so a GM's correction can reopen it."""
    before, crushed = city.outcome, city.casualties >= CRUSHED or not city.held
    city.outcome = "lost" if crushed else "won" if len(city.held) == len(SPOTS) else "open"
    if city.outcome != before:
        words = {
            "lost": "The Resistance is crushed in",
            "won": "The Resistance has freed",
            "open": "The fight goes on in",
        }
        play.headline(f"{words[city.outcome]} {city.name}", "bad" if crushed else "good")


def regime_move_decisions(state: State, table: Table) -> Iterator[Decision]:
    if (city := state.war.block_war) and not not_their_move(state, regime=True):
        key = f"regime {city.id} {city.phase}"
        yield Decision(
            key, "The Regime's move", table.gms, partial(_regime_move, state, table), waits="the Regime's move"
        )


def _regime_move(state: State, table: Table) -> Steps:
    city = the_city(state)
    airstrike = f"{city.airstrike} casualties, on top of {city.casualties}"
    branches: list[Option[Branch]] = [Option(Airstrike(), "Airstrike", airstrike)]
    if not city.stormed:
        about = f"The Resistance holds {join(city.nodes[node] for node in city.held)}."
        offensive = form(Offensive, Context(state, table), "Attack", about)
        branches.append(Option(offensive, "Full offensive", "a fight for one node"))
    return choose(f"Phase {city.phase + 1}: what does the Regime do?", branches)
