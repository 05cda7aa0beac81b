"""Reading play scripts into lines of words."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

MOST_LINES = 20_000
MOST_BYTES = 1024 * 1024
MOST_INCLUDES = 10


class ScriptError(Exception):
    """A script cannot be read, or did not go as it expected."""


@dataclass(frozen=True)
class Line:
    file: Path
    number: int
    text: str

    def failed(self, problem: object) -> ScriptError:
        return ScriptError(f"{self.file}, line {self.number}: {self.text}\n{problem}")


def words(text: str) -> list[str]:
    """Only double quotes group words, so an apostrophe is an ordinary character."""
    lexer = shlex.shlex(text.replace("“", '"').replace("”", '"'), posix=True)
    lexer.quotes, lexer.escape, lexer.commenters, lexer.whitespace_split = '"', "", "", True
    lexer.whitespace += "\u00a0"
    try:
        return list(lexer)
    except ValueError as error:
        raise ScriptError("A double quote is not closed.") from error


def read(file: Path) -> list[Line]:
    lines = list(islice(_lines(file, depth=0), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise ScriptError(f"{file} comes to more than {MOST_LINES} lines.")
    return [line for line in lines if line.text and not line.text.startswith(("#", "include "))]


def _lines(file: Path, depth: int) -> Iterator[Line]:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise ScriptError(f"{file} is larger than {MOST_BYTES // 1024} KB.")
        text = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ScriptError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeError as error:
        raise ScriptError(f"Cannot read {file}: save it as UTF-8 text.") from error
    for number, raw in enumerate(text.splitlines(), start=1):
        yield (line := Line(file, number, raw.strip()))
        if line.text.startswith("include "):
            try:
                if depth == MOST_INCLUDES:
                    raise ScriptError(f"Includes nest more than {MOST_INCLUDES} deep. Does a script include itself?")
                yield from _lines(file.parent / " ".join(words(line.text)[1:]), depth + 1)
            except ScriptError as error:
                raise line.failed(error) from error
