"""Progress clocks, which every campaign has. They are a document of their own, so that a GM can undo a tick."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Self

import pydantic
from pydantic import BaseModel, model_validator

from rules.core.actions import Action, Play
from rules.core.characters import check_name_is_free
from rules.core.decisions import Decision, Layout, Option, choose
from rules.core.errors import RuleError
from rules.core.events import GMS, RECEIPT, TABLE, Audience, Viewer
from rules.core.fields import Field
from rules.core.forms import form
from rules.core.game import Rules
from rules.core.inputs import Input, InputContext
from rules.core.names import Name, spell
from rules.core.table import Table

MOST_CLOCKS = 20  # on the board, and as many again in secret
MOST_SEGMENTS = 24
CLOCK_BOARD = 0
SECRET_CLOCKS = "secret clocks"

Size = Annotated[int, pydantic.Field(ge=2, le=MOST_SEGMENTS)]


class ProgressClock(BaseModel):
    size: Size
    filled: int = 0
    secret: bool = False

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not 0 <= self.filled <= self.size:
            raise ValueError(f"a clock of {self.size} segments cannot have {self.filled} filled")
        return self

    @property
    def reading(self) -> str:
        return f"{self.filled}/{self.size}"

    @property
    def face(self) -> str:
        return "●" * self.filled + "○" * (self.size - self.filled)

    @property
    def is_full(self) -> bool:
        return self.filled == self.size

    @property
    def audience(self) -> Audience:
        return GMS if self.secret else TABLE


class ProgressClocks(BaseModel):
    clocks: dict[Name, ProgressClock] = pydantic.Field(default={}, max_length=2 * MOST_CLOCKS)

    def those(self, *, secret: bool) -> dict[str, ProgressClock]:
        return {name: clock for name, clock in self.clocks.items() if clock.secret == secret}

    def has_room(self, *, secret: bool) -> bool:
        return len(self.those(secret=secret)) < MOST_CLOCKS

    def named(self, typed: str) -> tuple[str, ProgressClock]:
        if not self.clocks:
            raise RuleError("There are no clocks. Make one with /clock add.")
        name = spell(typed, self.clocks, "a clock")
        return name, self.clocks[name]


def _clocks(context: InputContext[ProgressClocks]) -> list[Option[str]]:
    return [Option(name, name, clock.reading) for name, clock in context.state.clocks.items()]


def _secret_clocks(context: InputContext[ProgressClocks]) -> list[str]:
    return list(context.state.those(secret=True))


def _require_room(state: ProgressClocks, *, secret: bool) -> None:
    if not state.has_room(secret=secret):
        where = "in secret" if secret else "on the board"
        raise RuleError(f"A campaign can have {MOST_CLOCKS} clocks {where}. Remove one first.")


class ClockAction(Action[ProgressClocks]):
    game = "clocks"
    seat = "gm"
    logged = True


class AddClock(ClockAction):
    name: Annotated[Name, Input("What it counts towards")]
    size: Annotated[Size, Input("How many segments")]
    secret: Annotated[bool, Input("Only GMs know of it")] = False

    def apply(self, state: ProgressClocks, play: Play) -> None:
        check_name_is_free(self.name, state.clocks, "clock")
        _require_room(state, secret=self.secret)
        clock = state.clocks[self.name] = ProgressClock(size=self.size, secret=self.secret)
        play.headline(f"A {'secret' if self.secret else 'new'} clock: {self.name} {clock.reading}", to=clock.audience)
        if self.secret:
            play.note("/clock show has its buttons, and /clock reveal puts it on the board.", to=RECEIPT)


class TickClock(ClockAction):
    name: Annotated[str, Input("Which clock", choices=_clocks)]
    by: Annotated[
        int, pydantic.Field(ge=-MOST_SEGMENTS, le=MOST_SEGMENTS), Input("Segments to fill; below 0 to clear")
    ] = 1

    def apply(self, state: ProgressClocks, play: Play) -> None:
        name, clock = state.named(self.name)
        if not self.by:
            raise RuleError("Tick a clock by 1 or more, or by less than 0 to clear segments.")
        before, filled = clock.reading, min(max(clock.filled + self.by, 0), clock.size)
        if filled == clock.filled:
            play.note(f"{name} is {'full' if filled else 'empty'} already.", to=RECEIPT)
            return
        clock.filled = filled
        play.headline(f"{name} {before} → {clock.reading}", "mixed" if clock.is_full else "plain", clock.audience)
        play.note(f"{clock.face} It is full." if clock.is_full else clock.face, to=clock.audience)


class RevealClock(ClockAction):
    name: Annotated[str, Input("Which secret clock", choices=_secret_clocks)]

    def apply(self, state: ProgressClocks, play: Play) -> None:
        name, clock = state.named(self.name)
        if not clock.secret:
            raise RuleError(f"{name} is on the board already.")
        _require_room(state, secret=False)
        clock.secret = False
        state.clocks[name] = state.clocks.pop(name)  # last, so that the other clocks' buttons stay where they are
        play.headline(f"A clock is revealed: {name} {clock.reading}", "mixed")
        play.note(clock.face)


class RemoveClock(ClockAction):
    name: Annotated[str, Input("Which clock", choices=_clocks)]

    def apply(self, state: ProgressClocks, play: Play) -> None:
        name, clock = state.named(self.name)
        del state.clocks[name]
        play.headline(f"The clock {name} is removed, at {clock.reading}", to=clock.audience)


def _extras(state: ProgressClocks, table: Table) -> Iterator[Decision]:
    context = InputContext(state, table)
    can_reveal = state.those(secret=True) and state.has_room(secret=False)
    menu = {
        "Add a clock": form(AddClock, context, "Add a clock"),
        "Tick": form(TickClock, context, "Tick a clock", _which("tick")) if state.clocks else None,
        "Reveal": form(RevealClock, context, "Reveal", _which("reveal to the table")) if can_reveal else None,
        "Remove": form(RemoveClock, context, "Remove", _which("remove")) if state.clocks else None,
    }
    yield Decision("clocks", "Clocks", table.gms, partial(choose, "Progress clocks", menu), audience=GMS)
    for name, clock in state.clocks.items():
        in_secret = Layout(topic=SECRET_CLOCKS, listed=False, continues=True)
        layout = in_secret if clock.secret else Layout(board=CLOCK_BOARD, listed=False)
        for sign, by in (("−", -1), ("+", 1)):
            tick = TickClock(name=name, by=by)
            # The sign comes first, since a phone cuts a long label short.
            yield Decision(
                f"clock {name} {by}", f"{sign} {name}", table.gms, tick, audience=clock.audience, layout=layout
            )


def _which(verb: str) -> Callable[[InputContext[ProgressClocks]], str]:
    """A lone clock is not asked for, so the last press must name it."""
    return lambda context: f"This will {verb}: {context.given.get('name', 'the clock that you choose')}."


def _fields(state: ProgressClocks, channel: int | None) -> dict[str, Field]:
    return {
        f"clocks.{name}": Field(clock, "reading", None, clock.audience, about="Use /clock tick.")
        for name, clock in state.clocks.items()
    }


def _view(state: ProgressClocks, viewer: Viewer) -> ProgressClocks:
    return state if viewer.gm else state.model_copy(update={"clocks": state.those(secret=False)})


RULES = Rules(ClockAction.game, "Progress clocks", ProgressClocks, lambda *_: (), _fields, _view, extras=_extras)
