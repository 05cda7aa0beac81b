"""What is played for a character whose player is late or away."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Option, Steps, ask
from rules.core.names import join
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, topic_decision
from rules.sigmata.characters.character import DANGER_THRESHOLD, Character
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import Instruction, State
from rules.sigmata.turns.tactic_names import APPROACHES, PURPOSE, Approach, of_approach, of_scene
from rules.sigmata.turns.tactics import allies
from rules.sigmata.turns.turn import Roll


def tactics_of(approach: Approach) -> str:
    return join((tactic.title() for tactic in of_approach(approach)), "or")


def describe_instruction(instruction: Instruction | None) -> str:
    if instruction is None or instruction.otherwise == "judgement":
        return tactics_of("judgement")
    if instruction.careful_at is None:
        return tactics_of(instruction.otherwise)
    careful = f"{tactics_of('judgement')} at {instruction.careful_at} danger or more"
    return f"{careful}, otherwise {tactics_of(instruction.otherwise)}"


def late_turn(state: State, scene: Scene, character: Character) -> Roll:
    """Without an instruction this is Judgement, which costs nothing and can only help."""
    instruction, tactics = state.secrets[character.handle].autopilot, of_scene(scene.kind)
    roll = partial(Roll, who=character.handle)
    if instruction and (instruction.careful_at is None or character.in_scene.danger < instruction.careful_at):
        if instruction.otherwise != "valor":
            return roll(tactic=tactics[instruction.otherwise])
        if others := allies(state, scene, character):
            return roll(tactic=tactics["valor"], ally=others[0].handle)
    return roll(tactic=tactics["judgement"])


class SetAutopilot(CharacterAction):
    instruction: Instruction | None

    def act(self, state: State, character: Character, play: Play) -> None:
        state.secrets[character.handle].autopilot = self.instruction
        to = character.player_and_gms
        play.note(f"When {character.handle} is late, I will play {describe_instruction(self.instruction)}.", to=to)


def autopilot_extras(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        steps = partial(_autopilot, state, character.handle)
        yield topic_decision(character, "autopilot", f"{character.handle}: autopilot", steps)


def _autopilot(state: State, handle: str) -> Steps:
    now = describe_instruction(state.secrets[handle].autopilot)
    otherwise = yield from ask(
        f"When {handle} is late, I now play {now}. What should it be?",
        (Option(approach, tactics_of(approach), PURPOSE[approach]) for approach in APPROACHES),
    )
    if otherwise == "judgement":
        return SetAutopilot(who=handle, instruction=None)
    question = f"At what danger should I play {tactics_of('judgement')} instead?"
    levels = [Option[int | None](level, f"At {level} or more") for level in range(1, DANGER_THRESHOLD + 1)]
    careful_at = yield from ask(question, [*levels, Option(None, "Never")])
    return SetAutopilot(who=handle, instruction=Instruction(careful_at=careful_at, otherwise=otherwise))
