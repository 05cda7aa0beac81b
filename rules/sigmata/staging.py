"""Threats, agendas and the cast, in a draft or in mid-scene."""

from typing import TypeVar

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.names import Name, Title, count, find, join, pick, unused
from rules.sigmata.combat import Combat, Threat, ThreatKind
from rules.sigmata.drafts import Danger, Staging, advise, being_set, enter
from rules.sigmata.endings import bench
from rules.sigmata.intrigue import MOST_HITS, Agenda, Intrigue, Link
from rules.sigmata.scene import Scene
from rules.sigmata.state import State

K = TypeVar("K", bound=Scene)

MOST_THREATS = 50
MOST_AGENDAS = 12
USUAL_DANGER = 3


def _of_kind(state: State, play: Play, kind: type[K], what: str) -> K:
    scene = being_set(state, play.channel)
    if not isinstance(scene, kind):
        raise RuleError(f"{what} are for {kind.__name__.lower()} scenes, and {scene.title} is {scene.kind}.")
    return scene


def _announce(scene: Scene, text: str, play: Play) -> None:
    """The table hears of a change to a running scene. A change to a draft is secret."""
    if scene.round:
        play.place = scene.channel
        play.note(text)
    else:
        play.headline(f"Draft: {scene.title}", to=RECEIPT)
        play.note(text, to=RECEIPT)
        advise(scene, play)


class AddThreat(Staging):
    kind: ThreatKind
    name: Name | None = None
    danger: Danger | None = None
    count: int = Field(default=1, ge=1, le=MOST_THREATS)

    def apply(self, state: State, play: Play) -> None:
        scene = _of_kind(state, play, Combat, "Threats")
        if len(scene.threats) + self.count > MOST_THREATS:
            raise RuleError(f"A scene holds {MOST_THREATS} threats at most.")
        danger = USUAL_DANGER if self.danger is None else self.danger
        added = []
        for _ in range(self.count):
            name = unused(self.name or self.kind.title(), scene.threats, numbered=self.count > 1)
            scene.threats[name] = Threat(name=name, kind=self.kind, danger=danger)
            added.append(name)
        _announce(scene, f"Enter {join(added)}: {self.kind}, danger {danger}.", play)


def threats_in_reach(state: State, channel: int | None) -> dict[str, Threat]:
    """What a GM can name from a channel. The running scene wins a shared name, and its own channel wins all."""
    scenes = sorted([*state.drafts, *state.running], key=lambda scene: scene.channel == channel)
    return {t.name: t for scene in scenes if isinstance(scene, Combat) for t in scene.standing}


class Aim(Staging):
    threat: str
    at: str

    def apply(self, state: State, play: Play) -> None:
        threat = pick(self.threat, threats_in_reach(state, play.channel), "a threat that is still standing")
        threat.aim = [state.active_character(self.at).handle]
        play.note(f"{threat.name} attacks {join(threat.aim)} until you say otherwise.", to=RECEIPT)


class AddAgenda(Staging):
    title: Title
    hits: int = Field(ge=1, le=MOST_HITS)
    link: Link | None = None

    def apply(self, state: State, play: Play) -> None:
        scene = _of_kind(state, play, Intrigue, "Agendas")
        if len(scene.agendas) >= MOST_AGENDAS:
            raise RuleError(f"A scene holds {MOST_AGENDAS} agendas at most.")
        if taken := find(self.title, (agenda.title for agenda in scene.agendas)):
            raise RuleError(f"There is already an agenda called {taken}.")
        if self.link and not scene.agendas:
            raise RuleError("A link ties an agenda to the one before it, and this is the first. Leave it out.")
        if self.link == "competing" and scene.standing(scene.agendas[-1]) in ("fulfilled", "defeated"):
            raise RuleError(f"{scene.agendas[-1].title} is already settled, so nothing can compete with it.")
        ties = {"sequential": ", after", "competing": ", competing with"}
        tie = f"{ties[self.link]} {scene.agendas[-1].title}" if self.link else ""
        scene.agendas.append(Agenda(title=self.title, needs=self.hits, link=self.link))
        _announce(scene, f"New agenda: {self.title}, for {count(self.hits, 'hit')}{tie}.", play)


class SetCast(Staging):
    character: str
    benched: bool | None = None
    """With none, whichever they are not now."""

    def apply(self, state: State, play: Play) -> None:
        scene, character = being_set(state, play.channel), state.active_character(self.character)
        handle = character.handle
        is_in = handle in scene.cast if scene.round else handle not in scene.benched
        if self.benched is not None and self.benched != is_in:
            raise RuleError(f"{handle} is {'already' if is_in else 'not'} in the cast of {scene.title}.")
        if is_in and scene.cast == [handle]:
            raise RuleError(f"{handle} is the last of the cast. To stop the scene, use /scene end.")
        if is_in and scene.round:
            bench(scene, character)
        elif is_in:
            scene.benched.append(handle)
        else:
            scene.benched = [each for each in scene.benched if each != handle]
            if scene.round:
                if elsewhere := state.scene_of(character):
                    raise RuleError(f"{handle} is in {elsewhere.title}. Bench them there first.")
                if character.player not in play.table.people:
                    raise RuleError(f"{handle}'s player has no seat. Invite them back first.")
                enter(scene, character)
        _announce(scene, f"{handle} {'sits out' if is_in else 'joins'} {scene.title}.", play)
