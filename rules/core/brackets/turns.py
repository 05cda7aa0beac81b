"""From the words in [[brackets]] to the action that they mean."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rules.core.actions import Action
from rules.core.brackets.inputs import (
    Command,
    InputReader,
    UnclearError,
    UnknownWordsError,
    Word,
    is_part_of,
    keys_of,
    name_of,
    words_of,
)
from rules.core.errors import RuleError
from rules.core.inputs import inputs_of
from rules.core.names import closest, join

LONGEST = 200
SECRET = "That is done in private, so a public post cannot do it. Use its command, or your turn's buttons."


class _Named(NamedTuple):
    """A command whose name is among the words."""

    comes_first: bool
    has_group: bool
    command: Command
    others: list[Word]

    @property
    def rank(self) -> tuple[bool, bool]:
        """A name that begins the words is best, and then one that was typed with its group."""
        return self.comes_first, self.has_group


def read_turn(typed: str, commands: Sequence[Command], speaker: str = "", *, strictly: bool = False) -> Action[Any]:
    """Refuse unless the words mean just one thing. `strictly`, they must begin with a command's whole name."""
    if len(typed) > LONGEST:
        raise RuleError(f"A turn in brackets can be {LONGEST} characters long at most.")
    words = words_of(typed)
    named = [each for command in commands for each in _in_full(command, words)]
    if strictly:
        named = [each for each in named if each.comes_first]
    elif not named:
        named = [each for command in commands for each in _cut_short(command, words)]
    if not named:
        raise _no_such_turn(typed, words, commands)
    allowed = [each for each in named if each.command.action.seat != "gm" or each.command.context.viewer.gm]
    return _the_only(typed, allowed or named, speaker)


def _the_only(typed: str, named: list[_Named], speaker: str) -> Action[Any]:
    def read(each: _Named, *, takes_text: bool) -> Action[Any] | RuleError:
        reader = InputReader(each.command, typed, each.others, speaker)
        try:
            return reader.action(takes_text=takes_text and each.comes_first)
        except RuleError as error:
            return error

    misfits = []
    for rank in sorted({each.rank for each in named}, reverse=True):
        rivals = list({each.command.name: each for each in named if each.rank == rank}.values())
        # Any words at all can be a title, so they are no sign of which command is meant: “add HP 5” is not a new clock.
        readings = [(each, read(each, takes_text=len(rivals) == 1)) for each in rivals]
        misfits += [reading for _, reading in readings if isinstance(reading, UnknownWordsError)]
        fitting = [(each, reading) for each, reading in readings if not isinstance(reading, UnknownWordsError)]
        if len(fitting) > 1:
            raise _which(typed, [each for each, _ in fitting])
        if fitting:
            if isinstance(action := fitting[0][1], RuleError):
                raise action
            return action
        if not all(isinstance(read(each, takes_text=True), UnknownWordsError) for each in rivals):
            raise _which(typed, rivals)
    raise misfits[0]


def _which(typed: str, rivals: list[_Named]) -> UnclearError:
    names = [each.command.name for each in rivals]
    rest = [" ".join(typed[word.start : word.end] for word in each.others) for each in rivals]
    suggestions = [f"{name} {others}".strip() for name, others in zip(names, rest, strict=True)]
    return UnclearError(f"“{typed}” could be {join(names, 'or')}.", suggestions)


def _in_full(command: Command, words: list[Word]) -> Iterator[_Named]:
    """By the last word of its name, or by what its buttons call it."""
    names, context = [keys_of(command.short_name)], command.context
    for each in inputs_of(command.action):
        if context.given.get(each.key) == command.short_name:
            names += [keys_of(name_of(one)) for one in each.options(context) if one.value == command.short_name]
    keys = [word.key for word in words]
    for name in sorted(names, key=len, reverse=True):
        for start in range(len(words)):
            is_a_noun = keys[:start] == ["the"]  # [[the Storm]] is a title or a wiki's link
            if keys[start : start + len(name)] == name and not (words[start].has_colon or is_a_noun):
                yield _named(command, words, start, len(name))
                return


def _cut_short(command: Command, words: list[Word]) -> Iterator[_Named]:
    for start, word in enumerate(words[:3]):
        found = _named(command, words, start, 1)
        if found.comes_first and is_part_of([word.key], keys_of(command.short_name)):
            yield found


def _named(command: Command, words: list[Word], start: int, length: int) -> _Named:
    """The names of its groups may stand before its own."""
    groups, before = keys_of(command.name.rpartition(" ")[0]), words[:start]
    while before and before[-1].key in groups:
        before.pop()
    return _Named(not before, len(before) < start, command, before + words[start + length :])


def _no_such_turn(typed: str, words: list[Word], commands: Sequence[Command]) -> UnclearError:
    names = dict.fromkeys(command.short_name for command in commands)
    likely = [name + typed[words[0].end :] for name in closest(words[0].key, names, 2)] if words else []
    return UnclearError(f"“{typed}” is neither dice nor a turn that this campaign has.", likely)
