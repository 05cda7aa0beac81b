"""The Signal Wars: each round after ignition, a d6 against Signal Strength moves the tracker up or down a step."""

from rules.core.actions import Play
from rules.core.events import Change
from rules.sigmata.block_wars.block_resources import signal_wars_relief
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.signal.surges import surge
from rules.sigmata.signal.tracker_steps import MEANING, STEPS, Step
from rules.sigmata.state import State
from rules.sigmata.war.eyeops import use_faiths_help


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
    if faith := use_faiths_help(war):
        eased["the EyeOps move"] = faith
    if war.block_war and (towers := signal_wars_relief(war.block_war)):
        eased["signal towers"] = towers
    less = "".join(f", less {amount} for {cause}," for cause, amount in eased.items())
    play.note(f"Signal Wars: a d6 shows {face}{less} against Signal Strength {war.strength}.")
    move_signal(state, scene, scene.signal, 1 if face - sum(eased.values()) <= war.strength else -1, play)


def move_signal(state: State, scene: Scene, start: Step, steps: int, play: Play) -> None:
    step = scene.signal = STEPS[max(0, min(len(STEPS) - 1, STEPS.index(start) + steps))]
    play.change(Change("", "Signal", start, step))
    play.note(MEANING[step])
    if step == "surge":
        surge(state, scene, play)
