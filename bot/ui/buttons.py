"""Buttons carry ids, never state: a route, a campaign, and the marks of a decision and its answers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.ui.post import Button, Style
from rules.core.decisions import Ask, Decision, mark, walk


class Address(NamedTuple):
    route: str
    campaign: int
    rest: str = ""

    def __str__(self) -> str:
        return f"{self.route}:{self.campaign}:{self.rest}"

    @classmethod
    def read(cls, custom_id: str) -> "Address":
        route, campaign, rest = custom_id.split(":", 2)
        return cls(route, int(campaign), rest)


DECIDE = "d"
TURN = "turn"


def step_id(campaign: int, decision: Decision, marks: Sequence[str] = ()) -> str:
    return str(Address(DECIDE, campaign, mark(decision.key) + "".join(marks)))


def turn_button(campaign: int) -> Button:
    return Button("Take my turn", str(Address(TURN, campaign)), "primary")


def buttons(campaign: int, decisions: Iterable[Decision], *, inline: bool = False) -> list[Button]:
    """`inline` is for a message that has just put the question."""
    found = []
    for decision in decisions:
        if inline and decision.inline and isinstance(step := walk(decision, []).next, Ask):
            found += [
                Button(option.label, step_id(campaign, decision, [step.mark(option)]), "secondary" if n else "primary")
                for n, option in enumerate(step.options)
            ]
        else:
            style: Style = "primary" if decision.waits else "secondary"
            found.append(Button(decision.label, step_id(campaign, decision), style))
    return found
