"""Threats, agendas, reinforcements and the cast, in a draft or in mid-scene."""

from typing import TypeVar

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.names import Name, find, join, pick, spell
from rules.sigmata.character import Character
from rules.sigmata.combat.fight import Combat, Support
from rules.sigmata.combat.reinforcements import UNITS
from rules.sigmata.combat.threats import Threat
from rules.sigmata.combat.weapons import NAMES
from rules.sigmata.drafts import Danger, Staging, advise, being_set, cannot_enter, enter
from rules.sigmata.endings import bench
from rules.sigmata.entries import AgendaEntry, ThreatEntry, cover_named, opposition, reinforce
from rules.sigmata.evasion import Evasion
from rules.sigmata.intrigue import Intrigue
from rules.sigmata.scene import Scene
from rules.sigmata.state import State

K = TypeVar("K", bound=Scene)

IN_THE_OPEN = "none"


class Arranging(Staging):
    scene: int | None = None

    def of_kind(self, state: State, play: Play, kind: type[K], what: str) -> K:
        scene = being_set(state, play.channel, self.scene)
        for each in (scene, *(running for running in state.running if running.channel == play.channel)):
            if isinstance(each, kind):
                return each
        raise RuleError(f"{what} are for {kind.__name__.lower()} scenes, and {scene.title} is {scene.kind}.")

    def announce(self, state: State, scene: Scene, text: str, play: Play) -> None:
        """The table hears of a change to a running scene. A change to a draft is secret."""
        if scene.round:
            play.place = scene.channel
            play.note(text)
            return
        play.headline(f"Draft: {scene.title}", to=RECEIPT)
        play.note(text, to=RECEIPT)
        if not self.scene:  # it was typed, so the GM is not looking at the panel
            advise(scene, play)
            for running in (each for each in state.running if each.channel == play.channel):
                play.note(f"This changed the draft. To change {running.title} instead, use /scene panel.", to=RECEIPT)


class AddThreat(Arranging, ThreatEntry):
    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Combat, "Threats")
        self.announce(state, scene, self.add_to(scene), play)


class AddOpposition(Arranging):
    name: str

    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Combat, "Threats")
        squad = pick(self.name, opposition(), "ready-made opposition")
        self.announce(state, scene, squad.add_to(scene), play)


class AddAgenda(Arranging, AgendaEntry):
    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Intrigue, "Agendas")
        self.announce(state, scene, self.add_to(scene), play)
        if scene.round:  # a private reply keeps the command's options, and so any finding, from the table
            play.note("The table has not heard of any finding, nor whether it is required.", to=RECEIPT)


class DropAgenda(Arranging):
    """Only a draft's last, since each agenda is tied to the one before."""

    def apply(self, state: State, play: Play) -> None:
        scene = self.of_kind(state, play, Intrigue, "Agendas")
        if scene.round or not scene.agendas:
            raise RuleError("Only a draft's agendas can be dropped.")
        dropped = scene.agendas.pop()
        scene.recount()
        self.announce(state, scene, f"{dropped.title} is dropped.", play)


class SetLevel(Arranging):
    """The danger that everyone takes each round."""

    level: Danger

    def apply(self, state: State, play: Play) -> None:
        match scene := being_set(state, play.channel, self.scene):
            case Evasion():
                scene.alarm, word = self.level, "alarm"
            case Intrigue():
                scene.pressure, word = self.level, "pressure"
            case _:
                raise RuleError("In a fight, danger comes from the threats.")
        self.announce(state, scene, f"The {word} is now {self.level}.", play)


class Reinforce(Arranging):
    kind: Support
    leaves: bool = False

    def apply(self, state: State, play: Play) -> None:
        scene, unit = self.of_kind(state, play, Combat, "Reinforcements"), UNITS[self.kind]
        if not self.leaves:
            reinforce(scene, self.kind)
            self.announce(state, scene, f"Reinforcement: {unit.name}. {unit.about}", play)
        elif present := next((each for each in scene.reinforcements if each.kind == self.kind), None):
            scene.reinforcements.remove(present)
            self.announce(state, scene, f"The {unit.name} leaves.", play)
        else:
            raise RuleError(f"{scene.title} has no {unit.name}.")


def threats_in_reach(state: State, channel: int | None, only: int | None = None) -> dict[str, tuple[Combat, Threat]]:
    """What a GM can name from a channel. The running scene wins a shared name, and its own channel wins all."""
    scenes = sorted([*state.drafts, *state.running], key=lambda scene: (not scene.saved, scene.channel == channel))
    fights = (scene for scene in scenes if isinstance(scene, Combat) and only in (None, scene.id))
    return {threat.name: (scene, threat) for scene in fights for threat in scene.standing}


class ThreatAction(Arranging):
    threat: str

    def named(self, state: State, play: Play) -> tuple[Combat, Threat]:
        return pick(self.threat, threats_in_reach(state, play.channel, self.scene), "a threat that is still standing")


class Aim(ThreatAction):
    at: str | None = None
    """With none, it picks its own targets again."""
    also: str | None = None
    attack: str | None = None

    def apply(self, state: State, play: Play) -> None:
        _, threat = self.named(state, play)
        if not (attacks := [attack.name for attack in threat.repertoire]):
            raise RuleError(f"{threat.name} only carries infantry, and makes no attack.")
        in_full = (name for name in attacks if find(self.attack or "", [NAMES.get(name, name)]))
        threat.attack = next(in_full, None) or (self.attack and spell(self.attack, attacks, "an attack of theirs"))
        threat.aim = list(dict.fromkeys(state.active_character(each).handle for each in (self.at, self.also) if each))
        whom = join(threat.aim) if threat.aim else "whoever has had least"
        how = f" with {threat.attack} when it can," if threat.attack else ""
        play.note(f"{threat.name} attacks {whom}{how} until you say otherwise.", to=RECEIPT)


class MoveThreat(ThreatAction):
    cover: Name | None = None

    def apply(self, state: State, play: Play) -> None:
        scene, threat = self.named(state, play)
        if threat.kind != "infantry":
            raise RuleError(f"Only infantry take cover, and {threat.name} is not infantry.")
        threat.cover = cover_named(scene, self.cover) if self.cover and not find(self.cover, [IN_THE_OPEN]) else None
        self.announce(state, scene, f"{threat.name} moves into {threat.cover or 'the open'}.", play)


class RemoveThreat(ThreatAction):
    def apply(self, state: State, play: Play) -> None:
        scene, threat = self.named(state, play)
        passengers = scene.inside(threat.name) if threat.build.carries else []
        for passenger in passengers:
            passenger.cover = None
        del scene.threats[threat.name]
        dropped = f", and drops {join(each.name for each in passengers)} in the open" if passengers else ""
        self.announce(
            state, scene, f"{threat.name} {'retreats' if threat.kind == 'jammer' else 'leaves'}{dropped}.", play
        )


def is_cast(scene: Scene, character: Character) -> bool:
    return character.handle in scene.cast if scene.round else character.handle not in scene.benched


def cannot_switch(state: State, scene: Scene, character: Character, people: list[int]) -> str | None:
    """Why a character cannot be benched, or if they are on the bench, brought in."""
    handle = character.handle
    if scene.cast == [handle]:
        return f"{handle} is the last of the cast. To stop the scene, use /scene end."
    if not scene.round or is_cast(scene, character):
        return None
    if elsewhere := state.scene_of(character):
        return f"{handle} is in {elsewhere.title}. Bench them there first."
    if character.player not in people:
        return f"{handle}'s player has no seat. Invite them back first."
    return cannot_enter(character)


class SetCast(Arranging):
    character: str
    benched: bool | None = None
    """With none, whichever they are not now."""

    def apply(self, state: State, play: Play) -> None:
        scene, character = being_set(state, play.channel, self.scene), state.active_character(self.character)
        handle, is_in = character.handle, is_cast(scene, character)
        if self.benched is not None and self.benched != is_in:
            raise RuleError(f"{handle} is {'already' if is_in else 'not'} in the cast of {scene.title}.")
        if obstacle := cannot_switch(state, scene, character, play.table.people):
            raise RuleError(obstacle)
        if is_in and scene.round:
            bench(scene, character)
        elif is_in:
            scene.benched.append(handle)
        else:
            scene.benched = [each for each in scene.benched if each != handle]
            if scene.round:
                enter(scene, character)
        self.announce(state, scene, f"{handle} {'sits out' if is_in else 'joins'} {scene.title}.", play)
