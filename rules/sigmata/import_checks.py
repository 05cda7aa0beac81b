"""Checking an imported state for mistakes that would show only when someone played on."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError

from rules.core.errors import ImportCheckError
from rules.sigmata.block_wars.nodes_and_blocks import BLOCKS, SPOTS
from rules.sigmata.characters.blades_and_trainings import BLADE_WORD, BLADES
from rules.sigmata.characters.character import Character
from rules.sigmata.characters.character_file import CharacterFile
from rules.sigmata.characters.fatigue import MOST_FATIGUE
from rules.sigmata.characters.subroutines_and_talents import POWER_WORD, POWERS, ULTIMATES
from rules.sigmata.characters.wizard import answers_so_far
from rules.sigmata.characters.wizard_steps import CREATION_STEPS
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.ordnance import NAMES, ORDNANCE
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.hacks.hack import FAMILIES
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import AnyScene, State
from rules.sigmata.turns.scoring import POOL
from rules.sigmata.turns.tactic_names import TACTICS
from rules.sigmata.war.coin_and_signal_strength import MOST_PILLAR
from rules.sigmata.war.factions import FACTIONS
from rules.sigmata.war.ordnance_points import PRICES


def check_import(state: State) -> None:
    _check_references(state)
    scenes: TypeAdapter[AnyScene] = TypeAdapter(AnyScene)
    for title, setup in state.played.items():
        with _at(f"played {title[:60]}"):
            _check_scene(state, scenes.validate_python(json.loads(setup) | {"channel": 0}, extra="forbid"))
    for player, steps in state.unfinished.items():
        with _at(f"unfinished {player}"):
            _check_unfinished(answers_so_far(state, player), len(steps))


def _check_unfinished(answers: dict[str, object], steps: int) -> None:
    """Only what later steps rely on. The rest is checked when it is finished, and can be put right then."""
    if unknown := sorted(answers.keys() - CharacterFile.model_fields.keys()):
        raise ValueError(f"A character has no “{unknown[0][:40]}”.")
    if steps >= len(CREATION_STEPS):
        raise ValueError("It has too many steps.")
    if steps and not (answers.get("kind") in ("receiver", "partisan") and isinstance(answers.get("handle"), str)):
        raise ValueError("It needs a handle, and to be a receiver or a partisan.")
    if steps > 1 and not (isinstance(tactics := answers.get("tactics"), dict) and tactics.keys() == set(TACTICS)):
        raise ValueError("It needs a rating for each tactic.")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise ImportCheckError(f"{place} {' '.join(map(str, first['loc']))}: {first['msg']}") from error
    except (ValueError, TypeError) as error:
        raise ImportCheckError(f"{place}: {error}") from error


def _check_references(state: State) -> None:
    _known(state.secrets, state.characters, "a character")
    for handle, character in state.characters.items():
        _require(handle == character.handle and handle in state.secrets, f"{handle} is stored under another handle")
        _check_character(character)
    for scene in (*state.scenes, *state.drafts):
        _known(scene.cast, state.characters, "a character")
        _check_scene(state, scene)
    for family, entries in state.hack.entries.items():
        _known([family], FAMILIES, "a family of abilities")
        _known((entry.like for entry in entries.values()), FAMILIES[family], f"one of the book's {family}")
    if state.proposal:
        _known([state.proposal.draft], [draft.id for draft in state.drafts], "a draft")
    _check_downtime(state)
    _check_war(state)


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise ImportCheckError(f"{problem}.")


def _known(names: Iterable[object], known: Collection[object], what: str) -> None:
    """None stands for an empty field, so it passes."""
    for name in names:
        if name is not None and name not in known:
            raise ImportCheckError(f"“{name}” is not {what}.")


def _check_character(character: Character) -> None:
    kind, ratings = character.kind, character.tactics.values()
    _known(map(character.book_name, character.blades), BLADES[kind], f"a {BLADE_WORD[kind]}")
    _known(map(character.book_name, character.powers), POWERS[kind], f"a {POWER_WORD[kind]}")
    _known([character.ultimate], ULTIMATES, "an Ultimate")
    _known([character.in_scene.shot.weapon, *(piece.weapon for piece in character.ordnance)], ORDNANCE, "ordnance")
    _known(character.in_scene.triggered, character.relationships, "one of the character's relationships")
    _known([character.fatigue], range(MOST_FATIGUE + 1), "a level of fatigue")
    _require(len(ratings) == len(TACTICS), f"{character.handle} lacks a tactic")
    _known(ratings, range(POOL + 1), "a tactic's rating")


def _check_scene(state: State, scene: Scene) -> None:
    match scene:
        case Combat():
            for name, threat in scene.threats.items():
                _require(name == threat.name, f"{name} is stored under another name")
                _known(threat.weapons, NAMES, "a weapon")
        case Evasion():
            _require(scene.navpoints, f"{scene.title} has no navpoints")
            places = (each.in_scene.navpoint for each in state.took_part(scene))
            _known([scene.vehicle, *places], range(len(scene.route)), f"a navpoint of {scene.title}")
        case Intrigue() if scene.agendas:
            _require(not scene.agendas[0].link, f"The first agenda of {scene.title} has a link")


def _check_downtime(state: State) -> None:
    if not (downtime := state.downtime):
        return
    for invitation in downtime.invitations:
        _known([invitation.host, invitation.guest, *invitation.ensemble], state.characters, "a character")
    for talk in downtime.talks:
        _require(talk.members, "A conversation has nobody in it")
        _known([*talk.members, *talk.stokes], state.characters, "a character")
        for handle, stoke in talk.stokes.items():
            _known([stoke.other], state.characters[handle].relationships, f"one of {handle}'s relationships")


def _check_war(state: State) -> None:
    war = state.war
    _require(war.history, "The pillars have no history")
    _known(war.pillars, range(MOST_PILLAR + 1), "a pillar's rating")
    _require(state.house.loyalty_die > 1, "The loyalty die needs two sides or more")
    _require(FACTIONS.keys() <= war.factions.keys(), "One of the book's factions is missing")
    affinities = (secrets.affinity for secrets in state.secrets.values())
    _known([*state.involved_factions, *affinities], war.factions, "a faction")
    if war.order:
        _known([war.order.item], PRICES, "on the price list")
        _known([war.order.character], state.characters, "a character")
    if city := war.city:
        _require((len(city.nodes), len(city.blocks)) == (len(SPOTS), len(BLOCKS)), "A map has 16 nodes and 9 blocks")
        _known([*city.held, state.mission.node if state.mission else None], range(len(SPOTS)), "a node")
