"""Finding brackets in a post, and reading a turn from their words."""

import itertools
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions import Action
from rules.core.brackets.inputs import Command, UnclearError
from rules.core.brackets.syntax import MOST_BRACKETS, brackets_in, is_out_of_character, without_brackets
from rules.core.brackets.turns import read_turn
from rules.core.errors import RuleError
from rules.core.inputs import Input, InputContext, inputs_of
from rules.core.names import Prose, Title
from rules.core.table import Table


class Unplayed(Action[Table]):
    game = "test"

    def apply(self, state, play):
        raise NotImplementedError


class Strike(Unplayed):
    who: Annotated[str | None, Input("Who", ["Wren", "Ada"], name="as")] = None
    target: Annotated[str | None, Input("Whom", ["Guard", "Guard Captain", "Sniper 1", "Sniper 2", "Zoë O'Neil"])] = (
        None
    )
    tags: Annotated[list[str], Input("Tags", ["Slow Motion", "Never forgets a face"])] = []
    listen: Annotated[bool, Input("Listen")] = False
    bonus: Annotated[int, Input("Bonus")] = 0
    text: Annotated[Prose, Input("Prose")] = ""


class Pin(Unplayed):
    title: Annotated[Title, Input("Its title")]


class Swap(Unplayed):
    first: Annotated[str, Input("The first", ["Ada", "Big Bob"])]
    second: Annotated[str, Input("The second", ["Ada", "Big Bob"])]
    low: Annotated[int, Input("Low")] = 0
    high: Annotated[int, Input("High")] = 0


class End(Unplayed):
    what: str


COMMANDS = [
    Command(
        name,
        action,
        sorted(inputs_of(action), key=lambda each: each.name == "as"),
        InputContext(Table(), Table(), given=fixed),
    )
    for name, action, fixed in [
        ("move strike", Strike, {}),
        ("case pin", Pin, {}),
        ("swap", Swap, {}),
        ("scene end", End, {"what": "scene"}),
        ("mission end", End, {"what": "mission"}),
    ]
]


def read(typed, speaker=""):
    return read_turn(typed, COMMANDS, speaker)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I go. [[ flank Sergeant ]] and [[2d6[fire]]]", ["flank Sergeant", "2d6[fire]"]),
        ("[[((1+2)*3)d6]] ((not [[d4]])) [[d8]]", ["((1+2)*3)d6", "d8"]),
        ("`[[d4]]` ```\n[[d6]]\n``` \\[[d8]]", []),
        ("> she wrote [[storm]]\nI answer [[d6]]", ["d6"]),
        ("[[1]](https://example.com) [[]] [[ ]] [[open\n]]", []),
    ],
)
def test_brackets_are_found_only_in_the_posts_own_words(text, found):
    assert brackets_in(text) == found


def test_there_is_a_limit_of_brackets():
    assert len(brackets_in("[[d6]]" * MOST_BRACKETS)) == 10
    with pytest.raises(RuleError, match=r"10 \[\[brackets\]\] at most, and that one has 11"):
        brackets_in("[[d6]]" * 11)


@pytest.mark.parametrize(
    ("text", "left"),
    [("I go. [[x]]", "I go."), ("[[x]] I go.", "I go."), ("I [[x]] go [[d6]].", "I go [[d6]]."), ("[[x]]", "[[x]]")],
)
def test_a_turn_is_taken_out_of_its_prose(text, left):
    assert without_brackets(text, "x") == left


def test_only_a_post_with_no_prose_is_out_of_character():
    assert all(map(is_out_of_character, ["((brb))", " // back\ntonight", "((no end", "((a (b)))!", "((a))\n((b))"]))
    assert not any(map(is_out_of_character, ["((sorry)) I run.", "I run. ((sorry))", "(softly) Hello", "a // b", ""]))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("STRIKE guard", Strike(target="Guard")),
        ("/move strike at the guard cap", Strike(target="Guard Captain")),
        ("stri sniper 2", Strike(target="Sniper 2")),
        ("strike zoe o’neil -1", Strike(target="Zoë O'Neil", bonus=-1)),
        ("strike forgets; slow, no listen", Strike(tags=["Never forgets a face", "Slow Motion"])),
        ("strike target: Guard listen:yes bonus=3 as Ada", Strike(target="Guard", listen=True, bonus=3, who="Ada")),
        ("pin The van was empty!", Pin(title="The van was empty!")),
        ("swap Ada Big Bob high 2", Swap(first="Ada", second="Big Bob", high=2)),
        ("swap bob with ada", Swap(first="Big Bob", second="Ada")),
        ("mission end", End(what="mission")),
    ],
)
def test_words_are_read_as_people_type_them(typed, meant):
    assert read(typed) == meant


def test_their_order_does_not_matter():
    for order in itertools.permutations(["strike", "Guard Captain", "slow motion", "listen", "+2"]):
        assert read(" ".join(order)) == Strike(target="Guard Captain", tags=["Slow Motion"], listen=True, bonus=2)


def test_the_speaker_acts_if_they_can():
    assert (read("strike", "Wren").who, read("strike", "Narrator").who) == ("Wren", None)


@pytest.mark.parametrize(
    ("typed", "why", "suggestions"),
    [
        ("strike sniper", "could be Sniper 1 or Sniper 2", ["strike Sniper 1", "strike Sniper 2"]),
        ("end", "could be scene end or mission end", ["scene end", "mission end"]),
        ("strike Gaurd", "“Gaurd” does not fit", ["strike Guard", "strike Guard Captain"]),
        ("strike Guard Sniper 1", "does not fit", []),
        ("swap Ada", "needs more: The second", ["swap Ada Ada", "swap Ada Big Bob"]),
        ("swap Ada Bob 3", "“3” does not fit", []),
        ("strike text:psst", "does not fit", []),
        ("strkie Guard", "neither dice nor a turn", ["strike Guard"]),
        ("sw Ada Bob", "neither dice nor a turn", ["swap Ada Bob", "strike Ada Bob"]),
    ],
)
def test_nothing_is_guessed(typed, why, suggestions):
    with pytest.raises(UnclearError, match=why) as refused:
        read(typed)
    assert refused.value.suggestions == suggestions


@given(st.lists(st.sampled_from(["strike", "swap", "pin", "end", "ada", "bob", "as", "no", "2", ":", "(", "title"])))
def test_any_words_give_an_action_or_a_refusal(words):
    try:
        assert isinstance(read(" ".join(words)), Action)
    except RuleError as error:
        assert str(error)  # noqa: PT017
