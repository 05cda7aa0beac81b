"""Checking an imported state for mistakes that would show only when someone played on."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError

from rules.core.errors import ImportCheckError
from rules.sigmata.characters.character_file import CharacterFile
from rules.sigmata.characters.wizard import so_far
from rules.sigmata.characters.wizard_steps import CREATION_STEPS
from rules.sigmata.reference_checks import check_references, check_scene
from rules.sigmata.state import AnyScene, State
from rules.sigmata.turns.tactic_names import TACTICS


def check_import(state: State) -> None:
    check_references(state)
    scenes: TypeAdapter[AnyScene] = TypeAdapter(AnyScene)
    for title, setup in state.played.items():
        with _at(f"played {title[:60]}"):
            check_scene(state, scenes.validate_python(json.loads(setup) | {"channel": 0}, extra="forbid"))
    for player, steps in state.unfinished.items():
        with _at(f"unfinished {player}"):
            _check_unfinished(so_far(state, player), len(steps))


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
