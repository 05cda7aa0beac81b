"""Getting out of a scene while the Signal allows it."""

from functools import partial

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.sigmata.actions import SigmataAction, find_actors_scene
from rules.sigmata.characters.character import DANGER_THRESHOLD
from rules.sigmata.scenes.endings import finish_scene
from rules.sigmata.scenes.rounds import about_to_fall, try_liquid_cooling
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.scenes.ten_danger_and_reboots import go_down
from rules.sigmata.signal.death_squads import draft_flight
from rules.sigmata.state import State
from rules.sigmata.votes.counting import Choice, Poll, cast_ballot
from rules.sigmata.war.stakes import fail_mission

WITHDRAW = "Withdraw"


def withdrawal_poll(state: State, scene: Scene) -> Poll:
    def choices() -> dict[str, Choice]:
        chased = "Death squads give chase" if scene.signal == "down" else "You get away clean"
        cost = f"{chased}, the mission fails, and anyone at {DANGER_THRESHOLD} danger must reboot or go down."
        return {
            WITHDRAW: Choice(cost, partial(_withdraw, state, scene)),
            "Stay": Choice("The scene goes on.", lambda play: play.note(f"{scene.title} goes on.")),
        }

    return Poll(
        f"withdraw {scene.id} {scene.round}",
        state.label("Withdraw?", scene),
        f"Withdraw from {scene.title}?",
        choices,
        [character.player for character in state.cast(scene)],
        board=scene.id,
        channel=scene.channel,
    )


def _withdraw(state: State, scene: Scene, play: Play) -> None:
    chased = scene.signal == "down"
    try_liquid_cooling(state, scene, play)
    left_behind = about_to_fall(state, scene)
    finish_scene(state, scene, "withdrawn", play)
    fail_mission(state, play)
    for character in left_behind:
        go_down(state, character, play)
    if chased:
        play.note("The Signal was down, so death squads give chase.")
        draft_flight(state, scene, play)


class Withdraw(SigmataAction):
    def apply(self, state: State, play: Play) -> None:
        scene = find_actors_scene(state, play)
        if scene.death_squad:
            raise RuleError("There is no withdrawing from the death squads.")
        cast_ballot(state, withdrawal_poll(state, scene), WITHDRAW, play)
