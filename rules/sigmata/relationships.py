"""Relationships, and what triggers them."""

from collections.abc import Iterable

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.sigmata.acting import CharacterAction
from rules.sigmata.character import PEAK, Bond, Character, Relationship
from rules.sigmata.scene import Scene
from rules.sigmata.scoring import Score
from rules.sigmata.state import State

TRIGGERS: dict[Bond, str] = {
    "comrade": "they roll 0 successes or fewer",
    "crush": "they lower your danger by 3 or more",
    "curiosity": "they invoke a relationship",
    "grudge": "their danger is above 0 but at most half of yours",
    "inspiration": "their library doubles a 10",
    "rival": "they roll 3 successes or more",
    "ward": "they are at 10 danger or more",
}
CRUSH_RELIEF = 3


class SetRelationship(CharacterAction):
    other: str
    kind: Bond

    def obstacle(self, state: State, character: Character) -> str | None:
        if state.character(self.other) is character:
            return "A relationship is with someone else."
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        other = state.active_character(self.other)
        if (old := character.relationships.get(other.handle)) and character.part.scene:
            raise RuleError(
                f"{other.handle} is already {character.handle}'s {old.kind}."
                " Now that play has begun, that changes by stoking it: /downtime stoke, with “becomes”."
            )
        character.relationships[other.handle] = Relationship(kind=self.kind)
        play.headline(f"{other.handle} is {character.handle}'s {self.kind}")
        play.note(f"It is triggered when {TRIGGERS[self.kind]}.")


def triggered(character: Character, scene: Scene) -> list[str]:
    """Those whose relationship the character could invoke, the soonest to lapse first."""
    fired = character.part.triggered
    live = [other for other, when in fired.items() if when >= scene.round - 1]
    return sorted((other for other in live if not character.relationships[other].invoked), key=fired.__getitem__)


def fire(kind: Bond, other: Character, holders: Iterable[Character], scene: Scene, play: Play) -> None:
    """Trigger this kind of relationship to `other`, for each of the holders who has it."""
    for holder in holders:
        bond = holder.relationships.get(other.handle)
        if bond is None or bond.kind != kind or bond.invoked:
            continue
        if other.handle not in triggered(holder, scene):
            play.note(f"{holder.handle} can invoke their {kind}, {other.handle}, this round or next.")
        holder.part.triggered[other.handle] = scene.round


def notice_roll(state: State, scene: Scene, roller: Character, score: Score, play: Play) -> None:
    present = state.present(scene)
    if score.successes <= 0:
        fire("comrade", roller, present, scene, play)
    if score.successes >= 3:
        fire("rival", roller, present, scene, play)
    if score.used_library:
        fire("inspiration", roller, present, scene, play)


def notice_danger(state: State, scene: Scene, play: Play) -> None:
    present = state.present(scene)
    for other in present:
        peaked, other.part.peaked = other.part.peaked, other.part.danger >= PEAK
        if other.part.peaked and not peaked and other.is_receiver and scene.kind == "combat":
            other.add_arrow(play, f"{PEAK} danger")
        if other.on_the_brink:
            fire("ward", other, present, scene, play)
        if danger := other.part.danger:
            fire("grudge", other, (each for each in present if 2 * danger <= each.part.danger), scene, play)
