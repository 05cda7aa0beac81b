"""What is played for a character whose player is late or away."""

from rules.core.actions import Play
from rules.core.events import only
from rules.core.names import join
from rules.sigmata import hits
from rules.sigmata.acting import scene_with
from rules.sigmata.character import Character
from rules.sigmata.roster import OwnCharacter
from rules.sigmata.scene import Scene
from rules.sigmata.state import Instruction, State
from rules.sigmata.tactics import Approach, of_approach, of_scene
from rules.sigmata.turns import Roll, allies


def tactics_of(approach: Approach) -> str:
    return join((tactic.title() for tactic in of_approach(approach)), "or")


def in_words(instruction: Instruction | None) -> str:
    if instruction is None or instruction.otherwise == "judgement":
        return tactics_of("judgement")
    if instruction.careful_at is None:
        return tactics_of(instruction.otherwise)
    careful = f"{tactics_of('judgement')} at {instruction.careful_at} danger or more"
    return f"{careful}, otherwise {tactics_of(instruction.otherwise)}"


def late_turn(state: State, scene: Scene, character: Character) -> Roll:
    """Without an instruction this is Judgement, which costs nothing and can only help."""
    approach: Approach = "judgement"
    if (told := state.secrets[character.handle].autopilot) and (
        told.careful_at is None or character.part.danger < told.careful_at
    ):
        approach = told.otherwise
    neediest = allies(state, scene, character)[:1] if approach == "valor" else []
    if approach == "valor" and not neediest:
        approach = "judgement"
    return Roll(
        who=character.handle, tactic=of_scene(scene.kind)[approach], ally=neediest[0].handle if neediest else None
    )


class SpendLate(hits.WithHits):
    """Hits go to the first thing that can take them. Between competing agendas, no timer takes a side."""

    def act(self, state: State, character: Character, play: Play) -> None:
        scene = scene_with(state, character)
        part = character.part
        while part.hits and (use := next((u for u in hits.uses(state, scene, part) if not u.contested), None)):
            hits.spend(state, scene, character, use, 1, play)
        hits.lapse(character, play)


class SetAutopilot(OwnCharacter):
    instruction: Instruction | None

    def act(self, state: State, character: Character, play: Play) -> None:
        state.secrets[character.handle].autopilot = self.instruction
        to = only(character.player, gms=True)
        play.note(f"When {character.handle} is late, I will play {in_words(self.instruction)}.", to=to)
