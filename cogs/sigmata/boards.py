"""A scene's board: a picture of its numbers, and in words only what the picture leaves out."""

from collections.abc import Iterator
from functools import partial

from bot.game import Board
from bot.ui.post import Picture, Post
from bot.ui.text import bold, escape, quote
from cogs.sigmata.board_text import agendas_needed, board_text, heading, reinforcements, route, signal_of
from cogs.sigmata.pictures.scene import MOST_ROWS, Stop, Target, Track, describe, draw
from rules.core.names import count
from rules.sigmata.characters.character import Character
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.threats import Threat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.intrigue.agendas import LINK_WORDS, Agenda
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State


def scene_boards(view: State) -> Iterator[Board]:
    for scene in view.running:
        yield Board(scene.id, scene.round, scene.channel, board(view, scene))


def final_board(view: State, board_id: int) -> Post | None:
    for scene in view.scenes:
        # A character has one set of numbers, which their next scene takes over.
        if scene.id == board_id and all(each.in_scene.scene == scene.id for each in view.cast(scene)):
            post = board(view, scene)
            post.title = f"{escape(scene.title)} · {scene.outcome} in {scene.when}"
            return post
    return None


def board(view: State, scene: Scene) -> Post:
    tracks, rows = [_track(scene, each) for each in view.cast(scene)], _rows(view, scene)
    if len(tracks) + len(rows) > MOST_ROWS:
        return board_text(view, scene)
    subject = (scene.dial, signal_of(scene), tracks, heading(scene), rows)
    return Post(
        title=f"{escape(scene.title)} · {scene.when}",
        text="\n".join(filter(None, _notes(view, scene))),
        picture=Picture(draw, subject, describe(*subject)),
    )


def _rows(view: State, scene: Scene) -> list[Target] | list[Stop]:
    match scene:
        case Combat():
            return [_threat(scene, each) for each in scene.threats.values()]
        case Evasion():
            return list(route(view, scene))
    assert isinstance(scene, Intrigue)
    return [_agenda(scene, each) for each in scene.agendas]


def _agenda(scene: Intrigue, agenda: Agenda) -> Target:
    title, standing = LINK_WORDS[agenda.link] + agenda.title, scene.standing(agenda)
    return Target(title, agenda.hits, agenda.needs, standing, settled=standing != "open")


def _threat(scene: Combat, threat: Threat) -> Target:
    row = partial(Target, threat.name, threat.damage, threat.toughness)
    if not threat.standing:
        return row("neutralized", settled=True)
    cover = scene.shelter(threat)
    what = " ".join([f"+{threat.danger}", *threat.weapons]) if threat.kind == "infantry" else threat.stats.name
    return row(f"{what} · {cover}" if cover else what, settled=False, covered=bool(cover))


def _track(scene: Scene, character: Character) -> Track:
    in_scene = character.in_scene
    done = in_scene.acted or not scene.is_still_in(character)
    return Track(character.handle, in_scene.danger, character.fatigue, in_scene.arrows, done)


def _notes(view: State, scene: Scene) -> Iterator[str]:
    if scene.locked:
        yield f"The Signal is locked for {count(scene.locked, 'round')}."
    for character in view.cast(scene):
        if not scene.is_still_in(character):
            yield f"{bold(character.handle)} is safely through"
    if isinstance(scene, Combat):
        yield from _combat_notes(view, scene)
    if isinstance(scene, Intrigue):
        yield agendas_needed(scene)
        yield from (f"{bold(each.title)}\n{quote(each.finding)}" for each in scene.agendas if each.finding)
        yield scene.crisis and f"**At 10 danger:** {escape(scene.crisis)}"


def _combat_notes(view: State, scene: Combat) -> Iterator[str]:
    cast, threats = view.cast(scene), scene.threats.values()
    lasered = [each.handle for each in cast if each.in_scene.lasered]
    lists = {
        "Ordnance": [f"{each.handle} ({each.arms})" for each in cast if each.arms != "none"],
        "Lasered": lasered + [each.name for each in scene.standing if each.lasered],
        "Ultimate ready": [each.name for each in scene.standing if each.ultimate_ready],
        "Left behind": [weapon for each in threats if not each.standing for weapon in each.ordnance],
    }
    for label, names in lists.items():
        if names:
            yield f"**{label}:** {escape(', '.join(names))}"
    if scene.reinforcements:
        yield f"**Reinforcements:** {reinforcements(scene)}"
