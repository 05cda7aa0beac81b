"""What triggers each kind of relationship."""

from collections.abc import Iterable

from rules.core.actions import Play
from rules.sigmata.actions import Context, own_scenes
from rules.sigmata.characters.character import Bond, Character
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.turns.scoring import Score

TRIGGERS: dict[Bond, str] = {
    "comrade": "they roll 0 successes or fewer",
    "crush": "they lower your danger by 3 or more",
    "curiosity": "they invoke a relationship",
    "grudge": "their danger is above 0 but at most half of yours",
    "inspiration": "their library doubles a 10",
    "rival": "they roll 3 successes or more",
    "ward": "they are at 10 danger or more",
}


def triggered(character: Character, scene: Scene) -> list[str]:
    """Those whose relationship the character could invoke, the soonest to lapse first."""
    fired = character.in_scene.triggered
    live = [other for other, when in fired.items() if when >= scene.round - 1]
    return sorted((other for other in live if not character.relationships[other].invoked), key=fired.__getitem__)


def triggered_handles(context: Context) -> list[str]:
    return [other for scene, character in own_scenes(context) for other in triggered(character, scene)]


def trigger(kind: Bond, other: Character, holders: Iterable[Character], scene: Scene, play: Play) -> None:
    """Trigger this kind of relationship to `other`, for each of the holders who has it."""
    for holder in holders:
        bond = holder.relationships.get(other.handle)
        if bond is None or bond.kind != kind or bond.invoked:
            continue
        if other.handle not in triggered(holder, scene):
            play.note(f"{holder.handle} can invoke their {kind}, {other.handle}, this round or next.")
        holder.in_scene.triggered[other.handle] = scene.round


def trigger_by_score(state: State, scene: Scene, actor: Character, score: Score, play: Play) -> None:
    present = state.present(scene)
    if not score.dice:  # it was invoked, which does not count as a roll
        trigger("curiosity", actor, present, scene, play)
    elif score.successes <= 0:
        trigger("comrade", actor, present, scene, play)
    elif score.successes >= 3:
        trigger("rival", actor, present, scene, play)
    if score.used_library:
        trigger("inspiration", actor, present, scene, play)


def trigger_by_help(scene: Scene, helper: Character, ally: Character, danger_removed: int, play: Play) -> None:
    if danger_removed >= 3:
        trigger("crush", helper, [ally], scene, play)


def trigger_by_danger(state: State, scene: Scene, play: Play) -> None:
    present = state.present(scene)
    for other in present:
        if other.at_ten_danger:
            trigger("ward", other, present, scene, play)
        if danger := other.in_scene.danger:
            trigger("grudge", other, (each for each in present if 2 * danger <= each.in_scene.danger), scene, play)
