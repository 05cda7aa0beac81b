"""Setting a scene up out of the players' sight, and starting it."""

from abc import abstractmethod
from typing import Annotated

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.names import Prose, Title, find, pick
from rules.sigmata.acting import SigmataAction
from rules.sigmata.character import Character, Part
from rules.sigmata.combat import Combat
from rules.sigmata.downtime import end_downtime
from rules.sigmata.evasion import MOST_NAVPOINTS, Evasion
from rules.sigmata.intrigue import Intrigue
from rules.sigmata.rounds import gm_phase
from rules.sigmata.scene import Scene
from rules.sigmata.state import AnyScene, State

MOST_DRAFTS = 10
MOST_DANGER = 20

Danger = Annotated[int, Field(ge=0, le=MOST_DANGER)]


class Staging(SigmataAction):
    seat = "gm"


def draft_here(state: State, channel: int | None) -> AnyScene | None:
    """The newest draft for this channel. Away from any scene, the newest of all."""
    here = [draft for draft in state.drafts if draft.channel == channel]
    if not here and any(scene.channel == channel for scene in state.running):
        return None
    return next(reversed(here or state.drafts), None)


def being_set(state: State, channel: int | None) -> Scene:
    """What a GM is arranging: a draft if there is one, so that nothing is revealed by mistake."""
    return draft_here(state, channel) or state.running_scene(channel)


def _draft(state: State, play: Play, title: str | None) -> AnyScene:
    if title:
        return pick(title, {draft.title: draft for draft in state.drafts}, "a draft")
    if draft := draft_here(state, play.channel):
        return draft
    raise RuleError("There is no draft. Open one with /scene combat, /scene evasion or /scene intrigue.")


def would_be_cast(state: State, draft: Scene, people: list[int]) -> list[Character]:
    free = (each for each in state.active if each.player in people and not state.scene_of(each))
    return [character for character in free if character.handle not in draft.benched]


def advise(draft: Scene, play: Play) -> None:
    lacking = draft.lacks()
    play.note(f"Add {lacking}." if lacking else "Begin it with /scene start.", to=RECEIPT)


class Draft(Staging):
    title: Title

    @abstractmethod
    def scene(self, channel: int) -> AnyScene: ...

    def apply(self, state: State, play: Play) -> None:
        if taken := find(self.title, (draft.title for draft in state.drafts)):
            raise RuleError(f"There is already a draft called {taken}. Start it, or use /scene discard.")
        if len(state.drafts) >= MOST_DRAFTS:
            raise RuleError(f"You can keep {MOST_DRAFTS} drafts. Drop one with /scene discard.")
        draft = self.scene(play.channel or play.table.home)
        state.drafts.append(draft)
        play.headline(f"Draft: {draft.title}", to=RECEIPT)
        advise(draft, play)


class DraftCombat(Draft):
    def scene(self, channel: int) -> AnyScene:
        return Combat(title=self.title, channel=channel)


class DraftEvasion(Draft):
    alarm: Danger
    navpoints: list[Title]

    def scene(self, channel: int) -> AnyScene:
        if not 1 <= len(self.navpoints) <= MOST_NAVPOINTS:
            raise RuleError(f"Give 1 to {MOST_NAVPOINTS} navpoints, such as “Fence; Yard; Vault”.")
        return Evasion(title=self.title, channel=channel, alarm=self.alarm, navpoints=self.navpoints)


class DraftIntrigue(Draft):
    pressure: Danger

    def scene(self, channel: int) -> AnyScene:
        return Intrigue(title=self.title, channel=channel, pressure=self.pressure)


class Discard(Staging):
    title: str | None = None

    def apply(self, state: State, play: Play) -> None:
        draft = _draft(state, play, self.title)
        state.drafts.remove(draft)
        play.note(f"The draft of {draft.title} is discarded.", to=RECEIPT)


class Start(Staging):
    title: str | None = None
    text: Prose = ""

    def apply(self, state: State, play: Play) -> None:
        scene = _draft(state, play, self.title)
        scene.id, scene.channel = play.id, play.channel or scene.channel
        cast = would_be_cast(state, scene, play.table.people)
        if lacking := scene.lacks():
            raise RuleError(f"First add {lacking}.")
        if busy := next((each for each in state.running if each.channel == scene.channel), None):
            raise RuleError(f"{busy.title} is still running here. End it, or start this one in a thread.")
        if not cast:
            raise RuleError("Nobody is free to be in this scene. Players make characters with /character quick.")
        for character in cast:
            enter(scene, character)
        state.drafts.remove(scene)
        state.scenes.append(scene)
        play.place = scene.channel
        gm_phase(state, scene, play, self.text)
        end_downtime(state, play)


def enter(scene: Scene, character: Character) -> None:
    if character.part.fallen:
        raise RuleError(f"First say whether {character.handle} is lost, with /scene fate.")
    scene.cast.append(character.handle)
    if character.part.scene != scene.id:
        character.part = Part(scene=scene.id)
