"""What an action takes from a person, declared once.

    class Assist(CharacterAction):
        character: Annotated[str, Input("Whose roll", choices=others)]
        text: Annotated[Prose, Input("How you help")] = ""

The slash command, its suggestions and the default form are all made from this. A field's type says what kind of
input it is: `bool`, `int`, a `Literal`, `str`, or a `list` of names. A field with no `Input` is never asked for.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import Field, TypeAdapter

from rules.core.actions import Action, S
from rules.core.decisions import Option
from rules.core.events import Viewer
from rules.core.names import LIST_MARK, fold, split
from rules.core.table import Table

A = TypeVar("A", bound=Action[Any])
Kind = Literal["text", "number", "flag", "list", "person"]
Choices = Iterable[str | Option[Any]]


@dataclass(frozen=True)
class InputContext(Generic[S]):
    """Who is choosing, and what they have given so far."""

    state: S
    """A command hands over the person's view. A decision that hands over more must see that no choice is a secret."""
    table: Table
    person: int = 0
    """Nobody, in steps that several people share."""
    channel: int | None = None
    given: Mapping[str, Any] = field(default_factory=dict)
    """By field. While a command is being typed, these may be misspelt or missing."""

    @property
    def viewer(self) -> Viewer:
        return self.table.viewer(self.person)


@dataclass(frozen=True, eq=False)
class Input:
    label: str
    """What it is, in 100 characters at most."""
    choices: Callable[[InputContext[Any]], Choices] | Collection[str | Option[Any]] | None = None
    """What can be picked now. An `Option`'s value is what the action is given, and the action is still the judge.

    Do not give the function its field's name: inside the class, that name means the field's default.
    """
    name: str = ""
    """The command's name for it, if that is not the field's."""
    free: bool = False
    """Whether other text will do too, so that the choices are only suggestions."""
    person: bool = False
    """Whether it is a member of the server. The action is given their id."""
    words: Mapping[str, Any] = field(default_factory=dict)
    """The words that a person picks from, with the value that each stands for."""
    required: bool = False
    """Whether a person must give it, though the field has a default."""
    only_with: Mapping[str, Collection[object]] = field(default_factory=dict)
    """The values that other inputs must have for this one to apply at all."""
    when: Callable[[InputContext[Any]], object] | None = None
    """Whether buttons and forms should ask for it now. A command always takes it."""
    first: bool = False
    """Whether other inputs depend on it, so that it is asked by buttons before the form."""
    skip: str | None = "None"
    """The button that leaves it out. With none, only a command can leave it out, for the rules to work out."""
    most: Callable[[InputContext[Any]], int] | int | None = None
    """For a list, how many can be picked."""
    nothing: str = ""
    """For a list, the word for an empty one, where leaving it out means something else."""
    preset: Callable[[InputContext[Any]], Any] | None = None
    """What the form holds when it opens, if not the field's default."""
    replaces: bool = False
    """Whether the answer replaces a `preset` text that may change while the form is open. The form is then refused."""
    hint: str = ""


def within(span: range) -> Any:
    """The limits of a number, from the range that its correction takes too."""
    return Field(ge=span[0], le=span[-1])


@dataclass(frozen=True)
class InputField:
    """An input, with what its field's type says about it."""

    key: str
    spec: Input
    kind: Kind
    required: bool
    default: Any
    schema: Mapping[str, Any]
    """Its JSON schema, which has its limits and any fixed choices."""

    @property
    def name(self) -> str:
        return self.spec.name or self.key

    @property
    def fixed_choices(self) -> list[Any]:
        """Its words, or those of a `Literal`."""
        if self.spec.words:
            return list(self.spec.words)
        schema = self.schema.get("items", self.schema)
        return list(schema.get("enum", [schema["const"]] if "const" in schema else []))

    @property
    def has_choices(self) -> bool:
        return self.spec.choices is not None or bool(self.fixed_choices) or self.kind == "person"

    def applies(self, given: Mapping[str, Any]) -> bool:
        return all(given[key] in values for key, values in self.spec.only_with.items() if key in given)

    def options(self, context: InputContext[Any]) -> list[Option[Any]]:
        choices = self.spec.choices
        if choices is None and self.kind == "person":
            return [Option(person, name) for name, person in context.table.by_name.items()]
        if choices is None:
            return [Option(value, str(value).replace("-", " ").capitalize()) for value in self.fixed_choices]
        listed = choices(context) if callable(choices) else choices
        options = (Option(each, each) if isinstance(each, str) else each for each in listed)
        return list({option.value: option for option in options}.values())

    def read(self, typed: Any) -> Any:
        """The field's value, from what was typed for it."""
        if self.kind != "list":
            return self.spec.words[typed] if self.spec.words else typed
        items = split(typed.replace("\n", LIST_MARK)) if isinstance(typed, str) else typed
        return [each for each in items if not self.spec.nothing or fold(each) != fold(self.spec.nothing)]


@cache
def inputs_of(action: type[Action[Any]]) -> list[InputField]:
    """In the order of the action's fields."""
    return list(_input_fields(action))


def _input_fields(action: type[Action[Any]]) -> Iterator[InputField]:
    for key, info in action.model_fields.items():
        if specs := [each for each in info.metadata if isinstance(each, Input)]:
            spec, schema = specs[-1], _schema(info.rebuild_annotation())
            default = None if info.is_required() else info.get_default(call_default_factory=True)
            kind = "person" if spec.person else _KINDS["string" if spec.words else schema["type"]]
            yield InputField(key, spec, kind, spec.required or info.is_required(), default, schema)


_KINDS: Mapping[str, Kind] = {
    "string": "text",
    "number": "text",
    "integer": "number",
    "boolean": "flag",
    "array": "list",
}


def _schema(annotation: Any) -> dict[str, Any]:
    """Without the part that says it may be `None`."""
    schema = TypeAdapter(annotation).json_schema()
    parts = [part for part in schema.pop("anyOf", []) if part["type"] != "null"]
    return schema | (parts[0] if parts else {})


def from_typed(action: type[A], typed: Mapping[str, Any], fixed: Mapping[str, Any]) -> A:
    """`typed` is by field, and has only what the person gave."""
    values = {each.key: each.read(typed[each.key]) for each in inputs_of(action) if typed.get(each.key) is not None}
    return action(**fixed, **values)
