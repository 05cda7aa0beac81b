"""Agendas: the hits that each needs, and how sequential and competing ones open and are decided."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.core.names import join
from rules.sigmata.scenes.scene import TargetEffect

Link = Literal["sequential", "competing"]
LINK_WORDS: dict[Link | None, str] = {"sequential": "then ", "competing": "or ", None: ""}
MOST_HITS = 5


class Agenda(BaseModel):
    title: str
    needs: int
    link: Link | None = None
    """How it stands to the agenda before."""
    hits: NonNegativeInt = 0
    prevailed: bool = False
    finding: str = ""
    """Known to the GMs alone until it is found."""
    found: bool = False
    required: bool = False
    """Known to the GMs alone."""

    @property
    def full(self) -> bool:
        return self.hits >= self.needs

    def add(self, hits: int, play: Play) -> None:
        self.hits += hits
        play.change(Change(self.title, "hits", self.hits - hits, self.hits))

    def advance_unopposed(self, play: Play) -> None:
        self.add(1, play)
        if self.full:
            play.note(f"{self.title} is fulfilled.")


Contest = list[Agenda]
"""Agendas that compete with one another, or a single one that stands alone."""


def is_decided(contest: Contest) -> bool:
    return contest[0].full if len(contest) == 1 else any(agenda.prevailed for agenda in contest)


def contests(agendas: list[Agenda]) -> list[Contest]:
    found: list[Contest] = []
    for agenda in agendas:
        if agenda.link == "competing":
            found[-1].append(agenda)
        else:
            found.append([agenda])
    return found


def open_contests(agendas: list[Agenda]) -> list[Contest]:
    """Those that hits can go to. A sequential one opens once the one before it is decided."""
    every = contests(agendas)
    return [
        contest
        for n, contest in enumerate(every)
        if not is_decided(contest) and (contest[0].link != "sequential" or is_decided(every[n - 1]))
    ]


def contest_effects(contest: Contest) -> Iterator[TargetEffect]:
    """Where agendas compete, a hit can also be taken away from one."""
    for agenda in contest:
        effect = partial(TargetEffect, agenda.title, f"{agenda.hits} of {agenda.needs} hits")
        if len(contest) == 1:
            yield effect(agenda.advance_unopposed)
            return
        if not agenda.full:
            yield effect(partial(agenda.add, 1), contested=True)
        if agenda.hits:
            yield effect(partial(agenda.add, -1), against=True, contested=True)


def decide_contests(agendas: list[Agenda], play: Play) -> None:
    """At the end of a round, a competing agenda prevails if it alone is full. If several are, each loses a hit."""
    while contest := next((each for each in open_contests(agendas) if any(agenda.full for agenda in each)), None):
        full = [agenda for agenda in contest if agenda.full]
        if len(full) == 1:
            full[0].prevailed = True
            play.note(f"{full[0].title} prevails.")
        else:
            play.note(f"{join(agenda.title for agenda in full)} are level, so each loses a hit.")
            for agenda in full:
                agenda.add(-1, play)
