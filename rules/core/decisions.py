"""What a person can or must do now, asked one step at a time.

A decision's steps are a generator that yields questions and returns the action. Nothing is kept between
steps: `walk` runs it afresh with the marks of the answers so far, so a button works after any restart.
"""

import base64
import hashlib
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.core.actions import Action
from rules.core.events import TABLE, Audience, Text

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
MARK_LENGTH = 6


def mark(text: str) -> str:
    """A short, stable stand-in for a key or an answer."""
    digest = hashlib.blake2s(text.encode(), digest_size=6).digest()
    return base64.urlsafe_b64encode(digest).decode()[:MARK_LENGTH]


@dataclass(frozen=True)
class Option(Generic[T_co]):
    value: T_co
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Ask:
    question: Text
    options: Sequence[Option[Any]]
    final: bool = False

    def mark(self, option: Option[Any]) -> str:
        # A last press agrees to the cost that was shown, so it goes stale if the cost changes.
        return mark(f"{self.question}{option.label}" if self.final else option.label)


Asking = Generator[Ask, Any, T]
Steps = Asking[Action[Any]]


def ask(question: Text, options: Iterable[Option[T]]) -> Asking[T]:
    """Ask, unless there is only one answer."""
    offered = list(options)
    answer: T = offered[0].value if len(offered) == 1 else (yield Ask(question, offered))
    return answer


def choose(question: Text, options: Iterable[Option[Action[Any]]]) -> Steps:
    """Steps that are one choice among whole actions."""
    action: Action[Any] = yield Ask(question, list(options))
    return action


def confirm(cost: Text, label: str, action: Action[Any]) -> Steps:
    """Show what an action will cost, and commit it with one last press."""
    yield Ask(cost, [Option(None, label)], final=True)
    return action


@dataclass(frozen=True)
class Decision:
    key: str
    """The same for as long as this is the same decision. Holds nothing its audience may not know."""
    label: str
    who: Sequence[int]
    steps: Callable[[], Steps] | Action[Any]
    waits: str = ""
    """If play waits for this, what it is waiting for."""
    default: Action[Any] | None = None
    audience: Audience = TABLE
    board: int | None = None
    """The id of the board that it belongs on."""
    offered: bool = True
    """Whether results and boards carry its button; otherwise it is found through one's turn."""
    inline: bool = False
    """Whether the first step's options stand in for its button."""


@dataclass(frozen=True)
class Progress:
    next: Ask | Action[Any]
    marks: list[str]
    """The answers that still hold."""
    labels: list[str]


def walk(decision: Decision, marks: Sequence[str]) -> Progress:
    """Follow the answers for as long as they are legal."""
    if isinstance(decision.steps, Action):
        return Progress(decision.steps, [], [])
    steps = decision.steps()
    held: list[str] = []
    labels: list[str] = []
    try:
        step = next(steps)
        for answer in marks:
            option = next((option for option in step.options if step.mark(option) == answer), None)
            if option is None:
                break
            held.append(answer)
            labels.append(option.label)
            step = steps.send(option.value)
    except StopIteration as done:
        return Progress(done.value, held, labels)
    return Progress(step, held, labels)
