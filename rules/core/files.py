"""The YAML and JSON files that people upload, and those that come with a game."""

import json
from collections import Counter
from collections.abc import Iterator
from importlib import resources
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError, model_validator

from rules.core.errors import RuleError
from rules.core.names import fold
from rules.core.references import as_typed

M = TypeVar("M", bound=BaseModel)
Data = str | list["Data"] | dict[str, "Data"] | None

MOST_BYTES = 64 * 1024
MOST_DEPTH = 8
MOST_VALUES = 2000


def packaged(package: str, filename: str) -> Any:
    """A YAML file that comes with a package."""
    return yaml.safe_load((resources.files(package) / filename).read_bytes())


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RuleError(f"That file is {size // 1024} KB. The most I read is {MOST_BYTES // 1024} KB.")


def read(model: type[M], filename: str, content: bytes) -> M:
    """Read a file, or refuse it with every problem named."""
    check_size(len(content))
    try:
        data = _Reader(content, is_json=filename.lower().endswith(".json")).document()
    except yaml.MarkedYAMLError as error:
        line = f"Line {error.problem_mark.line + 1} of" if error.problem_mark else "Part of"
        raise RuleError(f"{line} {filename} cannot be read: {error.problem}.") from error
    except json.JSONDecodeError as error:
        raise RuleError(f"Line {error.lineno} of {filename} cannot be read: {error.msg}.") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise RuleError(f"{filename} is not plain text. Save it as UTF-8 and send it again.") from error
    except RecursionError as error:
        raise RuleError(f"{filename} nests more than {MOST_DEPTH} levels deep.") from error
    if not data:
        raise RuleError(f"{filename} is empty.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise RuleError.listing(error, f"{filename} needs these put right:") from error


def write(data: object) -> bytes:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None).encode()


class _Reader:
    """Builds data in which every value is text, so that a handle of 007 or No stays as it was typed."""

    def __init__(self, content: bytes, *, is_json: bool) -> None:
        text: str | bytes = content
        if is_json:  # YAML reads JSON, except for its tabs and the way it escapes emoji
            text = json.dumps(json.loads(content, parse_int=str, object_pairs_hook=_no_repeats), ensure_ascii=False)
        self._events: Iterator[yaml.Event] = yaml.parse(text, yaml.SafeLoader)
        self._values = 0

    def document(self) -> Data:
        found = [
            data
            for event in self._events
            if isinstance(event, yaml.NodeEvent) and (data := self._value(event, 1)) is not None
        ]
        if len(found) > 1:
            raise yaml.MarkedYAMLError(problem="it holds several documents, parted by ---")
        return found[0] if found else None

    def _value(self, event: yaml.Event, depth: int) -> Data:
        self._values += 1
        if self._values > MOST_VALUES:
            raise _problem(event, f"the file has more than {MOST_VALUES} values")
        if depth > MOST_DEPTH:
            raise _problem(event, f"it nests more than {MOST_DEPTH} levels deep")
        match event:
            case yaml.ScalarEvent(style=None, value="" | "~" | "null"):
                return None
            case yaml.ScalarEvent(style=None, value=text) if _in_curly_quotes(text):
                return as_typed(text[1:-1])
            case yaml.ScalarEvent(value=text):
                return as_typed(text)
            case yaml.SequenceStartEvent():
                return [self._value(item, depth + 1) for item in self._inside()]
            case yaml.MappingStartEvent():
                return self._mapping(depth + 1)
        raise _problem(event, "a value that starts with * needs quotes around it")

    def _mapping(self, depth: int) -> Data:
        pairs: dict[str, Data] = {}
        seen: set[str] = set()
        for event in self._inside():
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise _problem(event, "a field needs a name")
            if fold(key) in seen:
                raise _problem(event, f"“{key[:40]}” is given twice")
            seen.add(fold(key))
            if (value := self._value(next(self._events), depth)) is not None:
                pairs[key] = value
        return pairs

    def _inside(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if twice := [key for key, times in Counter(key for key, _ in pairs).items() if times > 1]:
        raise yaml.MarkedYAMLError(problem=f"“{twice[0][:40]}” is given twice")
    return dict(pairs)


def _in_curly_quotes(text: str) -> bool:
    """Phones curl the quotes that were meant for YAML."""
    return text[0] + text[-1] in ("“”", "‘’") and text[0] not in text[1:]


def _problem(event: yaml.Event, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]


class FileModel(BaseModel, extra="forbid"):
    """A part of a file, whose field names may be typed in any letter case."""

    @model_validator(mode="before")
    @classmethod
    def _fold_fields(cls, data: object) -> object:
        return {fold(key): value for key, value in data.items()} if isinstance(data, dict) else data
