"""Setting a scene up out of the players' sight, keeping it for later, and starting it."""

import json
from abc import abstractmethod
from typing import Annotated

from pydantic import Field, TypeAdapter

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.names import Prose, Title, find, pick
from rules.sigmata.acting import SigmataAction
from rules.sigmata.arguments import needs_agreement, propose
from rules.sigmata.character import Character, Part
from rules.sigmata.combat.fight import Combat
from rules.sigmata.downtime import end_downtime
from rules.sigmata.evasion import MOST_NAVPOINTS, Evasion, EvasionStyle
from rules.sigmata.intrigue import Intrigue, IntrigueStyle, Remark
from rules.sigmata.rounds import gm_phase
from rules.sigmata.scene import Scene
from rules.sigmata.state import AnyScene, Mission, State

MOST_DRAFTS = 10
MOST_PLAYED = 5
MOST_DANGER = 20

Danger = Annotated[int, Field(ge=0, le=MOST_DANGER)]


class Staging(SigmataAction):
    seat = "gm"


def draft_here(state: State, channel: int | None) -> AnyScene | None:
    """The newest draft for this channel. Away from any scene, the newest of all. Saved ones come last."""
    fresh = [draft for draft in state.drafts if not draft.saved]
    here = [draft for draft in fresh if draft.channel == channel]
    if not here and any(scene.channel == channel for scene in state.running):
        return None
    return next(reversed(here or fresh or ([] if state.running else state.drafts)), None)


def being_set(state: State, channel: int | None, scene_id: int | None = None) -> Scene:
    """What a GM is arranging: a draft if there is one, so that nothing is revealed by mistake."""
    if scene_id:
        return next((each for each in state.drafts if each.id == scene_id), None) or state.running_scene(None, scene_id)
    return draft_here(state, channel) or state.running_scene(channel)


def draft_meant(state: State, channel: int | None, title: str | None) -> AnyScene:
    if title:
        return pick(title, {draft.title: draft for draft in state.drafts}, "a draft")
    if draft := draft_here(state, channel):
        return draft
    if state.drafts:
        raise RuleError("No draft was opened in this channel. Name the one you mean with “title”.")
    again = " /scene reuse drafts one that has been played." if state.played else ""
    raise RuleError(f"There is no draft. Open one with /scene combat, /scene evasion or /scene intrigue.{again}")


def advise(draft: Scene, play: Play) -> None:
    lacking = draft.lacks()
    step = f"Add {lacking}." if lacking else "Begin it with /scene start."
    play.note(f"{step} For buttons, use /scene panel.", to=RECEIPT)


class Draft(Staging):
    title: Title

    @abstractmethod
    def scene(self, channel: int) -> AnyScene: ...

    def apply(self, state: State, play: Play) -> None:
        _open(state, self.scene(play.channel or play.table.home), play)


def _open(state: State, draft: AnyScene, play: Play) -> None:
    if taken := find(draft.title, (each.title for each in state.drafts)):
        raise RuleError(f"There is already a draft called {taken}. Start it, or use /scene discard.")
    if len(state.drafts) >= MOST_DRAFTS:
        raise RuleError(f"You can keep {MOST_DRAFTS} drafts. Drop one with /scene discard.")
    draft.id = play.id
    state.drafts.append(draft)
    play.headline(f"Draft: {draft.title}", to=RECEIPT)
    advise(draft, play)


class DraftCombat(Draft):
    def scene(self, channel: int) -> AnyScene:
        return Combat(title=self.title, channel=channel)


class DraftEvasion(Draft):
    alarm: Danger
    navpoints: list[Title]
    style: EvasionStyle = "foot"

    def scene(self, channel: int) -> AnyScene:
        if not 1 <= len(self.navpoints) <= MOST_NAVPOINTS:
            raise RuleError(f"Give 1 to {MOST_NAVPOINTS} navpoints, such as “Fence; Yard; Vault”.")
        return Evasion(channel=channel, **self.model_dump())


class DraftIntrigue(Draft):
    pressure: Danger
    style: IntrigueStyle = "plain"
    signal_banned: bool = False
    crisis: Remark = ""

    def scene(self, channel: int) -> AnyScene:
        if self.style != "argument" and (self.signal_banned or self.crisis):
            raise RuleError("Only an argument has a crisis or bans the Signal. Set the style to “argument”.")
        return Intrigue(channel=channel, **self.model_dump())


class Reuse(Staging):
    """Drafts a scene that has been played, as it was when it started."""

    title: str | None = None

    def apply(self, state: State, play: Play) -> None:
        if not state.played:
            raise RuleError("No scene has been played yet.")
        setup = pick(self.title or [*state.played][-1], state.played, f"one of the last {MOST_PLAYED} scenes")
        here = {"channel": play.channel or play.table.home}
        _open(state, TypeAdapter(AnyScene).validate_python(json.loads(setup) | here), play)


def _remember(state: State, draft: AnyScene) -> None:
    setup = draft.model_dump(exclude={"id", "channel", "saved", "benched"}, exclude_defaults=True)
    earlier = [(title, text) for title, text in state.played.items() if not find(title, [draft.title])]
    state.played = dict([*earlier, (draft.title, json.dumps(setup | {"kind": draft.kind}))][-MOST_PLAYED:])


class Discard(Staging):
    title: str | None = None

    def apply(self, state: State, play: Play) -> None:
        draft = draft_meant(state, play.channel, self.title)
        state.drafts.remove(draft)
        play.note(f"The draft of {draft.title} is discarded.", to=RECEIPT)


class Save(Staging):
    title: str | None = None
    keep: bool = True

    def apply(self, state: State, play: Play) -> None:
        draft = draft_meant(state, play.channel, self.title)
        if draft.death_squad:
            raise RuleError("The death squads come for one scene only. To keep this one, use /scene export.")
        draft.saved = self.keep
        fate = "is saved: starting it now plays a copy" if self.keep else "is no longer saved: starting it uses it up"
        play.note(f"{draft.title} {fate}.", to=RECEIPT)


def cannot_start(state: State, draft: Scene, channel: int, people: list[int]) -> str | None:
    if lacking := draft.lacks():
        return f"First add {lacking}."
    if busy := next((each for each in state.running if each.channel == channel), None):
        return f"{busy.title} is still running here. End it, or start this one in a thread."
    if not (cast := state.would_be_cast(draft, people)):
        return "Nobody is free to be in this scene. Players make characters with /character quick."
    return next(filter(None, map(cannot_enter, cast)), None)


class Start(Staging):
    title: str | None = None
    text: Prose = ""
    here: bool = True
    """Whether it plays where the GM is, or else where it was drafted."""

    def apply(self, state: State, play: Play) -> None:
        draft = draft_meant(state, play.channel, self.title)
        draft.channel = (self.here and play.channel) or draft.channel
        if obstacle := cannot_start(state, draft, draft.channel, play.table.people):
            raise RuleError(obstacle)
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
        begin(state, draft.model_copy(deep=True), play, self.text)
        end_downtime(state, play)


def begin(state: State, scene: AnyScene, play: Play, prose: str = "") -> None:
    mission = state.mission = state.mission or Mission(id=play.id)
    mission.scenes += 1
    scene.id, scene.saved, scene.mission = play.id, False, mission.id
    for character in state.would_be_cast(scene, play.table.people):
        enter(scene, character)
    if not state.running:  # an ended scene now matters only to those left in it, who may have ordnance to gather
        state.scenes = [old for old in state.scenes if state.took_part(old)]
    state.scenes.append(scene)
    play.place = scene.channel
    gm_phase(state, scene, play, prose)


def cannot_enter(character: Character) -> str | None:
    return f"First say whether {character.handle} is lost, with /scene fate." if character.part.fallen else None


def enter(scene: Scene, character: Character) -> None:
    scene.cast.append(character.handle)
    if character.part.scene != scene.id:
        character.part = Part(scene=scene.id)
