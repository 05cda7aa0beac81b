"""The Regime's moves in a Block War: an airstrike, or a full offensive that comes in waves."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Option, Steps, choose
from rules.core.errors import RuleError, refuse_if
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count, join, unused
from rules.core.table import Table
from rules.sigmata.actions import Context, GmAction
from rules.sigmata.block_wars.block_resources import air_defence, ground_defence, pay_income
from rules.sigmata.block_wars.nodes_and_blocks import City
from rules.sigmata.block_wars.resistance_moves import moves_left, node_options, not_their_move, the_city
from rules.sigmata.block_wars.victory_and_defeat import judge_war
from rules.sigmata.combat.adding_threats import opposition
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.scenes.drafts import MOST_DRAFTS
from rules.sigmata.state import Mission, State
from rules.sigmata.war.missions import begin_mission, close_plain_mission
from rules.sigmata.war.stakes import fail_mission

AIRSTRIKE = 4
NEXT_WAVE_ON = (5, 2)
"""The highest d10 that brings a second wave, and a third."""
WAVE_OPPOSITION = ("Fireteam", "Mounted patrol", "Armour")


def airstrike_casualties(city: City) -> int:
    return max(0, AIRSTRIKE - air_defence(city))


def _new_phase(state: State, play: Play, *, offensive: bool) -> City:
    refuse_if(not_their_move(state, regime=True))
    city = the_city(state)
    if offensive and city.stormed:
        raise RuleError("The Regime cannot launch a full offensive two phases running.")
    close_plain_mission(state, play)
    city.phase, city.moves, city.stormed, city.supplied = city.phase + 1, 0, offensive, False
    return city


class Airstrike(GmAction):
    def apply(self, state: State, play: Play) -> None:
        city = _new_phase(state, play, offensive=False)
        play.headline(f"Airstrike on {city.name}", "bad")
        city.add_casualties(airstrike_casualties(city), play)


class Offensive(GmAction):
    node: Annotated[str, Input("Which Resistance node", node_options(lambda city: city.held))]

    def apply(self, state: State, play: Play) -> None:
        city = _new_phase(state, play, offensive=True)
        if (node := city.node(self.node)) not in city.held:
            raise RuleError(f"The Regime already holds {city.nodes[node]}. Attack a Resistance node.")
        begin_mission(state, mission := Mission(id=play.id, kind="offensive", node=node), play)
        _send_wave(state, mission, play)


def _send_wave(state: State, mission: Mission, play: Play) -> None:
    mission.waves += 1
    if len(state.drafts) >= MOST_DRAFTS:
        play.note(f"Draft wave {mission.waves} as a combat scene.", to=GMS)
        return
    title = unused(f"Wave {mission.waves}", (draft.title for draft in state.drafts))
    draft = Combat(id=play.id + 1, title=title, channel=play.place or play.channel or play.table.home)
    opposition()[WAVE_OPPOSITION[mission.waves - 1]].add_to(draft)
    state.drafts.append(draft)
    play.note(f"{title} is drafted. Make it your own with /scene panel.", to=GMS)


def _judge_wave(state: State, city: City, mission: Mission, play: Play) -> None:
    ours = (each for each in state.scenes if each.mission == mission.id and each.kind == "combat")
    fights = [each for each in ours if each.id not in mission.judged]
    if not fights or mission.failed or mission.repelled or state.running:
        return
    mission.judged += [each.id for each in fights]
    if any(each.outcome != "won" for each in fights):
        fail_mission(state, play)
        return
    chance = NEXT_WAVE_ON[mission.waves - 1] - ground_defence(city) if mission.waves <= len(NEXT_WAVE_ON) else 0
    if chance > 0:
        face = play.dice.roll(10).face
        play.note(f"Another wave comes on {chance} or less, and the d10 shows {face}.")
        if face <= chance:
            play.headline(f"Wave {mission.waves + 1} is coming", "bad")
            _send_wave(state, mission, play)
            return
    mission.repelled = True
    play.headline("The offensive is repelled", "good")


def settle_block_war(state: State, play: Play) -> None:
    """Once the Regime's move is over, the Resistance has its income and its moves."""
    if not (city := state.war.block_war):
        return
    offensive = state.mission if state.mission and state.mission.kind == "offensive" else None
    if offensive:
        _judge_wave(state, city, offensive, play)
    judge_war(city, play)
    if city.outcome == "open" and not city.supplied and not offensive:
        play.note(f"Phase {city.phase}: the Resistance has {count(moves_left(city), 'move')}.")
        pay_income(state, city, play)


def regime_move_decisions(state: State, table: Table) -> Iterator[Decision]:
    if (city := state.war.block_war) and not not_their_move(state, regime=True):
        key = f"regime {city.id} {city.phase}"
        yield Decision(
            key, "The Regime's move", table.gms, partial(_regime_move, state, table), waits="the Regime's move"
        )


def _regime_move(state: State, table: Table) -> Steps:
    city = the_city(state)
    airstrike = f"{airstrike_casualties(city)} casualties, on top of {city.casualties}"
    branches: list[Option[Branch]] = [Option(Airstrike(), "Airstrike", airstrike)]
    if not city.stormed:
        about = f"The Resistance holds {join(city.nodes[node] for node in city.held)}."
        offensive = form(Offensive, Context(state, table), "Attack", about)
        branches.append(Option(offensive, "Full offensive", "a fight for one node"))
    return choose(f"Phase {city.phase + 1}: what does the Regime do?", branches)
