"""Loading an export's state, and making sure that it plays: a state can be valid and still name what is not there."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field, JsonValue, ValidationError

from bot.campaigns import Campaign
from bot.export_import.format import ExportedDocument, Id, ReadFile, unknown_fields
from bot.game import Game
from bot.ui.boards import board_pages
from rules.core.decisions import Ask, Decision, walk
from rules.core.errors import ImportCheckError, RuleError
from rules.core.names import Title, join
from rules.core.table import NO_GAME, Table
from rules.table.erasure import VACANT
from rules.table.game import RULES as TABLE
from rules.table.seats import MOST_PEOPLE

STEPS_TRIED = 25  # in each decision
MOST_PLACES = 3


class _TableLimits(BaseModel, from_attributes=True):
    """What the table's actions hold to, though its model does not."""

    name: Title
    home: Id
    gms: list[Id] = Field(min_length=1)
    people: list[Id] = Field(max_length=MOST_PEOPLE)
    names: dict[Id, str]


def load(games: Mapping[str, Game[Any]], filename: str, file: ReadFile) -> dict[str, Any]:
    """Each document's state, the table's first. It takes a while, so run it in a thread."""
    documents = file.documents
    if TABLE.key not in documents:
        raise RuleError(f"{filename} has no table in it.")
    states: dict[str, Any] = {}
    for key in sorted(documents, key=lambda each: each != TABLE.key):
        _require_game(games, filename, key)
        with _explained(filename, key, documents[key], "its state"):
            rules, text = games[key].rules, json.dumps(documents[key].state)
            states[key] = rules.load(documents[key].format, text, extra=unknown_fields(file.repeater_campaign))
            rules.check_import(states[key])
    table: Table = states[TABLE.key]
    with _explained(filename, TABLE.key, documents[TABLE.key], "its state"):
        _TableLimits.model_validate(table)
        if unnamed := set(table.people) - {VACANT, *table.names}:  # ids that are keys are text, and so survive
            raise ImportCheckError(f"names has no {min(unnamed)}. An editor may have rounded the file's long numbers.")
    for key in {table.game, *table.toolkits} - {NO_GAME}:
        _require_game(games, filename, key)
    for key, state in states.items():
        # One game at a time, so that a refusal names the right one, and a toolkit that is off is tried too.
        alone = table.model_copy(update={"game": NO_GAME, "toolkits": [] if key == TABLE.key else [key]})
        campaign = Campaign(games, 0, 0, {}).with_state(games[key].rules, state).with_state(TABLE, alone)
        _play(campaign, games[key], filename, documents[key])
    return states


def _require_game(games: Mapping[str, Game[Any]], filename: str, key: str) -> None:
    if key not in games:
        raise RuleError(f"{filename} needs the game “{key[:40]}”, which I do not have.")


def _play(campaign: Campaign, game: Game[Any], filename: str, document: ExportedDocument) -> None:
    """Draw and ask all that a person could call up."""
    rules, table, state = game.rules, campaign.table, campaign.state(game.rules)
    trying = partial(_explained, filename, rules.key, document)
    with trying("what each person sees"):
        views = {person: campaign.view(rules, table.viewer(person)) for person in table.people}
        game.glossary(gms_view := views[table.gms[0]])
        names = [*game.characters.players(gms_view), *game.characters.npcs(gms_view)] if game.characters else []
    for name in names:
        with trying(f"the sheet of {name}"):
            assert game.characters
            game.characters.sheet(gms_view, name)
            game.characters.export(gms_view, name)
            with suppress(RuleError):
                game.characters.odds(gms_view, name)
    with trying("its fields"):
        for channel in {None, *(each.channel for each in rules.running(state))}:
            for field in rules.fields(state, channel).values():
                _ = field.text
    with trying("what people can do"):
        decisions = [*rules.decisions(state, table), *rules.extras(state, table)]
    for decision in decisions:
        with trying(f"“{table.named(decision.label)}”"):
            _try_steps(decision)
    with trying("its boards"):
        list(board_pages(campaign))


def _try_steps(decision: Decision) -> None:
    paths: list[list[str]] = [[]]
    for marks in islice(paths, STEPS_TRIED):  # it grows as it is read
        with suppress(RuleError):
            if isinstance(step := walk(decision, marks).next, Ask):
                paths += [[*marks, step.mark(option)] for option in step.options]


@contextmanager
def _explained(filename: str, key: str, document: ExportedDocument, what: str) -> Iterator[None]:
    heading = f"{filename} is not as /campaign export made it."
    try:
        yield
    except RuleError:
        raise
    except ValidationError as error:
        raise RuleError.listing(error, f"{heading} In documents {key} state:") from error
    except ImportCheckError as error:
        raise RuleError(f"{heading} In documents {key} state: {error}") from error
    except Exception as error:  # whatever a game's code makes of a state that its actions never would
        problem = f"{heading} The parts of documents {key} state no longer agree, so I cannot work out {what}."
        if isinstance(error, KeyError) and (places := list(_places(document.state, error.args[0], ()))):
            problem += f" Nothing is called “{str(error.args[0])[:60]}”, at {join(places[:MOST_PLACES])}."
        raise RuleError(problem) from error


def _places(data: JsonValue, wanted: object, path: tuple[str, ...]) -> Iterator[str]:
    """Where a value, or a field of that name, occurs."""
    if wanted in (data, *path[-1:]):
        yield " ".join(path)
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from _places(value, wanted, (*path, name[:40]))
    elif isinstance(data, list):
        for number, value in enumerate(data, start=1):
            yield from _places(value, wanted, (*path, f"#{number}"))
