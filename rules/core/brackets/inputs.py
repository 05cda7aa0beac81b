"""Matching the words in [[brackets]] to an action's declared inputs, as people type them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rules.core.actions import Action
from rules.core.decisions import Option
from rules.core.errors import RuleError
from rules.core.inputs import InputContext, InputField, from_typed
from rules.core.names import DETAIL, PROSE_LENGTH, TITLE_LENGTH, closest, join, unaccented

SHORTEST_PREFIX = 3
MOST_SUGGESTIONS = 5
SPEAKER = "who"
"""The key of the input that a post's speaker fills."""

_WORD = re.compile(r"(?P<word>(?<!\w)[-+−]?\d+(?:\.\d+)?(?!\w)|\w+(?:['’]\w+)*)(?P<colon> ?[:=])?")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_FILLERS = {"a", "an", "and", "at", "for", "my", "on", "the", "to", "using", "with"}
_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class UnclearError(RuleError):
    """Brackets that could mean several things, or need a word more."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)[:MOST_SUGGESTIONS]
        """Words that would do in place of those that were typed."""


class UnknownWordsError(UnclearError):
    """Some of the words fit none of the action's inputs, so another action may be meant."""


class Word(NamedTuple):
    key: str
    start: int
    end: int
    has_colon: bool


def words_of(text: str) -> list[Word]:
    return [
        Word(unaccented(found["word"]).replace("−", "-"), found.start(), found.end(), bool(found["colon"]))
        for found in _WORD.finditer(text)
    ]


def keys_of(text: str) -> list[str]:
    return [word.key for word in words_of(text)]


def name_of(option: Option[Any]) -> str:
    """Its label, without any cost or detail."""
    return option.label.partition(DETAIL)[0].partition(" (")[0]


def is_part_of(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Some of a name's words in a row, of which the last may be cut short."""
    if all(word in _FILLERS or _NUMBER.fullmatch(word) for word in typed):
        return False
    *whole, last = typed
    for start in range(len(name) - len(whole)):
        *same, next_word = name[start : start + len(typed)]
        if same == whole and (next_word == last or (len(last) >= SHORTEST_PREFIX and next_word.startswith(last))):
            return True
    return False


@dataclass(frozen=True)
class Command:
    """A slash command that is made from an action's inputs."""

    name: str
    action: type[Action[Any]]
    inputs: Sequence[InputField]
    context: InputContext[Any]
    """Its `given` is what the command fixes. Its state must be the table's view, or a match could show a secret."""

    @property
    def short_name(self) -> str:
        return self.name.split()[-1]


class _Match(NamedTuple):
    length: int
    is_exact: bool
    input: InputField
    value: Any
    label: str = ""

    @property
    def rank(self) -> tuple[int, bool]:
        """The longest is best, and then a whole name before a part of one."""
        return self.length, self.is_exact


class InputReader:
    """Reads one command's inputs from the words that are left once its name is taken out."""

    def __init__(self, command: Command, typed: str, words: Sequence[Word], speaker: str) -> None:
        self._command, self._typed = command, typed
        self._left = list(words)
        self._given: dict[str, Any] = {}
        self._speaker: dict[str, str] = {}
        for each in command.inputs:
            is_optional_speaker = each.key == SPEAKER and not each.required
            if is_optional_speaker and any(option.value == speaker for option in self._options(each)):
                self._speaker = {SPEAKER: speaker}

    @property
    def _known(self) -> dict[str, Any]:
        return {**self._command.context.given, **self._speaker, **self._given}

    def action(self, *, takes_text: bool) -> Action[Any]:
        """With `takes_text`, words that match nothing can be a title or a name that the action needs."""
        while self._take_next():
            pass
        missing = [each for each in self._open() if each.required and each.key not in self._known]
        texts = [each for each in missing if _is_free_text(each)]
        if self._left and takes_text and len(texts) == 1 and self._is_one_stretch():
            self._given[texts[0].key] = self._text(self._left)
            missing.remove(texts[0])
        elif unknown := [word for word in self._left if word.key not in _FILLERS]:
            raise self._not_understood(unknown)
        if missing:
            raise self._lacking(missing[0])
        return from_typed(self._command.action, self._speaker | self._given, self._command.context.given)

    def _open(self) -> list[InputField]:
        unfilled = (each for each in self._command.inputs if each.key not in self._given or each.kind == "list")
        return [each for each in unfilled if each.applies(self._known)]

    def _options(self, each: InputField) -> list[Option[Any]]:
        if each.kind in ("flag", "number"):
            return []
        try:
            found = each.options(replace(self._command.context, given=self._known))
        except RuleError:  # they depend on an input that is yet to be read, or on play that has not begun
            return []
        nothing = [Option(each.spec.nothing, each.spec.nothing)] if each.spec.nothing else []
        return [option for option in found if option.value is not None] + nothing

    def _take_next(self) -> bool:
        """Choices can depend on other inputs, so a word that fits nothing is tried again after each one that does."""
        options = [(each, self._options(each)) for each in self._open()]
        for start in range(len(self._left)):
            words = self._left[start:]
            found = [match for each, listed in options for match in self._matches(each, listed, words)]
            if found := found + self._bare_number(words[0]):
                match = self._best(found, words)
                earlier = self._given.get(match.input.key, [])
                is_list = match.input.kind == "list"
                self._given[match.input.key] = list(dict.fromkeys([*earlier, match.value])) if is_list else match.value
                del self._left[start : start + match.length]
                return True
        return False

    def _best(self, found: list[_Match], words: list[Word]) -> _Match:
        """A name that two inputs take goes to the first."""
        best = max(found, key=lambda each: each.rank)
        rivals = {each.value: each.label or each.input.name for each in found if each.rank == best.rank}
        if len(rivals) > 1:
            typed = words[: best.length]
            message = f"“{self._text(typed)}” could be {join(rivals.values(), 'or')}."
            raise UnclearError(message, [self._with(label, typed) for label in rivals.values()])
        return best

    def _matches(self, each: InputField, options: list[Option[Any]], words: list[Word]) -> Iterator[_Match]:
        keys, name = [word.key for word in words], keys_of(each.name)
        if not words[0].has_colon:
            yield from _option_matches(each, options, keys)
        if each.kind == "flag" and keys[: len(name) + 1] == ["no", *name]:
            yield _Match(len(name) + 1, True, each, False)
        if keys[: len(name)] == name:
            for match in self._after_name(each, options, words[len(name) :], has_colon=words[len(name) - 1].has_colon):
                yield match._replace(length=match.length + len(name))

    def _after_name(
        self, each: InputField, options: list[Option[Any]], words: list[Word], *, has_colon: bool
    ) -> Iterator[_Match]:
        keys = [word.key for word in words]
        if each.kind == "flag" and not has_colon:
            yield _Match(0, True, each, True)
        elif each.kind == "flag" and keys and keys[0] in _YES_OR_NO:
            yield _Match(1, True, each, _YES_OR_NO[keys[0]])
        elif each.kind == "number" and keys and _NUMBER.fullmatch(keys[0]):
            yield _Match(1, True, each, int(keys[0]))
        elif has_colon and _is_free_text(each):
            if length := next((n for n, word in enumerate(words) if word.has_colon), len(words)):
                yield _Match(length, True, each, self._text(words[:length]))
        else:
            yield from _option_matches(each, options, keys)

    def _bare_number(self, word: Word) -> list[_Match]:
        numbers = [each for each in self._open() if each.kind == "number"]
        numbers = [each for each in numbers if each.required] or numbers
        if len(numbers) == 1 and _NUMBER.fullmatch(word.key):
            return [_Match(1, False, numbers[0], int(word.key))]
        return []

    def _is_one_stretch(self) -> bool:
        return len(words_of(self._text(self._left))) == len(self._left)

    def _text(self, words: Sequence[Word]) -> str:
        """As typed, with any punctuation that ends the brackets."""
        is_last = not words_of(self._typed[words[-1].end :])
        return self._typed[words[0].start : None if is_last else words[-1].end].strip('"“” ')

    def _with(self, replacement: str, words: Sequence[Word]) -> str:
        return f"{self._typed[: words[0].start]}{replacement}{self._typed[words[-1].end :]}"

    def _not_understood(self, unknown: list[Word]) -> UnknownWordsError:
        takes, names = [], []
        for each in self._open():
            listed = list(dict.fromkeys(map(name_of, self._options(each))))
            names += listed
            if each.kind in ("flag", "number"):
                takes.append(each.name if each.kind == "flag" else f"{each.name}:2")
            elif listed and each.key != SPEAKER:
                takes.append(join(listed[:8], "or"))
        typed = " ".join(self._typed[word.start : word.end] for word in unknown)
        advice = f" It can take: {'; '.join(takes)}." if takes else ""
        likely = closest(typed, dict.fromkeys(names), 2) if len(keys_of(self._text(unknown))) == len(unknown) else []
        message = (
            f"“{typed}” does not fit “{self._command.name}” just now.{advice} Brackets match only what everyone knows."
        )
        return UnknownWordsError(message, [self._with(name, unknown) for name in likely])

    def _lacking(self, each: InputField) -> UnclearError:
        name = self._command.name
        if each.schema.get("maxLength", 0) >= PROSE_LENGTH:
            return UnclearError(f"“{name}” needs a form, which /{name} or your turn's buttons will open.")
        names = [name_of(option) for option in self._options(each)]
        return UnclearError(f"“{name}” needs more: {each.spec.label}", [f"{self._typed} {one}" for one in names])


def _is_free_text(each: InputField) -> bool:
    """Longer text is a form's to take, and may be for the GMs alone."""
    longest = PROSE_LENGTH - 1 if each.required else TITLE_LENGTH
    is_free = each.spec.free or not each.has_choices
    return each.kind == "text" and is_free and each.schema.get("maxLength", 0) <= longest


def _option_matches(each: InputField, options: list[Option[Any]], keys: list[str]) -> Iterator[_Match]:
    for option in options:
        label = name_of(option)
        for name in filter(None, [keys_of(label), keys_of(str(option.value))]):
            if keys[: len(name)] == name:
                yield _Match(len(name), True, each, option.value, label)
            for length in range(1, min(len(keys), len(name)) + 1):
                if is_part_of(keys[:length], name):
                    yield _Match(length, False, each, option.value, label)
