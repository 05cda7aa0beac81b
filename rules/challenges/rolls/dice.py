"""One test: d10 + stat + skill against a TN, with boons and banes."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from rules.challenges.sheets.sheet import Sheet, Stat
from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Tone
from rules.core.files import packaged
from rules.core.inputs import within
from rules.core.names import count, find

_skills = packaged(__package__, "skills.yaml")
SKILLS: dict[str, Stat] = _skills["skills"]
SPELLINGS: dict[str, str] = _skills["spellings"]

TN_RANGE = range(1, 41)
RATINGS = range(31)
MOST_BOONS = 10

TN = Annotated[int, within(TN_RANGE)]
Boons = Annotated[int, Field(ge=0, le=MOST_BOONS)]
"""A number of boons or banes."""
Rating = Annotated[int, within(RATINGS)]
"""Stat and skill together, for someone with no sheet."""


@dataclass(frozen=True)
class Check:
    stat: Stat
    skill: str = ""
    tn: int | None = None
    """None in an opposed test."""
    net_boons: dict[str, int] = field(default_factory=dict)
    """Boons, and banes below zero, by their cause."""

    def __str__(self) -> str:
        tested, net_boons = "/".join(filter(None, [self.stat.title(), self.skill])), describe_boons(self.net_boons)
        return tested + (f" against TN {self.tn}" if self.tn else "") + (f", with {net_boons}" if net_boons else "")


def skill_name(sheet: Sheet, typed: str) -> str:
    name = find(typed, [*SKILLS, *SPELLINGS, *sheet.skills]) or typed
    return SPELLINGS.get(name, name)


def check_for(sheet: Sheet, stat: Stat | None, skill: str | None, tn: int | None = None) -> Check:
    name = skill_name(sheet, skill or "")
    if not (stat := stat or SKILLS.get(name)):
        raise RuleError(f"Name the stat to use with {name}." if name else "Name a stat, a skill or both.")
    return Check(stat, name, tn)


@dataclass(frozen=True)
class Result:
    total: int
    tn: int
    fumbled: bool = False
    """Two 1s with banes."""

    @property
    def success(self) -> bool:
        return self.total >= self.tn and not self.fumbled

    @property
    def margin(self) -> int:
        return self.total - self.tn if self.success else max(0, self.tn - self.total)

    @property
    def critical(self) -> bool:
        return self.fumbled or self.total >= 2 * self.tn or 2 * self.total < self.tn

    @property
    def gain(self) -> int:
        """A success's Margin."""
        return self.margin if self.success else 0

    @property
    def loss(self) -> int:
        """A failure's Margin."""
        return 0 if self.success else self.margin

    @property
    def tone(self) -> Tone:
        return "good" if self.success else "bad"

    def __str__(self) -> str:
        verdict = f"{'critical ' if self.critical else ''}{'success' if self.success else 'failure'}"
        return f"{verdict}, Margin {self.margin}"


def kept_die(faces: list[int], net: int) -> int:
    if net < 0:
        return min(faces)
    return max(face * min(times, 2) for face, times in Counter(faces).items())


def describe_boons(net_boons: dict[str, int]) -> str:
    return ", ".join(f"{count(abs(n), 'boon' if n > 0 else 'bane')} ({cause})" for cause, n in net_boons.items() if n)


def roll_check(play: Play, sheet: Sheet, check: Check) -> Result:
    net = max(-MOST_BOONS, min(MOST_BOONS, sum(check.net_boons.values())))
    faces = [play.dice.roll(10).face for _ in range(1 + abs(net))]
    die, stat, rank = kept_die(faces, net), getattr(sheet, check.stat), sheet.rank(check.skill)
    terms = f"{check.stat.title()} {stat}"
    if check.skill and not rank:
        stat //= 2
        terms = f"{check.stat.title()} {stat} (halved, no {check.skill})"
    elif rank:
        terms += f" + {check.skill} {rank}"
    result = Result(die + stat + rank, check.tn or 0, fumbled=net < 0 and faces.count(1) > 1)
    if causes := describe_boons(check.net_boons):
        play.note(causes)
    dice = f"{' '.join(map(str, faces))} → {die}" if net else die
    play.note(f"🎲 {dice} + {terms} = {result.total}{f' against TN {check.tn}' if check.tn else ''}")
    return result


def roll_rating(play: Play, who: str, rating: int) -> int:
    face = play.dice.roll(10).face
    play.note(f"🎲 {who}: {face} + {rating} = {face + rating}")
    return face + rating


def d10(play: Play, what: str) -> int:
    face = play.dice.roll(10).face
    play.note(f"🎲 {what}: {face}")
    return face
