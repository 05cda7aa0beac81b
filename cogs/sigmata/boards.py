"""A scene's board: a picture of its numbers, and in words only what the picture leaves out."""

from collections.abc import Iterator

from bot.game import Board
from bot.ui.post import Picture, Post
from bot.ui.text import bold, escape, quote
from cogs.sigmata.board_text import agendas_needed, board_text, reinforcements, route, signal_of
from cogs.sigmata.pictures.scene import MOST_ROWS, Stop, Target, Track, describe, draw
from rules.core.names import count
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.threats import Threat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.intrigue.agendas import LINK_WORDS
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
    tracks = [
        Track(
            each.handle,
            each.in_scene.danger,
            each.fatigue,
            each.in_scene.arrows,
            each.in_scene.acted or not scene.holds(each),
        )
        for each in view.cast(scene)
    ]
    heading, rows = _pictured(view, scene)
    if len(tracks) + len(rows) > MOST_ROWS:
        return board_text(view, scene)
    subject = (scene.dial, signal_of(scene), tracks, heading, rows)
    return Post(
        title=f"{escape(scene.title)} · {scene.when}",
        text="\n".join(filter(None, _notes(view, scene))),
        picture=Picture(draw, subject, describe(*subject)),
    )


def _pictured(view: State, scene: Scene) -> tuple[str, list[Target] | list[Stop]]:
    match scene:
        case Combat():
            heading = "Threats · tear gas" if scene.gas else "Threats"
            return heading, [_target(scene, each) for each in scene.threats.values()]
        case Evasion():
            return f"Route · alarm {scene.alarm}", list(route(view, scene))
    assert isinstance(scene, Intrigue)
    standings = ((agenda, scene.standing(agenda)) for agenda in scene.agendas)
    return f"Agendas · pressure {scene.pressure}", [
        Target(LINK_WORDS[agenda.link] + agenda.title, agenda.hits, agenda.needs, standing, standing != "open")
        for agenda, standing in standings
    ]


def _target(scene: Combat, threat: Threat) -> Target:
    if not threat.standing:
        return Target(threat.name, threat.damage, threat.toughness, "neutralized", settled=True)
    cover = scene.shelter(threat)
    what = " ".join([f"+{threat.danger}", *threat.weapons]) if threat.kind == "infantry" else threat.stats.name
    return Target(
        threat.name, threat.damage, threat.toughness, f"{what} · {cover}" if cover else what, False, bool(cover)
    )


def _notes(view: State, scene: Scene) -> Iterator[str]:
    if scene.locked:
        yield f"The Signal is locked for {count(scene.locked, 'round')}."
    for character in view.cast(scene):
        if not scene.holds(character):
            yield f"{bold(character.handle)} is safely through"
    if isinstance(scene, Combat):
        yield from _combat_notes(view, scene)
    if isinstance(scene, Intrigue):
        yield agendas_needed(scene)
        yield from (f"{bold(each.title)}\n{quote(each.finding)}" for each in scene.agendas if each.finding)
        yield scene.crisis and f"**At 10 danger:** {escape(scene.crisis)}"


def _combat_notes(view: State, scene: Combat) -> Iterator[str]:
    cast, threats = view.cast(scene), scene.threats.values()
    lists = {
        "Ordnance": [f"{each.handle} ({each.arms})" for each in cast if each.arms != "none"],
        "Lasered": [each.handle for each in cast if each.in_scene.lasered]
        + [each.name for each in scene.standing if each.lasered],
        "Ultimate ready": [each.name for each in scene.standing if each.ultimate_ready],
        "Left behind": [weapon for each in threats if not each.standing for weapon in each.ordnance],
    }
    for heading, names in lists.items():
        if names:
            yield f"**{heading}:** {escape(', '.join(names))}"
    if scene.reinforcements:
        yield f"**Reinforcements:** {reinforcements(scene)}"
