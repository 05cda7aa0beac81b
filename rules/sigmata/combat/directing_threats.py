"""A GM's orders to threats: aiming them, moving them into or out of cover, and having them leave or retreat."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Box, Branch, Option, Steps, ask, choose, fill
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import NAME_LENGTH, Name, find, join, pick, spell
from rules.core.table import Table
from rules.sigmata.actions import Context
from rules.sigmata.characters.character import SceneState
from rules.sigmata.combat.adding_threats import (
    MOST_THREATS,
    AddOpposition,
    AddThreat,
    cover_named,
    covers,
    squad_options,
)
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import NAMES
from rules.sigmata.combat.threats import Threat
from rules.sigmata.scenes.casting import is_cast
from rules.sigmata.scenes.editing import SceneEdit, editable_fights
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State

IN_THE_OPEN = "none"


def _standing(context: Context) -> dict[str, tuple[Combat, Threat]]:
    """If two threats share a name, it means the one in the likelier fight."""
    return {threat.name: (scene, threat) for scene in editable_fights(context) for threat in scene.standing}


def _named_threats(context: Context) -> list[tuple[Combat, Threat]]:
    """The threat that has been named, or else all that could be."""
    found = _standing(context)
    name = find(context.given.get("threat") or "", found)
    return [found[name]] if name else list(found.values())


def _threats(context: Context, *, armed: bool = False) -> Iterator[Option[str]]:
    for name, (_, threat) in _standing(context).items():
        if not armed or threat.attacks:
            yield Option(name, name, ", ".join([threat.stats.name, *threat.weapons]))


def _attacks(context: Context) -> list[Option[str]]:
    return [
        Option(each.name, each.name, each.about) for _, threat in _named_threats(context) for each in threat.attacks
    ]


def _targets(context: Context) -> list[str]:
    return [each for scene, _ in _named_threats(context) for each in aimable(context.state, scene, context.table)]


def _can_attack_two(context: Context) -> bool:
    return any(each.targets == 2 for _, threat in _named_threats(context) for each in threat.attacks)


class ThreatAction(SceneEdit):
    threat: Annotated[str, Input("Which threat", _threats)]

    def named(self, state: State, play: Play) -> tuple[Combat, Threat]:
        return pick(self.threat, _standing(self.context(state, play)), "a threat that is still standing")


def aimable(state: State, scene: Scene, table: Table) -> list[str]:
    """Whom a threat can be aimed at. A draft's cast may still be busy in the scene before it."""
    return scene.cast if scene.round else [each.handle for each in state.in_play(table) if is_cast(scene, each)]


class Aim(ThreatAction):
    threat: Annotated[str, Input("Which threat", partial(_threats, armed=True), first=True)]
    at: Annotated[
        str | None, Input("Whom it attacks; whoever has had least if not given", _targets, skip="Whoever has had least")
    ] = None
    also: Annotated[str | None, Input("Its second target, if it has one", _targets, when=_can_attack_two)] = None
    attack: Annotated[
        str | None,
        Input("Which attack; its first if not given", _attacks, when=lambda context: len(_attacks(context)) > 1),
    ] = None

    def apply(self, state: State, play: Play) -> None:
        scene, threat = self.named(state, play)
        if not (attacks := [attack.name for attack in threat.attacks]):
            raise RuleError(f"{threat.name} only carries infantry, and makes no attack.")
        in_full = (name for name in attacks if find(self.attack or "", [NAMES.get(name, name)]))
        threat.attack = next(in_full, None) or (self.attack and spell(self.attack, attacks, "an attack of theirs"))
        targets, what = aimable(state, scene, play.table), f"a character in {scene.title}"
        threat.aim = list(dict.fromkeys(spell(each, targets, what) for each in (self.at, self.also) if each))
        whom = join(threat.aim) if threat.aim else "whoever has had least"
        how = f" with {threat.attack} when it can," if threat.attack else ""
        play.note(f"{threat.name} attacks {whom}{how} until you say otherwise.", to=RECEIPT)


def _places(context: Context) -> list[str]:
    return [*covers(context), IN_THE_OPEN]


class MoveThreat(ThreatAction):
    cover: Annotated[Name | None, Input("Its cover: a strongpoint or transport; the open if not given", _places)] = None

    def apply(self, state: State, play: Play) -> None:
        scene, threat = self.named(state, play)
        if threat.kind != "infantry":
            raise RuleError(f"Only infantry take cover, and {threat.name} is not infantry.")
        threat.cover = cover_named(scene, self.cover) if self.cover and not find(self.cover, [IN_THE_OPEN]) else None
        self.announce(state, scene, f"{threat.name} moves into {threat.cover or 'the open'}.", play)


class RemoveThreat(ThreatAction):
    def apply(self, state: State, play: Play) -> None:
        scene, threat = self.named(state, play)
        passengers = scene.inside(threat.name) if threat.stats.carries else []
        for passenger in passengers:
            passenger.cover = None
        del scene.threats[threat.name]
        dropped = f", and drops {join(each.name for each in passengers)} in the open" if passengers else ""
        goes = "retreats" if threat.kind == "jammer" else "leaves"
        self.announce(state, scene, f"{threat.name} {goes}{dropped}.", play)


def planned_attacks(state: State, scene: Combat, table: Table) -> list[str]:
    """What each threat would do if its phase came now, found by playing it on copies."""
    cast = state.present(scene) if scene.round else state.would_be_cast(scene, table)
    copies = [
        each.model_copy(update={"in_scene": each.in_scene.model_copy() if scene.round else SceneState()})
        for each in cast
    ]
    strikes = scene.model_copy(deep=True).add_round_danger(copies, Play(0, 0, table, Dice(int)))
    return [
        f"{threat}, {attack.name}{', aimed' if scene.threats[threat].aim else ''} →"
        f" {join(f'{handle} +{danger}' for handle, danger in dealt.items())}"
        for threat, attack, dealt in strikes
    ]


def threat_branches(state: State, scene: Combat, table: Table) -> Iterator[Option[Branch]]:
    context, room = Context(state, table), MOST_THREATS - len(scene.threats)
    add = partial(AddOpposition, scene=scene.id)
    if squads := [Option(add(name=each.value), each.label, each.detail) for each in squad_options(room)]:
        yield Option(partial(choose, "Who arrives?", squads), "Add a squad")
    if room:
        yield Option(form(AddThreat, context, "A new threat", scene=scene.id), "Add a threat")
    if infantry := [threat for threat in scene.standing if threat.kind == "infantry"]:
        yield Option(partial(_move, scene, infantry), "Move")
    if scene.standing:
        about = f"A threat leaves or retreats. Standing: {join(each.name for each in scene.standing)}."
        yield Option(form(RemoveThreat, context, "Remove it", about, scene=scene.id), "Remove")


def _move(scene: Combat, infantry: list[Threat]) -> Steps:
    threat = yield from ask("Who moves?", (Option(each, each.name) for each in infantry))
    move = partial(MoveThreat, scene=scene.id, threat=threat.name)
    shelters = [Option[str | None](place, f"Into {place}") for place in scene.shelters]
    cover = yield from ask("Where to?", [Option(None, "The open"), *shelters, Option("", "A new strongpoint")])
    if cover == "":
        return move(**(yield from fill("A new strongpoint", Box("cover", "What is it?", NAME_LENGTH))))
    return move(cover=cover)
