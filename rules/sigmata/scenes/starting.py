"""Starting a draft as a scene."""

import json
from collections.abc import Callable
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Steps, confirm
from rules.core.errors import refuse_if
from rules.core.names import Prose, find, join, unused
from rules.core.table import Table
from rules.sigmata.actions import NARRATION, GmAction
from rules.sigmata.downtime.ending import end_downtime
from rules.sigmata.intrigue.arguments import cannot_propose, needs_agreement, propose
from rules.sigmata.scenes.casting import cannot_enter, enter
from rules.sigmata.scenes.drafts import DRAFT, MOST_PLAYED, pick_draft
from rules.sigmata.scenes.rounds import gm_phase
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import AnyScene, Mission, State

NOBODY_IS_FREE = "Nobody is free to be in this scene. Players make characters with /character quick."


def _remember(state: State, draft: AnyScene) -> None:
    setup = draft.model_dump(exclude={"id", "channel", "saved", "benched"}, exclude_defaults=True)
    earlier = [(title, text) for title, text in state.played.items() if not find(title, [draft.title])]
    state.played = dict([*earlier, (draft.title, json.dumps(setup | {"kind": draft.kind}))][-MOST_PLAYED:])


def cannot_start(state: State, draft: Scene, channel: int, table: Table) -> str | None:
    if lacking := draft.lacks():
        return f"First add {lacking}."
    if busy := next((each for each in state.running if each.channel == channel), None):
        return f"{busy.title} is still running here. End it, or start this one in a thread."
    if not (cast := state.would_be_cast(draft, table)):
        return NOBODY_IS_FREE
    return next(filter(None, map(cannot_enter, cast)), None)


class Start(GmAction):
    text: Annotated[Prose, NARRATION] = ""
    title: Annotated[str | None, DRAFT] = None
    here: bool = True
    """Whether it plays where the GM is, or else where it was drafted."""

    def apply(self, state: State, play: Play) -> None:
        draft = pick_draft(state, play.channel, self.title)
        draft.channel = (self.here and play.channel) or draft.channel
        refuse_if(cannot_start(state, draft, draft.channel, play.table))
        if needs_agreement(state, draft):
            propose(state, draft, play)
            play.quote(self.text)
            return
        if state.proposal and state.proposal.draft == draft.id:
            state.proposal = None
        if not draft.saved:
            state.drafts.remove(draft)
        if not draft.death_squad:
            _remember(state, draft)
        begin_scene(state, draft.model_copy(deep=True), play, self.text)
        end_downtime(state, play)


def begin_scene(state: State, scene: AnyScene, play: Play, prose: str = "") -> None:
    mission = state.mission = state.mission or Mission(id=play.id)
    mission.scenes += 1
    scene.id, scene.saved, scene.mission = play.id, False, mission.id
    for character in state.would_be_cast(scene, play.table):
        enter(scene, character)
    scene.benched = [each.handle for each in state.in_play(play.table) if each.handle not in scene.cast]
    scene.title = unused(scene.title, (each.title for each in state.running))
    if not state.running:  # an ended scene now matters only to those left in it, who may have ordnance to gather
        state.scenes = [old for old in state.scenes if state.took_part(old)]
    state.scenes.append(scene)
    play.place = scene.channel
    gm_phase(state, scene, play, prose)


def start_obstacle(state: State, draft: Scene, table: Table) -> str | None:
    obstacle = cannot_start(state, draft, draft.channel, table)
    return obstacle or (cannot_propose(state, table) if needs_agreement(state, draft) else None)


def start_steps(state: State, draft: Scene, table: Table) -> Callable[[], Steps] | None:
    if start_obstacle(state, draft, table):
        return None
    cast = join(each.handle for each in state.would_be_cast(draft, table))
    verb = "Propose" if needs_agreement(state, draft) else "Start"
    return partial(confirm, f"{verb} {draft.title} with {cast}?", verb, Start(title=draft.title, here=False))
