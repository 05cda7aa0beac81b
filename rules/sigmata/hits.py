"""Spending the hits that the dial gives."""

from pydantic import PositiveInt

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import count, pick
from rules.sigmata.acting import CharacterAction, scene_with
from rules.sigmata.character import Character
from rules.sigmata.scene import Scene, Use
from rules.sigmata.state import State


def uses(state: State, scene: Scene) -> list[Use]:
    return scene.uses(state.cast(scene))


def use_of(state: State, scene: Scene, target: str, *, against: bool = False) -> Use:
    """The use that a typed target means, or a refusal if no hit could affect it."""
    legal = {use.target: use for use in uses(state, scene) if use.against == against}
    return pick(target, legal, f"something a hit can {'be taken from' if against else 'go to'} now")


def spend(state: State, scene: Scene, character: Character, first: Use, most: int, play: Play) -> None:
    """Put hits to one use, for as long as it can take them."""
    for _ in range(most):
        same = (use for use in uses(state, scene) if (use.target, use.against) == (first.target, first.against))
        if not (use := next(same, None)):
            return
        character.part.hits -= 1
        use.spend(play)


def spend_unasked(state: State, scene: Scene, character: Character, play: Play) -> None:
    """Hits with one legal use go there, and hits with none lapse."""
    while character.part.hits and len(legal := uses(state, scene)) < 2:
        if legal:
            spend(state, scene, character, legal[0], 1, play)
        else:
            lapse(character, play)


def lapse(character: Character, play: Play) -> None:
    if character.part.hits:
        play.note(f"{character.handle} leaves {count(character.part.hits, 'hit')} unused.")
        character.part.hits = 0


class WithHits(CharacterAction):
    def obstacle(self, state: State, character: Character) -> str | None:
        return None if character.part.hits else f"{character.handle} has no hits to spend."


class SpendHits(WithHits):
    target: str
    count: PositiveInt | None = None
    against: bool = False

    def act(self, state: State, character: Character, play: Play) -> None:
        scene, held = scene_with(state, character), character.part.hits
        use = use_of(state, scene, self.target, against=self.against)
        if self.count and self.count > held:
            raise RuleError(f"{character.handle} has only {count(held, 'hit')}.")
        play.headline(f"{character.handle} spends hits")
        spend(state, scene, character, use, self.count or held, play)


class ForgoHits(WithHits):
    def act(self, state: State, character: Character, play: Play) -> None:
        lapse(character, play)
