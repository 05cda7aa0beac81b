"""An action's default steps, made from its declared inputs: buttons for what others depend on, then one form."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.actions import Action
from rules.core.decisions import FORM_PARTS, Asking, Box, Choice, Option, Steps, ask, confirm, fill
from rules.core.errors import RuleError
from rules.core.inputs import InputContext, InputField, from_typed, inputs_of
from rules.core.names import LIST_MARK, PROSE_LENGTH, TITLE_LENGTH, join, pick

MENU_OPTIONS = 25
LABEL_LENGTH = 45
NUMBER_LENGTH = 12
_FLAGS, _MORE = "_flags", "_more"
_IF_NOT_GIVEN = re.compile(r"; (.+?),? if not given$")
_SECOND_PART = re.compile(r"\. |, (?=as in |such as )")
_NAMED_LINE = re.compile(r"\s*([^:=]*?)\s*(?:[:=]|\s(?=[-+−]?\d+\s*$))\s*(.*?)\s*")


About = str | Callable[[InputContext[Any]], str]
"""How things stand, or what the action will cost."""


def form(
    action: type[Action[Any]], context: InputContext[Any], title: str, about: About = "", /, **fixed: Any
) -> Callable[[], Steps]:
    """Steps that ask for every input that is not `fixed`, as a decision or a branch of a menu takes them."""
    return partial(_steps, action, context, title, about, fixed)


def _steps(
    action: type[Action[Any]], context: InputContext[Any], title: str, about: About, fixed: Mapping[str, Any]
) -> Steps:
    given, asked = dict(fixed), False
    context = replace(context, given=given)
    only_choices: dict[str, str] = {}

    def standing() -> str:
        text = about if isinstance(about, str) else about(context)
        # Nobody is asked about a choice of one, so it is shown, unless the text has named it.
        named = f"{title}\n{text}".casefold()
        lines = [f"{name.capitalize()}: {only}" for name, only in only_choices.items() if only.casefold() not in named]
        return "\n".join(filter(None, [*lines, text]))

    for each in inputs_of(action):
        if each.spec.first and _is_open(each, context):
            asked |= yield from _by_buttons(each, context, given, only_choices, standing())
    left = [each for each in inputs_of(action) if not each.spec.first and _is_open(each, context)]
    for each in _better_as_buttons(left, context):
        asked |= yield from _by_buttons(each, context, given, only_choices, standing())
        left.remove(each)
    if left:
        given |= yield from _by_form(left, context, title, standing())
    made = from_typed(action, {key: given[key] for key in given if key not in fixed}, fixed)
    if left or asked:
        return made
    return (yield from confirm(standing() or f"{title}?", title, made))  # the press that opens it commits nothing


def _is_menu(each: InputField) -> bool:
    return each.has_choices and not each.spec.free and each.kind != "flag"


def _is_open(each: InputField, context: InputContext[Any]) -> bool:
    if each.key in context.given or not each.applies(context.given):
        return False
    if each.spec.when and not each.spec.when(context):
        return False
    return each.required or not _is_menu(each) or bool(each.options(context))


def _is_needed(each: InputField) -> bool:
    return each.required or each.spec.skip is None


def _better_as_buttons(left: Sequence[InputField], context: InputContext[Any]) -> list[InputField]:
    """A lone menu, one with no real choice, and any that the form cannot hold."""
    menus = [each for each in left if _one_pick(each)]
    if len(left) == 1:
        return menus
    counts = {each.key: len(each.options(context)) for each in menus}
    found = [each for each in menus if counts[each.key] > MENU_OPTIONS or (counts[each.key] < 2 and _is_needed(each))]
    spare = sorted((each for each in menus if each not in found), key=lambda each: not _is_needed(each))
    while spare and len(_parts([each for each in left if each not in found], context)) > FORM_PARTS:
        found.append(spare.pop(0))
    return [each for each in left if each in found]


def _by_buttons(
    each: InputField, context: InputContext[Any], given: dict[str, Any], only_choices: dict[str, str], about: str
) -> Asking[bool]:
    """Put the answer in `given`, and say whether there was anything to ask."""
    yes_or_no: list[Option[Any]] = [Option(False, "No"), Option(True, "Yes")]
    options = yes_or_no if each.kind == "flag" else each.options(context)
    if each.kind != "flag" and not _is_needed(each) and each.default is None:
        options.append(Option(None, each.spec.skip or ""))
    if not options:
        raise RuleError(f"There is nothing to choose for this just now: {each.spec.label}.")
    # The button that leaves it out says what happens then.
    label, hint = _in_two(_IF_NOT_GIVEN.sub("", each.spec.label), each.spec.hint)
    question = "\n".join(filter(None, [about, label.rstrip("?") + "?" if label.startswith("Which") else label, hint]))
    given[each.key] = yield from ask(question, options)
    if len(options) == 1:
        only_choices[each.name] = options[0].label
    return len(options) > 1


def _by_form(left: list[InputField], context: InputContext[Any], title: str, about: str) -> Asking[dict[str, Any]]:
    parts = sorted(_parts(left, context), key=lambda part: not part.required)
    if about and len(parts) == FORM_PARTS:  # its last line has any cost, so that goes just above Submit
        parts[-1], about = replace(parts[-1], hint=about.splitlines()[-1]), ""
    answers = yield from fill(title, *parts, about=about)
    ticked = answers.pop(_FLAGS, [])
    answers |= _named_lines(answers.pop(_MORE, ""), [each for each in left if each.key not in answers])
    given = {}
    for each in left:
        answer = answers.get(each.key, "")
        if each.kind == "flag":
            if (each.key in ticked) != bool(each.default) or each.required:
                given[each.key] = each.key in ticked
        elif answer and isinstance(answer, list) and each.kind != "list":
            given[each.key] = answer[0]
        elif answer or each.required or (each.spec.preset and each.kind in ("list", "text") and not _one_pick(each)):
            given[each.key] = answer
    return given


def _one_pick(each: InputField) -> bool:
    return _is_menu(each) and each.kind != "list"


def _parts(left: Sequence[InputField], context: InputContext[Any]) -> list[Box | Choice]:
    """Menus, then the flags as one list of checkboxes, then text. Short text shares a box if room is short."""
    flags = [each for each in left if each.kind == "flag"]
    menus = [each for each in left if _is_menu(each) and len(each.options(context)) <= MENU_OPTIONS]
    texts = [each for each in left if each not in flags and each not in menus]
    parts: list[Box | Choice] = [_menu(each, context) for each in menus]
    if flags:
        ticks = [Option(each.key, each.spec.label, each.spec.hint) for each in flags]
        ticked = [each.key for each in flags if _preset(each, context)]
        parts.append(Choice(_FLAGS, "Tick what applies", ticks, most=len(ticks), required=False, chosen=ticked))
    short = [each for each in texts if not each.required and _length(each) <= TITLE_LENGTH]
    if len(parts) + len(texts) <= FORM_PARTS or len(short) < 2:
        return parts + [_box(each, context) for each in texts]
    lines = "\n".join(f"{each.name}: {_text(_preset(each, context))}" for each in short)
    more = Box(_MORE, "More, if you need it", required=False, value=lines, hint="Fill in any line, and leave the rest")
    return [*parts, *(_box(each, context) for each in texts if each not in short), more]


def _preset(each: InputField, context: InputContext[Any]) -> Any:
    return each.spec.preset(context) if each.spec.preset else each.default


def _text(value: Any) -> str:
    return f"{LIST_MARK} ".join(value) if isinstance(value, list) else "" if value is None else str(value)


def _length(each: InputField) -> int:
    if each.kind == "number":
        return NUMBER_LENGTH
    unstated = TITLE_LENGTH if each.kind == "text" else PROSE_LENGTH
    return int(each.schema.get("maxLength", unstated))


def _heading(each: InputField) -> tuple[str, str]:
    """Its label and hint. A label that is too long for a form becomes the hint."""
    label, hint = _in_two(_IF_NOT_GIVEN.sub(r". If left empty: \1", each.spec.label), each.spec.hint)
    return (label, hint) if len(label) <= LABEL_LENGTH else (each.name.capitalize(), each.spec.label)


def _in_two(label: str, hint: str) -> tuple[str, str]:
    """A command's option has one line. Here, an example or a second sentence goes beneath, with the hint."""
    label, *rest = _SECOND_PART.split(label, maxsplit=1)
    return label, ". ".join(line[0].upper() + line[1:] for line in [*rest, hint] if line)


def _menu(each: InputField, context: InputContext[Any]) -> Choice:
    spec, options, preset = each.spec, each.options(context), _preset(each, context)
    if spec.nothing and not spec.preset:
        options = [*options[: MENU_OPTIONS - 1], Option(spec.nothing, spec.nothing.capitalize())]
    limit = spec.most(context) if callable(spec.most) else spec.most
    most = min(limit or len(options), len(options)) if each.kind == "list" else 1
    label, hint = _heading(each)
    return Choice(each.key, label, options, most, _is_needed(each), preset if each.kind == "list" else [preset], hint)


def _box(each: InputField, context: InputContext[Any]) -> Box:
    label, hint = _heading(each)
    if not hint and each.has_choices and (examples := [option.label for option in each.options(context)[:3]]):
        hint = f"Such as {join(examples, 'or')}"
    if not each.spec.hint and {"minimum", "maximum"} <= each.schema.keys():
        hint = ". ".join(filter(None, [f"From {each.schema['minimum']:,} to {each.schema['maximum']:,}", hint]))
    return Box(each.key, label, _length(each), each.required, _text(_preset(each, context)), hint, each.spec.replaces)


def _named_lines(text: str, fields: Sequence[InputField]) -> dict[str, str]:
    """Read lines such as "defense: 2"."""
    keys, found = {each.name: each.key for each in fields if each.kind != "flag"}, {}
    for line in filter(str.strip, text.splitlines()):
        if not (parts := _NAMED_LINE.fullmatch(line[:200])):
            raise RuleError(f"“{line[:60]}” should be a name and its value, as in “{next(iter(keys))}: 2”.")
        found[pick(parts[1], keys, "something that this form takes")] = parts[2]
    return found
