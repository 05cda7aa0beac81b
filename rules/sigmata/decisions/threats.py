"""The panel's menus for threats: aiming, adding, moving and removing them."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Box, Option, Steps, ask, choose, fill
from rules.core.dice import Dice
from rules.core.names import NAME_LENGTH, join
from rules.core.table import Table
from rules.sigmata import entries, staging
from rules.sigmata.character import Part
from rules.sigmata.combat.fight import Combat
from rules.sigmata.combat.threats import BUILDS, EVERYONE, Threat
from rules.sigmata.combat.weapons import NAMES
from rules.sigmata.decisions.menus import MOST_LEVEL, Branch, numbers
from rules.sigmata.state import State


def intentions(state: State, scene: Combat, table: Table) -> list[str]:
    """What each threat would do if its phase came now, found by playing it on copies."""
    cast = state.present(scene) if scene.round else state.would_be_cast(scene, table.people)
    copies = [each.model_copy(update={"part": each.part.model_copy() if scene.round else Part()}) for each in cast]
    strikes = scene.model_copy(deep=True).endanger(copies, Play(0, 0, table, Dice(int)))
    return [
        f"{threat}, {attack.name}{', aimed' if scene.threats[threat].aim else ''} →"
        f" {join(f'{handle} +{danger}' for handle, danger in dealt.items())}"
        for threat, attack, dealt in strikes
    ]


def _threat_options(threats: list[Threat]) -> list[Option[Threat]]:
    return [Option(each, each.name, ", ".join([each.kind, *each.weapons])) for each in threats]


def aim_steps(state: State, scene: Combat, armed: list[Threat]) -> Steps:
    threat = yield from ask("Which threat?", _threat_options(armed))
    attack = yield from ask(
        f"How does {threat.name} attack?",
        [Option(each, each.name, each.about) for each in threat.repertoire],
    )
    named = None if len(threat.repertoire) == 1 else attack.name
    left = [Option[str | None](handle, handle) for handle in scene.cast or [each.handle for each in state.active]]
    anyone = Option[str | None](None, "Whoever has had least")
    at = None if attack.targets == EVERYONE else (yield from ask("At whom?", [*left, anyone]))
    others = [each for each in left if each.value != at]
    also = (yield from ask("And who else?", [*others, anyone])) if at and attack.targets > 1 else None
    return staging.Aim(scene=scene.id, threat=threat.name, at=at, also=also, attack=named)


def threat_branches(scene: Combat) -> Iterator[Branch]:
    room = entries.MOST_THREATS - len(scene.threats)
    squads = [
        Option(staging.AddOpposition(scene=scene.id, name=name), name, squad.about)
        for name, squad in entries.opposition().items()
        if squad.size <= room
    ]
    if squads:
        yield Option(partial(choose, "Who arrives?", squads), "Add a squad")
    if room:
        yield Option(partial(_add_threat, scene, room), "Add a threat")
    if infantry := [threat for threat in scene.standing if threat.kind == "infantry"]:
        yield Option(partial(_move, scene, infantry), "Move")
    if scene.standing:
        leavers = [Option(staging.RemoveThreat(scene=scene.id, threat=t.name), t.name) for t in scene.standing]
        yield Option(partial(choose, "Who leaves or retreats?", leavers), "Remove")


def _add_threat(scene: Combat, room: int) -> Steps:
    kind = yield from ask("What is it?", (Option(kind, build.name) for kind, build in BUILDS.items()))
    count = yield from ask("How many?", numbers(1, min(room, MOST_LEVEL)))
    add = partial(staging.AddThreat, scene=scene.id, kind=kind, count=count)
    boxes = [Box("name", "Name", NAME_LENGTH, value=BUILDS[kind].name)]
    if kind == "infantry":
        danger = yield from ask("How much danger does each add? 2 to 4 is usual.", numbers(0, MOST_LEVEL))
        weapon = yield from ask("Armed with what?", (Option(key, key, name) for key, name in NAMES.items()))
        add = partial(add, danger=danger, weapon=weapon)
        boxes.append(Box("cover", "Cover", NAME_LENGTH, required=False, hint="A strongpoint or a transport"))
    return add(**{key: text or None for key, text in (yield from fill("A new threat", *boxes)).items()})


def _move(scene: Combat, infantry: list[Threat]) -> Steps:
    threat = yield from ask("Who moves?", _threat_options(infantry))
    move = partial(staging.MoveThreat, scene=scene.id, threat=threat.name)
    places = dict.fromkeys(each.name if each.build.carries else scene.shelter(each) for each in scene.standing)
    covers = [Option[str | None](place, f"Into {place}") for place in places if place]
    cover = yield from ask("Where to?", [Option(None, "The open"), *covers, Option("", "A new strongpoint")])
    if cover == "":
        return move(**(yield from fill("A new strongpoint", Box("cover", "What is it?", NAME_LENGTH))))
    return move(cover=cover)
