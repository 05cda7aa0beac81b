"""The round: the GM's phase, one turn each, then the check at its end."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Timing
from rules.core.errors import RuleError
from rules.core.events import Headline
from rules.core.inputs import Input
from rules.core.names import Prose, join
from rules.core.table import Table
from rules.sigmata.actions import NARRATION, SceneAction
from rules.sigmata.characters.blades_and_trainings import use_error_handling, use_liquid_cooling, use_mesh
from rules.sigmata.characters.character import Character
from rules.sigmata.combat.ultimates import charge_by_danger
from rules.sigmata.relationships.triggers import trigger_by_danger
from rules.sigmata.scenes.endings import finish_scene, leave
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.signal.death_squads import abort_mission
from rules.sigmata.signal.signal_wars import signal_wars
from rules.sigmata.signal.surges import settle_surges
from rules.sigmata.state import State
from rules.sigmata.turns import hits
from rules.sigmata.war.eyeops import troop_surge


def gm_phase(state: State, scene: Scene, play: Play, prose: str) -> None:
    scene.round += 1
    scene.surge_arrows = 0
    play.headline(f"{scene.title}: {scene.when}")
    play.quote(prose)
    for character in state.took_part(scene):
        character.in_scene.new_round()
    signal_wars(state, scene, play)
    if scene.signal == "abort":
        return
    troop_surge(state.war, scene, play)
    present = state.present(scene)
    scene.add_round_danger(present, play)
    charge_by_danger(state, scene, play)
    trigger_by_danger(state, scene, play)
    for character in present:
        use_error_handling(character, play)
        use_mesh(character, scene, play)


def yet_to_finish(state: State, scene: Scene) -> list[Character]:
    """Those with a turn to take or hits to spend."""
    cast = state.cast(scene)
    return [each for each in cast if each.in_scene.hits or (scene.is_still_in(each) and not each.in_scene.acted)]


def about_to_fall(state: State, scene: Scene) -> list[Character]:
    """Those at 10 or more with nothing to carry them through this round."""
    return [each for each in state.cast(scene) if each.at_ten_danger and each.in_scene.endured != scene.round]


def round_is_over(state: State, scene: Scene) -> bool:
    return not yet_to_finish(state, scene) and not about_to_fall(state, scene)


def settle_scenes(state: State, play: Play) -> None:
    for scene in state.running:
        told = len(play.events)
        _settle_scene(state, scene, play)
        if len(play.events) > told:
            play.place = play.place or scene.channel


def _update_cast(state: State, scene: Scene, play: Play) -> None:
    for character in state.cast(scene):
        if character.in_scene.fallen and not character.at_ten_danger:
            character.in_scene.fallen = False
        if character.status != "active" or character.player not in play.table.people:
            leave(scene, character)
            play.note(f"{character.handle} leaves {scene.title}.")


def _settle_scene(state: State, scene: Scene, play: Play) -> None:
    _update_cast(state, scene, play)
    charge_by_danger(state, scene, play)
    settle_surges(state, scene, play)
    if scene.signal == "abort":
        abort_mission(state, scene, play)
    if scene.outcome != "open":
        return
    if not (cast := state.cast(scene)):
        finish_scene(state, scene, "failed", play)
        return
    holders = [character for character in cast if character.in_scene.hits or character.in_scene.doubled]
    for _ in holders:  # repeated, since one character's hits can leave another's with only one target
        for character in holders:
            hits.spend_unasked(state, scene, character, play)
    if not yet_to_finish(state, scene):
        try_liquid_cooling(state, scene, play)
        if not about_to_fall(state, scene):
            scene.close_round(play)
    scene.report_changes(cast, play)
    if scene.goal_met(cast) and (round_is_over(state, scene) or not any(each.at_ten_danger for each in cast)):
        finish_scene(state, scene, "won", play)


def try_liquid_cooling(state: State, scene: Scene, play: Play) -> None:
    for character in about_to_fall(state, scene):
        use_liquid_cooling(character, scene, play)


class NextRound(SceneAction):
    text: Annotated[Prose, NARRATION] = ""
    skip: Annotated[bool, Input("Go on without those who have yet to act")] = False

    def act(self, state: State, scene: Scene, play: Play) -> None:
        late = yet_to_finish(state, scene)
        if late and not self.skip:
            raise RuleError(
                f"Round {scene.round} is waiting on {join(each.handle for each in late)}."
                " To go on without them, use /scene round skip:True."
            )
        if not late and (at_ten := about_to_fall(state, scene)):
            raise RuleError(f"Round {scene.round} stays open. {_why_it_stays_open(at_ten)}")
        for character in late:
            if not character.in_scene.acted:
                play.note(f"{character.handle}'s turn in {scene.when} is skipped.")
            character.in_scene.acted = True
            hits.lapse(character, play)
        _settle_scene(state, scene, play)
        if scene.outcome == "open" and round_is_over(state, scene):
            gm_phase(state, scene, play, self.text)
        else:
            if scene.outcome == "open":
                play.headline(f"{scene.title}: {scene.when} stays open", "mixed")
                play.note(_why_it_stays_open(about_to_fall(state, scene)))
            play.quote(self.text)
        # Move the headline to the top, above any skipped turns from the round before.
        first = next(n for n, (_, event) in enumerate(play.events) if isinstance(event, Headline))
        play.events.insert(0, play.events.pop(first))


def _why_it_stays_open(at_ten: list[Character]) -> str:
    if standing := [each.handle for each in at_ten if not each.in_scene.fallen]:
        return f"At 10 danger or more: {join(standing)}. Bring it down, or take the outcome with /scene accept."
    return f"A GM must say what becomes of {join(each.handle for each in at_ten)}, with /scene fate."


def round_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene in state.running:
        if round_is_over(state, scene):
            # With a character at 10 danger, or death squads one roll away, a GM should be watching.
            routine = scene.signal != "down" and not any(each.at_ten_danger for each in state.cast(scene))
            yield Decision(
                f"round {scene.round_key}",
                state.label("Next round", scene),
                table.gms,
                NextRound(scene=scene.id),
                waits=f"round {scene.round + 1} of {scene.title}",
                timing=Timing(automatic=routine),
                layout=Layout(board=scene.id),
            )
