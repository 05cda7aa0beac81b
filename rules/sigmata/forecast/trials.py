"""Playing a draft with the real party and the real rules, and summing up how it went."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from math import sqrt
from statistics import fmean, stdev
from typing import Annotated, NamedTuple

from rules.core.actions import Action, Play
from rules.core.dice import Dice, Source
from rules.core.errors import refuse_if
from rules.core.table import Table
from rules.sigmata.actions import GmAction
from rules.sigmata.characters.character import Character, SceneState
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.directing_threats import RemoveThreat
from rules.sigmata.forecast.policy import next_move
from rules.sigmata.scenes.drafts import DRAFT, pick_draft
from rules.sigmata.scenes.rounds import NextRound, settle_scenes
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.scenes.starting import NOBODY_IS_FREE, begin_scene
from rules.sigmata.scenes.ten_danger_and_reboots import AcceptOutcome, RuleOnFate, awaiting_outcome, fallen
from rules.sigmata.state import AnyScene, Secrets, State

RUNS = 400
FEWEST_RUNS = 10
MOST_ROUNDS = 20
MOVES_AT_A_TIME = 8  # about a millisecond's work
Z = 1.96  # for 95% confidence

Pause = Callable[[], Awaitable[None]]
"""Lets other work go on."""


class Run(NamedTuple):
    outcome: str
    rounds: int
    down: set[str]
    aborted: bool


class Share(NamedTuple):
    seen: float
    low: float
    high: float

    @classmethod
    def of(cls, times: int, runs: int) -> "Share":
        """With Wilson's interval, which stays honest near 0 and 1."""
        middle = (times + Z**2 / 2) / (runs + Z**2)
        margin = Z * sqrt(times * (runs - times) / runs + Z**2 / 4) / (runs + Z**2)
        return cls(times / runs, max(0, middle - margin), min(1, middle + margin))


@dataclass(frozen=True)
class Forecast:
    runs: int
    won: Share
    aborted: Share
    """Lost in the Signal Wars."""
    unfinished: Share
    rounds: float
    rounds_margin: float
    usual_rounds: tuple[int, int]
    """Between which four runs in five fall."""
    risks: dict[str, Share]


def _cast(state: State, draft: Scene, table: Table) -> list[Character]:
    """A scene in the draft's own channel must end first, so its cast counts as free."""
    elsewhere = [each.handle for scene, each in state.in_scenes if scene.channel != draft.channel]
    return [each for each in state.in_play(table) if each.handle not in (*draft.benched, *elsewhere)]


def cannot_forecast(state: State, draft: Scene, table: Table) -> str | None:
    if lacking := draft.lacks():
        return f"First add {lacking}."
    return None if _cast(state, draft, table) else NOBODY_IS_FREE


class RunForecast(GmAction):
    """Changes nothing. The runs take a while, so the cog makes them outside the campaign's lock."""

    title: Annotated[str | None, DRAFT] = None

    def apply(self, state: State, play: Play) -> None:
        trial_state(state, pick_draft(state, play.channel, self.title), play.table)


def trial_state(state: State, draft: AnyScene, table: Table) -> State:
    """A copy of the state that holds only the draft and its cast. Refuses a draft that could not be played."""
    refuse_if(cannot_forecast(state, draft, table))
    characters = {
        each.handle: each.model_copy(update={"surface": "", "story": "", "backstory": [], "in_scene": SceneState()})
        for each in _cast(state, draft, table)
    }
    return State(
        characters=characters,
        secrets={handle: Secrets() for handle in characters},
        war=state.war.model_copy(update={"order": None}),  # it may be for someone who is not in this scene
        house=state.house,
        drafts=[draft],
    )


async def forecast(
    trial: State, table: Table, dice: Source, clock: Callable[[], float], seconds: float, pause: Pause
) -> Forecast:
    """A huge scene gets fewer runs, so that the answer still comes in time."""
    text, deadline, runs = trial.model_dump_json(), clock() + seconds, list[Run]()
    while len(runs) < RUNS and (len(runs) < FEWEST_RUNS or clock() < deadline):
        runs.append(await _play_out(State.model_validate_json(text), table, dice, pause))
    rounds, n = sorted(run.rounds for run in runs), len(runs)
    return Forecast(
        runs=n,
        won=Share.of(sum(run.outcome == "won" for run in runs), n),
        aborted=Share.of(sum(run.aborted for run in runs), n),
        unfinished=Share.of(sum(run.outcome == "open" for run in runs), n),
        rounds=fmean(rounds),
        rounds_margin=Z * stdev(rounds) / sqrt(n),
        usual_rounds=(rounds[n // 10], rounds[-1 - n // 10]),
        risks={handle: Share.of(sum(handle in run.down for run in runs), n) for handle in trial.characters},
    )


async def _play_out(state: State, table: Table, dice: Source, pause: Pause) -> Run:
    gm, scene, down = table.gms[0], state.drafts.pop(), set[str]()
    state.house.ignition = "players"  # whoever may, someone does
    begin_scene(state, scene, Play(1, gm, table, Dice(dice)))
    moves = count()
    while scene.outcome == "open":
        if next(moves) % MOVES_AT_A_TIME == 0:
            await pause()
        move = None if fallen(state) else next_move(state, scene)
        actor, action = (move[0].player, move[1]) if move else (gm, _gm_move(state, scene))
        if isinstance(action, NextRound) and scene.round >= MOST_ROUNDS:
            break
        play = Play(1, actor, table, Dice(dice), scene.channel)
        action.apply(state, play)
        settle_scenes(state, play)
        down |= {handle for handle, each in state.characters.items() if each.in_scene.fallen or each.status == "out"}
    return Run(scene.outcome, scene.round, down, aborted=scene.signal == "abort")


def _gm_move(state: State, scene: Scene) -> Action[State]:
    if down := fallen(state):
        return RuleOnFate(character=down[0].handle, lost=True)
    if at_ten := awaiting_outcome(state, scene):
        return AcceptOutcome(character=at_ten[0].handle)
    if isinstance(scene, Combat) and all(threat.stats.carries for threat in scene.standing):
        return RemoveThreat(scene=scene.id, threat=scene.standing[0].name)
    return NextRound(scene=scene.id)
