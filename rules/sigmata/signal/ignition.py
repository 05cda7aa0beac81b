"""Igniting the Signal."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, confirm
from rules.core.errors import RuleError, refuse_if
from rules.core.names import count
from rules.core.table import Table
from rules.sigmata.actions import SigmataAction, find_actors_scene
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.signal.surges import receivers_in
from rules.sigmata.signal.tracker_steps import MEANING, Step
from rules.sigmata.state import State
from rules.sigmata.war.eyeops import blacked_out, use_faiths_ignition

_IGNITION = (
    "Igniting the Signal clears every Receiver's danger and brings subroutines online."
    " It can be done once in a scene, and from then on the Regime hunts it each round."
)


def cannot_ignite(state: State, scene: Scene) -> str | None:
    if scene.death_squad:
        return "The Signal cannot be ignited with the death squads upon you."
    if scene.signal_banned:
        return f"The Signal is banned from {scene.title}."
    if scene.signal != "off":
        return f"The Signal is ignited only once in a scene. It is now {scene.signal}."
    if blacked_out(state.war):
        return "SigOps has blacked the Signal out until the next EyeOps phase."
    return None


def igniters(state: State, scene: Scene, gms: list[int]) -> list[int]:
    """Who could ignite the Signal now."""
    if cannot_ignite(state, scene):
        return []
    return gms + [each.player for each in state.cast(scene) if state.house.ignition == "players"]


class Ignite(SigmataAction):
    scene: int | None = None

    def apply(self, state: State, play: Play) -> None:
        scene = find_actors_scene(state, play, self.scene)
        refuse_if(cannot_ignite(state, scene))
        if play.actor not in igniters(state, scene, play.table.gms):
            raise RuleError("At this table, only a GM ignites the Signal.")
        step: Step = "dirty" if state.war.outlook == "extreme emergency" else "up"
        if rounds := use_faiths_ignition(state.war):
            step, scene.locked = "up", rounds
        scene.signal = step
        play.headline(f"The Signal is {step}", "good")
        held = f" It breaks the blackout for {count(scene.locked, 'round')}, this one included."
        play.note(
            f"{play.table.called(play.actor)} ignites it. ",
            MEANING[step],
            held if scene.locked else " From next round, the Regime fights back.",
        )
        for receiver in receivers_in(state, scene):
            receiver.add_danger(-receiver.in_scene.danger, play, "ignition")


def ignition_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene in state.running:
        if who := igniters(state, scene, table.gms):
            steps = partial(confirm, _IGNITION, "Ignite", Ignite(scene=scene.id))
            label = state.label("Ignite the Signal", scene)
            yield Decision(f"ignite {scene.id}", label, who, steps, layout=Layout(board=scene.id))
