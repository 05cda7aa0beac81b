"""A Signal surge: every Receiver sheds fatigue, and in combat one of them gains an Ultimate arrow."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count, pick
from rules.core.table import Table
from rules.sigmata.actions import Context, SigmataAction, find_actors_scene
from rules.sigmata.characters.character import MOST_ARROWS, Character
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State

SURGE_RELIEF = 3


def surge(state: State, scene: Scene, play: Play) -> None:
    for receiver in receivers_in(state, scene):
        receiver.add_fatigue(-SURGE_RELIEF, play, "surge")
    if scene.kind == "combat":
        scene.surge_arrows += 1


def settle_surges(state: State, scene: Scene, play: Play) -> None:
    """The players are asked only if two Receivers have room for the arrow."""
    while scene.surge_arrows and len(takers := arrow_takers(state, scene)) < 2:
        scene.surge_arrows -= 1
        for receiver in takers:
            receiver.add_arrow(play, "surge")


def receivers_in(state: State, scene: Scene) -> list[Character]:
    return [character for character in state.cast(scene) if character.is_receiver]


def arrow_takers(state: State, scene: Scene) -> list[Character]:
    return [each for each in receivers_in(state, scene) if each.in_scene.arrows < MOST_ARROWS]


def _takers(context: Context) -> list[Option[str]]:
    scenes = (scene for scene in context.state.running if context.given.get("scene") in (None, scene.id))
    takers = (each for scene in scenes for each in arrow_takers(context.state, scene))
    return [Option(each.handle, each.handle, count(each.in_scene.arrows, "arrow")) for each in takers]


class GiveArrow(SigmataAction):
    """The players choose who gains from a surge."""

    scene: int | None = None
    receiver: Annotated[str, Input("The Receiver whom the team has chosen", _takers, name="character")]

    def apply(self, state: State, play: Play) -> None:
        scene = find_actors_scene(state, play, self.scene)
        if not scene.surge_arrows:
            raise RuleError("No surge has an arrow to give.")
        takers = {each.handle: each for each in arrow_takers(state, scene)}
        scene.surge_arrows -= 1
        pick(self.receiver, takers, "a Receiver with room for an arrow").add_arrow(play, "surge")
        play.note(f"{play.table.called(play.actor)} made the choice for the team.")


def surge_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene in state.running:
        if scene.surge_arrows:
            yield Decision(
                f"surge {scene.round_key} {scene.surge_arrows}",
                state.label("Give the surge's arrow", scene),
                table.gms + [character.player for character in state.cast(scene)],
                form(GiveArrow, Context(state, table), "Give it", "It lapses when the round ends.", scene=scene.id),
                layout=Layout(board=scene.id),
            )
