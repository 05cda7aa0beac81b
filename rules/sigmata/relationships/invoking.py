"""Invoking a triggered relationship, for 5 successes in place of a roll. It must then be stoked before its next use."""

from typing import Annotated

from rules.core.actions import Play
from rules.core.inputs import Input
from rules.core.names import spell
from rules.sigmata.actions import scene_with
from rules.sigmata.characters.character import Bond, Character
from rules.sigmata.relationships.triggers import TRIGGERS, triggered, triggered_handles
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.turns.scoring import Score, Term
from rules.sigmata.turns.turn import Turn

INVOKED_SUCCESSES = 5


class Invoke(Turn):
    bond: Bond
    other: Annotated[str | None, Input("With whom, if several", triggered_handles, name="character")] = None

    def obstacle(self, state: State, character: Character) -> str | None:
        if obstacle := super().obstacle(state, character):
            return obstacle
        if self._ready(character, scene_with(state, character)):
            return None
        bonds = [bond for bond in character.relationships.values() if bond.kind == self.bond]
        if not bonds:
            return f"{character.handle} has no {self.bond}."
        if all(bond.invoked for bond in bonds):
            return f"{character.handle} has invoked their {self.bond}, and must stoke it in downtime first."
        return f"{character.handle}'s {self.bond} is not triggered. That happens when {TRIGGERS[self.bond]}."

    def _ready(self, character: Character, scene: Scene) -> list[str]:
        live = triggered(character, scene)
        return [other for other in live if character.relationships[other].kind == self.bond]

    def score(self, scene: Scene, character: Character, play: Play) -> Score:
        ready = self._ready(character, scene)
        other = spell(self.other, ready, f"a triggered {self.bond}") if self.other else ready[0]
        character.relationships[other].invoked = True
        score = Score([], [Term(INVOKED_SUCCESSES, f"for their {self.bond}, {other}")])
        invokes = f"{character.handle} invokes their {self.bond} to {self.tactic.title()}"
        play.headline(f"{invokes}: {score.outcome.name}", score.outcome.tone)
        return score
