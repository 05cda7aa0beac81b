"""Every value that a GM can read or correct."""

from dataclasses import replace
from functools import partial

from rules.core.fields import YES_NO, Field, NamedFields, one_of
from rules.sigmata.characters.character import MOST_ARROWS, Bond, Character, Status
from rules.sigmata.characters.fatigue import MOST_FATIGUE
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.relationships.triggers import trigger_by_danger
from rules.sigmata.scenes.drafts import MOST_DANGER
from rules.sigmata.scenes.radio_dial import DIAL
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.signal.tracker_steps import STEPS
from rules.sigmata.state import MOST_UPS, Igniters, PartisanLoss, State
from rules.sigmata.war.coin_and_signal_strength import MOST_PILLAR, MOST_STRENGTH, PILLARS
from rules.sigmata.war.factions import MOST_LOYALTY, MOST_WAVES
from rules.sigmata.war.state import Verdict


def fields(state: State, channel: int | None) -> dict[str, Field]:
    found = dict([*_campaign(state), *_strategy(state)])
    for character in state.characters.values():
        found |= {f"characters.{character.handle}.{name}": f for name, f in _character(state, character)}
    if scene := state.latest_scene(channel):
        for name, field in _scene(scene):
            over = replace(field, values=None, about="The scene is over.")
            found[f"scene.{name}"] = field if scene.outcome == "open" else over
    return found


def _upto(most: int, least: int = 0) -> range:
    return range(least, most + 1)


def _campaign(state: State) -> NamedFields:
    war, house = state.war, state.house
    for pillar in PILLARS:
        yield f"war.{pillar}", Field(war, pillar, _upto(MOST_PILLAR))
    yield "war.strength", Field(war, "strength", None, about="It follows from the three pillars.")
    for key, faction in war.factions.items():
        yield f"war.factions.{key}.loyalty", Field(faction, "loyalty", _upto(MOST_LOYALTY, least=1))
        yield f"war.factions.{key}.waves", Field(faction, "waves", _upto(MOST_WAVES))
    yield "house.reboots", Field(house, "reboots", _upto(5), about="Reboots for each Receiver in a mission.")
    yield "house.stake", Field(house, "stake", _upto(MOST_PILLAR), about="What a mission wins or loses for a pillar.")
    yield "house.loyalty-die", Field(house, "loyalty_die", _upto(20, least=2), about="Sides on a loyalty check's die.")
    about = "Casualties from an irresponsible Ultimate, in Block Wars."
    yield "house.collateral-casualties", Field(house, "collateral_casualties", _upto(5), about=about)
    yield "house.ignition", Field(house, "ignition", one_of(Igniters), about="Who may ignite the Signal.")
    about = "When a Partisan who goes down is out."
    yield "house.partisan-loss", Field(house, "partisan_loss", one_of(PartisanLoss), about=about)


def _strategy(state: State) -> NamedFields:
    war = state.war
    yield "war.points", Field(war, "points", _upto(99))
    yield "war.outcome", Field(war, "verdict", one_of(Verdict))
    if mission := state.mission:
        yield "mission.kind", Field(mission, "kind", None, about="End this mission, and start another.")
        yield "mission.scenes", Field(mission, "scenes", _upto(99))
        yield "mission.stake", Field(mission, "stake", _upto(MOST_PILLAR))
        yield "mission.failed", Field(mission, "failed", {"false": False})  # /mission end fails one
    if eyeops := war.eyeops:
        for move in ("regime", "resistance"):
            yield f"eyeops.{move}", Field(eyeops, move, None, about="Moves are made with /eyeops.")
        yield "eyeops.faith", Field(eyeops, "faith", _upto(MOST_LOYALTY))
        yield "eyeops.boost", Field(eyeops, "boost", _upto(MOST_LOYALTY))
    if city := war.block_war:
        yield "blockwars.casualties", Field(city, "casualties", _upto(99))
        yield "blockwars.strength", Field(city, "strength", _upto(MOST_STRENGTH))
        yield "blockwars.moves", Field(city, "moves", _upto(4))
        yield "blockwars.waves", Field(city, "waves", _upto(MOST_WAVES))
        yield "blockwars.outcome", Field(city, "outcome", None, about="It follows from the casualties and the map.")


def _character(state: State, character: Character) -> NamedFields:
    scene, in_scene, secrets = state.scene_of(character), character.in_scene, state.secrets[character.handle]
    idle = f"{character.handle} is not in a running scene, and starts each one afresh."
    notice = partial(trigger_by_danger, state, scene) if scene else None
    yield "danger", Field(in_scene, "danger", _upto(99) if scene else None, about=idle, then=notice)
    route = _upto(len(scene.navpoints)) if isinstance(scene, Evasion) else None
    yield "navpoint", Field(in_scene, "navpoint", route, about="Navpoints are for a running evasion scene.")
    arrows = _upto(MOST_ARROWS) if isinstance(scene, Combat) and character.is_receiver else None
    yield "arrows", Field(in_scene, "arrows", arrows, about="Arrows are for a Receiver in a running combat.")
    yield "acted", Field(in_scene, "acted", YES_NO if scene else None, about=idle)
    yield "hits", Field(in_scene, "hits", _upto(20) if scene else None, about=idle)
    yield "ordnance", Field(character, "arms", None, about="Use /ordnance.")
    yield "fatigue", Field(character, "fatigue", _upto(MOST_FATIGUE))
    yield "mask", Field(character, "mask", YES_NO)
    yield "reboots", Field(character, "reboots", _upto(5))
    yield "status", Field(character, "status", one_of(Status))
    yield "ups", Field(secrets, "ups", _upto(MOST_UPS), character.player_and_gms)
    factions = {"none": None} | {key: key for key in state.war.factions}
    yield "affinity", Field(secrets, "affinity", factions, character.player_and_gms)
    for other, bond in character.relationships.items():
        yield f"relationships.{other}.invoked", Field(bond, "invoked", YES_NO)
        yield f"relationships.{other}.kind", Field(bond, "kind", one_of(Bond))


def _scene(scene: Scene) -> NamedFields:
    yield "round", Field(scene, "round", _upto(999, least=1))
    yield "dial", Field(scene, "dial", _upto(DIAL))
    yield "signal", Field(scene, "signal", {step: step for step in ("off", *STEPS)})
    yield "locked", Field(scene, "locked", _upto(MOST_LOYALTY))
    yield "outcome", Field(scene, "outcome", None, about="End the scene with /scene end.")
    match scene:
        case Combat():
            yield "gas", Field(scene, "gas", YES_NO)
            for name, threat in scene.threats.items():
                yield f"threats.{name}.damage", Field(threat, "damage", _upto(threat.toughness))
                if threat.kind == "infantry":
                    yield f"threats.{name}.cover", Field(threat, "cover", None, about="Use /scene move.")
                    yield f"threats.{name}.danger", Field(threat, "danger", _upto(MOST_DANGER))
        case Evasion():
            yield "alarm", Field(scene, "alarm", _upto(MOST_DANGER))
        case Intrigue():
            yield "pressure", Field(scene, "pressure", _upto(MOST_DANGER))
            for n, agenda in enumerate(scene.agendas, start=1):
                yield f"agendas.{n}.hits", Field(agenda, "hits", _upto(agenda.needs))
