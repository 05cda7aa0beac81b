from typing import Annotated

import pytest
from pydantic import Field

from rules.core.actions import Action
from rules.core.forms import form
from rules.core.inputs import Input, InputContext
from rules.core.names import Prose


class Sail(Action[None]):
    game = "harbour"

    port: Annotated[str | None, Input("Which port; the nearest if not given", ["Ys", "Tyre"], first=True)] = None
    flag: Annotated[str | None, Input("Its flag. Everyone sees it", ["Red", "Blue"])] = None
    crew: Annotated[int | None, Field(ge=1, le=9), Input("How many hands; rolled if not given")] = None
    name: Annotated[str, Input("Its name, as in “Petrel”")]
    cargo: Annotated[Prose, Input("What it carries")] = ""
    text: Annotated[Prose, Input("What you do")] = ""

    def apply(self, state, play):
        pass


def steps(about="", **fixed):
    return form(Sail, InputContext(None, None), "Sail", about, **fixed)()


def test_buttons_ask_a_question():
    assert next(steps()).question == "Which port?"


def test_what_is_required_comes_first_and_explanations_go_under_the_label():
    assert [(part.label, part.hint) for part in next(steps(port="Ys")).boxes[:3]] == [
        ("Its name", "As in “Petrel”"),
        ("Its flag", "Everyone sees it"),
        ("How many hands", "From 1 to 9. If left empty: rolled"),
    ]


def test_a_cost_is_shown_whether_or_not_the_form_is_full():
    about = "You have 9 crowns.\nCost: 3 crowns."
    assert next(steps(about, port="Ys", cargo="")).about == about
    full = next(steps(about, port="Ys"))
    assert (len(full.boxes), full.about, full.boxes[-1].hint) == (5, "", "Cost: 3 crowns.")


class Moor(Action[None]):
    game = "harbour"

    pier: Annotated[str, Input("Which pier", ["North Pier"])]
    text: Annotated[Prose, Input("What you do")] = ""

    def apply(self, state, play):
        pass


@pytest.mark.parametrize(
    ("title", "about", "shown"),
    [
        ("Moor", "", "Pier: North Pier"),
        ("Moor", "Cost: 3 crowns.", "Pier: North Pier\nCost: 3 crowns."),
        ("Moor", "The north pier is free.", "The north pier is free."),
        ("Moor at North Pier", "", ""),
    ],
)
def test_a_choice_of_one_is_not_asked_but_is_shown_once(title, about, shown):
    asked = next(form(Moor, InputContext(None, None), title, about)())
    assert ([part.key for part in asked.boxes], asked.about) == (["text"], shown)
