"""Character files: what /character export writes, and whatever else a sheet is kept in."""

import csv
import io
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from pydantic import RootModel

from rules.any_game.importing.pasted_text import PRIVATE_HEADINGS, Entry, Pasted
from rules.any_game.state import Character
from rules.core import files
from rules.core.errors import RuleError
from rules.core.names import find, fold, tidy
from rules.core.references import as_typed

_Fields = RootModel[dict[str, Any]]
_NAME_FIELDS = ("name", "character", "character name")


def as_file(character: Character) -> dict[str, object]:
    return {"name": character.name, "stats": character.stats, "private": character.private}


def read(filename: str, content: bytes) -> tuple[str, Pasted]:
    """The character's name and sheet. The file's own name stands in if it gives none."""
    files.check_size(len(content))
    path, sheet, name, text = PurePath(filename), Pasted(), "", ""
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        for key, value in files.read(_Fields, filename, content).root.items():
            if fold(key) == "name" and isinstance(value, str):
                name = value
                continue
            is_a_part = fold(key) in ("stats", "private") and isinstance(value, dict)
            for each in value.items() if is_a_part else [(key, value)]:
                for entry in _entries(*each):
                    sheet.add(entry, private=fold(key) in PRIVATE_HEADINGS)
    else:
        text = _text(filename, content)
        sheet.read(_with_tabs(filename, text) if path.suffix.lower() in (".csv", ".tsv") else text)
    if not (name or any((sheet.stats | sheet.private).values())):
        raise RuleError(f"I found no stats in {filename}. Write one on each line, as in “Dex: +3”.")
    return name or _take_name(sheet, text) or path.stem.replace("_", " "), sheet


def _take_name(sheet: Pasted, text: str) -> str:
    """From a “Name” line, or else from the title of a markdown page."""
    if field := next(filter(None, (find(each, sheet.stats) for each in _NAME_FIELDS)), None):
        return sheet.stats.pop(field)
    first, value = next(iter(sheet.stats.items()), ("", ""))
    if not value and text.lstrip().startswith(f"# {first}"):
        sheet.stats.pop(first, None)
        return first
    return ""


def _entries(name: str, value: object) -> Iterator[Entry]:
    """A group of fields becomes a heading and its stats."""
    if isinstance(value, dict):
        yield Entry(name, tidy(name))
        for each in value.items():
            yield from _entries(*each)
    else:
        yield Entry(name, tidy(name), tidy(_in_words(value)))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name} {_in_words(each)}" for name, each in value.items())
    return ", ".join(map(_in_words, filter(None, value))) if isinstance(value, list) else str(value)


def _text(filename: str, content: bytes) -> str:
    try:
        return as_typed(content.decode("utf-8-sig"))
    except UnicodeError as error:
        raise RuleError(f"{filename} is not plain text. Save it as UTF-8 text or CSV, and send it again.") from error


def _with_tabs(filename: str, text: str) -> str:
    """As the cells would be if they were copied. Spreadsheets part them by commas or semicolons, by country."""

    def rows(delimiter: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))

    try:
        table = max(map(rows, "\t;,"), key=lambda found: sum(len(row) > 1 for row in found))
    except csv.Error as error:
        raise RuleError(f"{filename} cannot be read as a table: {error}.") from error
    return "\n".join("\t".join(map(tidy, row)) for row in table)
