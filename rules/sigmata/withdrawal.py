"""Getting out of a scene while the Signal allows it."""

from functools import partial

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.sigmata.acting import SigmataAction, scene_meant
from rules.sigmata.brink import go_down
from rules.sigmata.campaign.stakes import fail_mission
from rules.sigmata.character import BRINK
from rules.sigmata.death_squads import draft_flight
from rules.sigmata.endings import finish
from rules.sigmata.rounds import endure, in_peril
from rules.sigmata.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.votes import Choice, Poll, cast_ballot

WITHDRAW = "Withdraw"


def withdrawal_poll(state: State, scene: Scene) -> Poll:
    def choices() -> dict[str, Choice]:
        chased = "Death squads give chase" if scene.signal == "down" else "You get away clean"
        cost = f"{chased}, the mission fails, and anyone at {BRINK} danger must reboot or go down."
        return {
            WITHDRAW: Choice(cost, partial(_withdraw, state, scene)),
            "Stay": Choice("The scene goes on.", lambda play: play.note(f"{scene.title} goes on.")),
        }

    return Poll(
        f"withdraw {scene.id} {scene.round}",
        "Withdraw?",
        f"Withdraw from {scene.title}?",
        choices,
        [character.player for character in state.cast(scene)],
        needed=False,
        board=scene.id,
        channel=scene.channel,
    )


def _withdraw(state: State, scene: Scene, play: Play) -> None:
    chased = scene.signal == "down"
    endure(state, scene, play)
    left_behind = in_peril(state, scene)
    finish(state, scene, "withdrawn", play)
    fail_mission(state, play)
    for character in left_behind:
        go_down(state, character, play)
    if chased:
        play.note("The Signal was down, so death squads give chase.")
        draft_flight(state, scene, play)


class Withdraw(SigmataAction):
    def apply(self, state: State, play: Play) -> None:
        scene = scene_meant(state, play)
        if scene.death_squad:
            raise RuleError("There is no withdrawing from the death squads.")
        cast_ballot(state, withdrawal_poll(state, scene), WITHDRAW, play)
