"""A scene's board as text: for screen readers, for drafts, and for scenes too large to draw."""

from collections.abc import Iterator

from bot.ui.post import Post, non_empty_sections
from bot.ui.text import bold, escape, quote
from bot.ui.tracks import pips, track
from cogs.sigmata.pictures.scene import Stop
from rules.core.names import count
from rules.sigmata.characters.character import DANGER_THRESHOLD, MOST_ARROWS, Character
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.reinforcements import UNITS
from rules.sigmata.combat.threats import Threat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.intrigue.agendas import LINK_WORDS, Agenda
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State


def board_text(view: State, scene: Scene) -> Post:
    """A running scene, or for a GM a draft."""
    dial = f"Dial **{scene.dial}**, {scene.to_next_hit} to the next hit"
    locked = f", locked for {count(scene.locked, 'round')}" if scene.locked else ""
    when = scene.when if scene.round else "saved draft" if scene.saved else "draft"
    style = getattr(scene, "style", "plain")
    sections = {"Cast": "\n".join(_character(scene, each) for each in view.cast(scene)), **_obstacles(view, scene)}
    if not scene.round:
        sections["Sitting out"] = escape(", ".join(scene.benched))
    return Post(
        title=f"{escape(scene.title)} · {when}",
        text=f"{dial} · Signal **{signal_of(scene)}**{locked}" if scene.round else "",
        sections=non_empty_sections(sections),
        footer=scene.kind.title() + ("" if style in ("plain", "foot") else f" · {style}"),
        tone="plain" if scene.round else "secret",
    )


def signal_of(scene: Scene) -> str:
    return "banned" if scene.signal_banned or scene.death_squad else scene.signal


def reinforcements(scene: Combat) -> str:
    return ", ".join(UNITS[each.kind].name + (" (tapped)" if each.tapped else "") for each in scene.reinforcements)


def agendas_needed(scene: Intrigue) -> str:
    if scene.only_some or (scene.style == "investigation" and scene.agendas):
        return f"*{'Only some' if scene.only_some else 'All'} of the agendas are needed.*"
    return ""


def _character(scene: Scene, character: Character) -> str:
    in_scene = character.in_scene
    if not scene.is_still_in(character):
        return f"{bold(character.handle)} is safely through"
    notes = [
        f"fatigue {character.fatigue}",
        f"Ultimate {track(in_scene.arrows, MOST_ARROWS, '▶', '▷')}" if in_scene.arrows else "",
        character.arms if isinstance(scene, Combat) and character.arms != "none" else "",
        "lasered" if in_scene.lasered else "",
        "acted" if in_scene.acted else "",
    ]
    warning = " ⚠️" if character.at_ten_danger else ""
    danger = f"{track(in_scene.danger, DANGER_THRESHOLD)} danger **{in_scene.danger}**{warning}"
    return f"{bold(character.handle)} · {' · '.join(filter(None, notes))}\n{danger}"


def heading(scene: Scene) -> str:
    """For what stands in the characters' way."""
    match scene:
        case Evasion():
            return f"Route · alarm {scene.alarm}"
        case Intrigue():
            return f"Agendas · pressure {scene.pressure}"
        case Combat(gas=True):
            return "Threats · tear gas"
    return "Threats"


def _obstacles(view: State, scene: Scene) -> dict[str, str]:
    match scene:
        case Combat():
            threats = "\n".join(_threat(scene, each) for each in scene.threats.values())
            return {heading(scene): threats, "Reinforcements": reinforcements(scene)}
        case Evasion():
            return {heading(scene): "\n".join(map(_stop, route(view, scene)))}
    assert isinstance(scene, Intrigue)
    lines = filter(None, [*(_agenda(scene, agenda) for agenda in scene.agendas), agendas_needed(scene)])
    return {heading(scene): "\n".join(lines), "At 10 danger": escape(scene.crisis)}


def _stop(stop: Stop) -> str:
    return f"● {escape(stop.name)}: {bold(stop.here)}" if stop.here else f"○ {escape(stop.name)}"


def _threat(scene: Combat, threat: Threat) -> str:
    damage = pips(threat.damage, threat.toughness)
    if not threat.standing:
        left = f" · left {', '.join(threat.ordnance)}" if threat.ordnance else ""
        return f"{damage} ~~{escape(threat.name)}~~ neutralized{left}"
    cover = scene.shelter(threat)
    notes = [
        f"danger {threat.danger}" if threat.kind == "infantry" else threat.stats.name,
        ", ".join(threat.weapons),
        f"in {cover}" if cover else "",
        "Ultimate ready" if threat.ultimate_ready else "",
        "lasered" if threat.lasered else "",
        f"aims at {', '.join(threat.aim)}" if threat.aim else "",
        f"with {threat.attack}" if threat.attack else "",
    ]
    return f"{damage} {bold(threat.name)} · {escape(' · '.join(filter(None, notes)))}"


def route(view: State, scene: Evasion) -> Iterator[Stop]:
    for n, place in enumerate(scene.route):
        here = [each.handle for each in view.cast(scene) if each.in_scene.navpoint == n]
        if scene.style == "chase" and scene.round and n == scene.vehicle:
            here.insert(0, "THE VEHICLE")
        yield Stop(place, ", ".join(here))


def _agenda(scene: Intrigue, agenda: Agenda) -> str:
    standing = scene.standing(agenda)
    notes = "" if standing == "open" else f" · {standing}"
    if agenda.required:
        notes += " · required"
    line = f"{pips(agenda.hits, agenda.needs)} {LINK_WORDS[agenda.link]}{bold(agenda.title)}{notes}"
    return f"{line}\n{quote(agenda.finding)}" if agenda.finding else line
