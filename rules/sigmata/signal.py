"""Igniting the Signal, and the Signal Wars that follow."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Change
from rules.core.names import count, pick
from rules.sigmata.acting import SigmataAction, scene_meant
from rules.sigmata.campaign.stakes import fail_mission
from rules.sigmata.character import MOST_ARROWS, Character
from rules.sigmata.death_squads import draft_fight
from rules.sigmata.endings import finish
from rules.sigmata.scene import STEPS, Scene, Step
from rules.sigmata.state import State

SURGE_RELIEF = 3

MEANING: dict[Step, str] = {
    "surge": "Subroutines are online. Each surge lifts 3 fatigue from every Receiver.",
    "up": "Subroutines are online.",
    "dirty": "Subroutines are online, at 1 more fatigue each.",
    "jammed": "Subroutines are offline. There is still time to get away clean.",
    "down": "Subroutines are offline, and death squads are on their way.",
    "abort": "The death squads are here, and the mission has failed.",
}


def cannot_ignite(state: State, scene: Scene) -> str | None:
    if scene.death_squad:
        return "The Signal cannot be ignited with the death squads upon you."
    if scene.signal_banned:
        return f"The Signal is banned from {scene.title}."
    if scene.signal != "off":
        return f"The Signal is ignited only once in a scene. It is now {scene.signal}."
    if state.war.under("sigops") and not _faith(state):
        return "SigOps has blacked the Signal out until the next EyeOps phase."
    return None


def _faith(state: State) -> int:
    return state.war.eyeops.faith if state.war.eyeops else 0


def igniters(state: State, scene: Scene, gms: list[int]) -> list[int]:
    """Who could ignite the Signal now."""
    if cannot_ignite(state, scene):
        return []
    return gms + [each.player for each in state.cast(scene) if state.house.ignition == "players"]


class Ignite(SigmataAction):
    scene: int | None = None

    def apply(self, state: State, play: Play) -> None:
        scene = scene_meant(state, play, self.scene)
        if obstacle := cannot_ignite(state, scene):
            raise RuleError(obstacle)
        if play.actor not in igniters(state, scene, play.table.gms):
            raise RuleError("At this table, only a GM ignites the Signal.")
        step: Step = "dirty" if state.war.outlook == "extreme emergency" else "up"
        if (eyeops := state.war.eyeops) and eyeops.regime == "sigops":
            step, scene.locked, eyeops.faith = "up", eyeops.faith, 0
        scene.signal = step
        play.headline(f"The Signal is {step}", "good")
        held = f" It breaks the blackout for {count(scene.locked, 'round')}, this one included."
        play.note(MEANING[step], held if scene.locked else " From next round, the Regime fights back.")
        for receiver in _receivers(state, scene):
            receiver.add_danger(-receiver.part.danger, play, "ignition")


class GiveArrow(SigmataAction):
    """The players choose who gains from a surge."""

    scene: int | None = None
    receiver: str

    def apply(self, state: State, play: Play) -> None:
        scene = scene_meant(state, play, self.scene)
        if not scene.surge_arrows:
            raise RuleError("No surge has an arrow to give.")
        takers = {each.handle: each for each in arrow_takers(state, scene)}
        scene.surge_arrows -= 1
        pick(self.receiver, takers, "a Receiver with room for an arrow").add_arrow(play, "surge")


def signal_wars(state: State, scene: Scene, play: Play) -> None:
    if scene.signal == "off":
        return
    if scene.locked:
        scene.locked -= 1
        if not scene.locked:
            scene.signal = "off"
            play.note("The blackout closes in again, and the Signal is off.")
        return
    war, face, eased = state.war, play.dice.roll(6).face, {}
    if war.eyeops and war.eyeops.faith and not war.under("sigops"):
        war.eyeops.faith -= 1
        eased["the EyeOps move"] = 1
    if war.block_war and (towers := war.block_war.holds("signal tower")):
        eased["signal towers"] = towers
    less = "".join(f", less {amount} for {cause}," for cause, amount in eased.items())
    play.note(f"Signal Wars: a d6 shows {face}{less} against Signal Strength {war.strength}.")
    shift(state, scene, scene.signal, 1 if face - sum(eased.values()) <= war.strength else -1, play)


def shift(state: State, scene: Scene, start: Step, steps: int, play: Play) -> None:
    step = scene.signal = STEPS[max(0, min(len(STEPS) - 1, STEPS.index(start) + steps))]
    play.change(Change("", "Signal", start, step))
    play.note(MEANING[step])
    if step == "surge":
        for receiver in _receivers(state, scene):
            receiver.add_fatigue(-SURGE_RELIEF, play, "surge")
        scene.surge_arrows += scene.kind == "combat"


def settle_signal(state: State, scene: Scene, play: Play) -> None:
    while scene.surge_arrows and len(takers := arrow_takers(state, scene)) < 2:
        scene.surge_arrows -= 1
        for receiver in takers:
            receiver.add_arrow(play, "surge")
    if scene.signal == "abort":
        _abort(state, scene, play)


def arrow_takers(state: State, scene: Scene) -> list[Character]:
    return [each for each in _receivers(state, scene) if each.part.arrows < MOST_ARROWS]


def _receivers(state: State, scene: Scene) -> list[Character]:
    return [character for character in state.cast(scene) if character.is_receiver]


def _abort(state: State, scene: Scene, play: Play) -> None:
    play.headline("Abort Mission", "bad")
    finish(state, scene, "failed", play)
    fail_mission(state, play)
    draft_fight(state, scene, play)
