"""A scene's board."""

from collections.abc import Iterator

from bot.game import Board
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from rules.sigmata.character import BRINK, Character
from rules.sigmata.combat import Combat, Threat
from rules.sigmata.evasion import Evasion
from rules.sigmata.intrigue import Agenda, Intrigue
from rules.sigmata.scene import HIT_EVERY, Scene
from rules.sigmata.state import State


def boards(view: State) -> Iterator[Board]:
    for scene in view.running:
        yield Board(scene.id, scene.round, scene.channel, board(view, scene))


def board(view: State, scene: Scene) -> Post:
    """A running scene, or for a GM a draft."""
    dial = f"Dial **{scene.dial}**, {HIT_EVERY - scene.dial % HIT_EVERY} to the next hit"
    post = Post(
        title=f"{escape(scene.title)} · {f'round {scene.round}' if scene.round else 'draft'}",
        text=f"{dial} · Signal **{scene.signal}**" if scene.round else "",
        footer=scene.kind.title(),
        tone="plain" if scene.round else "secret",
    )
    sections = {"Cast": "\n".join(_character(scene, each) for each in view.cast(scene)), **_challenge(view, scene)}
    if not scene.round:
        sections["Sitting out"] = escape(", ".join(scene.benched))
    post.sections = [Section(name, text) for name, text in sections.items() if text]
    return post


def track(filled: int, length: int, full: str = "▰", empty: str = "▱") -> str:
    return full * min(filled, length) + empty * (length - filled)


def _pips(filled: int, length: int) -> str:
    return track(filled, length, "●", "○")


def _character(scene: Scene, character: Character) -> str:
    part = character.part
    if not scene.holds(character):
        return f"{bold(character.handle)} is safely through"
    notes = [f"fatigue {character.fatigue}"]
    if part.arrows:
        notes.append(f"Ultimate {track(part.arrows, 3, '▶', '▷')}")
    if part.acted:
        notes.append("acted")
    warning = " ⚠️" if character.on_the_brink else ""
    return (
        f"{bold(character.handle)} · {' · '.join(notes)}\n{track(part.danger, BRINK)} danger **{part.danger}**{warning}"
    )


def _challenge(view: State, scene: Scene) -> dict[str, str]:
    match scene:
        case Combat():
            return {"Threats": "\n".join(map(_threat, scene.threats.values()))}
        case Evasion():
            return {f"Route · alarm {scene.alarm}": "\n".join(_route(view, scene))}
        case Intrigue():
            agendas = "\n".join(_agenda(scene, agenda) for agenda in scene.agendas)
            return {f"Agendas · pressure {scene.pressure}": agendas}
    return {}


def _threat(threat: Threat) -> str:
    pips = _pips(threat.damage, threat.toughness)
    if not threat.standing:
        return f"{pips} ~~{escape(threat.name)}~~ neutralized"
    aim = f" · aims at {escape(', '.join(threat.aim))}" if threat.aim else ""
    return f"{pips} {bold(threat.name)} · danger {threat.danger}{aim}"


def _route(view: State, scene: Evasion) -> Iterator[str]:
    for n, place in enumerate(["Start", *scene.navpoints]):
        here = ", ".join(bold(each.handle) for each in view.cast(scene) if each.part.navpoint == n)
        yield f"{'●' if here else '○'} {escape(place)}{f': {here}' if here else ''}"


def _agenda(scene: Intrigue, agenda: Agenda) -> str:
    standing = scene.standing(agenda)
    link = {"sequential": "then ", "competing": "or ", None: ""}[agenda.link]
    return (
        f"{_pips(agenda.hits, agenda.needs)} {link}{bold(agenda.title)}{'' if standing == 'open' else f' · {standing}'}"
    )
