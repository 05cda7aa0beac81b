"""Reading a sheet as people keep one: in a notes app, a forum post or a spreadsheet."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from rules.any_game.state import MOST_STATS, Stats, as_line
from rules.any_game.stats.numbers_and_tracks import NUMBER, amount_of
from rules.core.characters import check_room
from rules.core.errors import RuleError
from rules.core.names import NAME_LENGTH, find, fold, tidy

MOST_LINES = 1000

_BULLET = re.compile(r"(?:[-*+–>] |[•◦▪‣·] ?|[0-9]{1,2}[.)] |[-*](?=[^\W\d_]))+")
_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|__([^_]+)__|`([^`]+)`")
_HEADING = re.compile(r"#+ (.+)|(?:\*\*|__)([^*_]+)(?:\*\*|__)")
_LAYOUT = re.compile(r"[-=_*~|:` ]*|```\w+|sep=.?")  # a blank line, a rule, a code fence, or Excel's hint
_PIPS = re.compile(r"(?:(?:[●◉■☒☑⚫⬛]|\[[xX]\]) ?)*+((?:(?:[○◯〇□☐⚪⬜]|\[ ?\]) ?)*+)")
_PIP = re.compile(r"\[.?\]|\S")
_NUMERIC = rf"{NUMBER}(?: ?/ ?[0-9]+)?%?(?: ?\([^()]*\))?"
_NUMERIC_CELL = re.compile(rf"({_NUMERIC})(?: |$)")
_ONE_OF_SEVERAL = re.compile(rf"([^\W\d_][^\d:=|,;+−-]{{0,31}}?)(?: ?[:=] ?| )({_NUMERIC})(?: ?[,;|·•] ?| |$)")
_NAME_THEN_VALUE = [
    re.compile(r"(?P<name>[^:=<>]+)(?::(?!//)|=)(?P<value>.*)"),
    re.compile(r"(?P<name>[^:]{1,32}?) [-–—] (?P<value>.+)"),
    re.compile(
        r"(?P<name>(?:[^\s:]{1,32} ){0,3}?[^\s:]{1,32}?)(?: |(?=[-+−][0-9]))"
        rf"(?P<value>{_NUMERIC}(?: [^\W\d_]+\.?){{0,2}}|(?:[0-9]*d(?:[0-9%]|f\b)|fitd |pbta\b|[●◉■☒○◯□☐\[]).*)",
        re.IGNORECASE,
    ),
    re.compile(r"(?P<value>[-+−][0-9]+) (?P<name>[^\s:]+(?: [^\s:]+)?)"),
]
_COLUMN_TITLES = {"stat", "stats", "attribute", "ability", "skill", "field", "trait"}
PRIVATE_HEADINGS = {"private", "private stats", "secret", "secrets", "gm only"}


@dataclass(frozen=True)
class Entry:
    line: str
    name: str = ""
    """Empty if the line holds no stat."""
    value: str = ""
    in_a_table: bool = False


@dataclass
class Pasted:
    stats: Stats = field(default_factory=dict)
    private: Stats = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

    def read(self, text: str, *, private: bool = False, unchanged: Mapping[str, str] | None = None) -> None:
        """Lines that are just as the `unchanged` stats were written out stay those stats, whatever they look like."""
        known = {as_line(*each): Entry("", *each) for each in (unchanged or {}).items()}
        for entry in _under_headings(_entries(text, known)):
            # All that follows such a heading is private: ending it at the next one could publish a secret.
            private |= entry.line.endswith(":") and fold(entry.name) in PRIVATE_HEADINGS
            if entry.value or fold(entry.name) != "private":
                self.add(entry, private=private)

    def add(self, entry: Entry, *, private: bool) -> None:
        name = entry.name
        if not any(map(str.isalpha, name)) or len(name) > NAME_LENGTH or ":" in name:
            self.unread.append(as_line(name, entry.value) if name else entry.line)
        elif find(name, self.stats | self.private):
            self.unread.append(f"{as_line(name, entry.value)} (there is already a {name})")
        else:
            check_room(len(self.stats) + len(self.private), MOST_STATS, "stats on a sheet")
            (self.private if private else self.stats)[name] = entry.value


def _entries(text: str, known: Mapping[str, Entry]) -> Iterator[Entry]:
    lines = [line for line in text.splitlines() if not _LAYOUT.fullmatch(tidy(line))]
    if len(lines) > MOST_LINES:
        raise RuleError(f"That has {len(lines)} lines. The most I read is {MOST_LINES}.")
    for in_cells, block in groupby(lines, lambda line: len(_cells(line)) > 1):
        if in_cells:
            yield from _table([_cells(line) for line in block])
        else:
            yield from _lines(deque(map(tidy, block)), known)


def _cells(line: str) -> list[str]:
    is_markdown = re.fullmatch(r"\|[^|].*\|", line.strip())
    cells = line.strip()[1:-1].split("|") if is_markdown else line.split("\t")
    cells = [_plain(tidy(cell)) for cell in cells]
    filled = [cell for cell in cells if _BULLET.sub("", f"{cell} ", count=1).strip()]
    return cells if len(filled) > 1 else filled  # a tab may only be indenting the line


def _table(rows: list[list[str]]) -> Iterator[Entry]:
    """Names run either across the first row or down the first column."""
    indent = min(next(n for n, cell in enumerate(row) if cell) for row in rows)
    rows = [row[indent:] for row in rows]
    titles = [fold(cell) for cell in rows[0] if cell]
    if len(rows) == 1 or any(amount_of(cell) or cell.endswith(":") for cell in titles):
        yield from _down(rows)
    elif titles[0] == "value":
        yield from _down([row[::-1] for row in rows[1:]])
    elif titles[0] in _COLUMN_TITLES or titles[1] in ("value", "score", "current"):
        yield from _down(rows[1:], third=titles[2] if len(titles) > 2 else "")
    elif len(titles) == 2 and not amount_of(rows[1][0]):
        yield from _down(rows)
    else:
        yield from _across(rows)


def _across(rows: list[list[str]]) -> Iterator[Entry]:
    """The values are the first row with a number in it. Other rows may be group titles, or other characters."""
    at = next((n for n, row in enumerate(rows) if any(map(amount_of, row))), 1)
    yield from (_entry(*pair) for pair in zip_longest(rows[at - 1], rows[at], fillvalue="") if any(pair))
    yield from (Entry(" | ".join(filter(None, row)), in_a_table=True) for row in rows[: at - 1] + rows[at + 1 :])


def _down(rows: list[list[str]], third: str = "") -> Iterator[Entry]:
    """`third` is the title of the third column."""
    for row in rows:
        name, value, *more = cells = [cell for cell in row if cell]
        if not more:
            yield _entry(name, value)
        elif len(more) == 1 and third.startswith("max"):
            yield _entry(name, f"{value}/{more[0]}")
        elif len(more) == 1:
            sign = "+" if third.startswith(("mod", "bonus")) and more[0].isdecimal() else ""  # spreadsheets drop it
            yield _entry(name, f"{value} ({sign}{more[0]})")
        elif len(cells) % 2 == 0 and any(map(amount_of, cells[1::2])) and not any(map(amount_of, cells[::2])):
            yield from map(_entry, cells[::2], cells[1::2])
        else:
            yield Entry(" | ".join(cells), in_a_table=True)


def _lines(lines: deque[str], known: Mapping[str, Entry]) -> Iterator[Entry]:
    while lines:
        line = lines.popleft()
        if line in known:
            yield known[line]
        elif lines and (above := _names_above_numbers(_plain(line), _plain(lines[0]))):
            lines.popleft()
            yield from above
        elif found := _stats_in(_plain(line)):
            yield from found
        elif _is_heading(line, lines[0] if lines else ""):
            yield _entry(_plain(line), "")
        else:
            yield Entry(_plain(line))


def _is_heading(line: str, below: str) -> bool:
    starts_a_list = _BULLET.match(below) and not _BULLET.match(line)
    return bool(starts_a_list or _HEADING.fullmatch(line) or fold(line) in PRIVATE_HEADINGS)


def _names_above_numbers(above: str, below: str) -> list[Entry]:
    """A phone turns a spreadsheet's tabs into spaces."""
    if _NUMERIC_CELL.sub("", below) or any(map(str.isdigit, above)) or ":" in above.rstrip(":"):
        return []
    values = _NUMERIC_CELL.findall(below)
    names = [above] if len(values) == 1 else above.split()
    return list(map(_entry, names, values)) if len(names) == len(values) else []


def _stats_in(line: str) -> list[Entry]:
    if len(parts := line.split(" | ")) > 1 and all(": " in part for part in parts):
        return [_entry(*part.split(": ", 1)) for part in parts]
    several, end = [], 0
    while found := _ONE_OF_SEVERAL.match(line, end):
        several.append(_entry(found[1], found[2]))
        end = found.end()
    if len(several) > 1 and end == len(line):
        return several
    found = next(filter(None, (form.fullmatch(line) for form in _NAME_THEN_VALUE)), None)
    return [_entry(found["name"], found["value"])] if found and len(found["name"].strip()) <= NAME_LENGTH else []


def _under_headings(entries: Iterator[Entry]) -> list[Entry]:
    """Lines with no name of their own, such as a list of gear, are the value of the heading above them."""
    found: list[Entry] = []
    is_open = False
    for entry in entries:
        if entry.name or entry.in_a_table or not is_open:
            found.append(entry)
            is_open = bool(entry.name) and not entry.value
        else:
            heading = found[-1]
            joint = "" if not heading.value else " " if heading.value.endswith((".", "!", "?", ",")) else ", "
            found[-1] = Entry(heading.line, heading.name, heading.value + joint + entry.line)
    return found


def _entry(name: str, value: str) -> Entry:
    name, value = name.strip().rstrip(": "), value.strip()
    if value and (pips := _PIPS.fullmatch(value)):
        size = len(_PIP.findall(value))
        value = f"{size - len(_PIP.findall(pips[1]))}/{size}"
    return Entry(as_line(name, value) if name else value, name, value)


def _plain(line: str) -> str:
    """Without a bullet or markdown."""
    line = _EMPHASIS.sub(lambda found: found[found.lastindex or 0], line)
    bullet = _BULLET.match(line)
    return re.sub("^#+ ", "", line[bullet.end() if bullet else 0 :])
