"""Engineering: a concept, a prototype, and quality control."""

from functools import partial
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.challenges.inputs import TestInterval, skill_choices
from rules.challenges.intervals import total_time
from rules.challenges.rolls.dice import SKILLS, TN, TN_RANGE, Check, Result, skill_name
from rules.challenges.sheets.sheet import Sheet, Stat
from rules.challenges.state import ROLL, Context, State, Task
from rules.core.actions import Play
from rules.core.decisions import Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.files import packaged
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Name, Title, count, find

GOAL = 15
MARGIN_PER_BUG = 3
UNPAID_PER_BANE = 25
COSTS = {14: 100_000, 12: 10_000, 10: 1000, 0: 100}  # by the least TN
STEPS = ("concept", "prototype", "quality control")
RUSH = "Rush"


class ProjectRow(NamedTuple):
    tn: int
    interval: str
    concept: str
    prototype: str


PROJECTS = {name: ProjectRow(*row) for name, row in packaged(__package__, "engineering_examples.yaml").items()}
_EXAMPLES = [Option(name, name, f"TN {each.tn}, {each.interval} a step") for name, each in PROJECTS.items()]


def bugs(tally: int) -> int:
    return 0 if tally >= GOAL else 1 + (GOAL - tally) // MARGIN_PER_BUG


class Project(Task):
    kind: Literal["project"] = "project"
    counters = {"tn": TN_RANGE, "tally": range(200), "step": range(len(STEPS)), "spent": range(10**12)}

    title: Annotated[Title, Input("A suggested project, or your own title", _EXAMPLES, name="project", free=True)]
    tn: Annotated[TN | None, Input("Target number")] = None
    interval: TestInterval = None
    concept: Annotated[Name | None, Input("The first step's skill", skill_choices, free=True)] = None
    prototype: Annotated[Name | None, Input("The second step's skill", skill_choices, free=True)] = None
    concept_stat: Annotated[Stat | None, Input("The first step's stat")] = None
    prototype_stat: Annotated[Stat | None, Input("The second step's stat")] = None
    price: Annotated[int | None, Field(ge=0, le=10**9), Input("The price of a similar item. Half is the cost")] = None
    offset: Annotated[int, Field(ge=0, le=75), Input("Percent of the cost that parts in hand cover")] = 0
    buy: Annotated[bool, Input("Buy the other parts. Otherwise, a bane for each quarter unpaid")] = True
    step: int = Field(default=0, ge=0, lt=len(STEPS))
    tally: int = 0
    spent: int = 0
    intervals: float = 0

    def prepare(self, state: State, sheet: Sheet, play: Play) -> str:
        if row := PROJECTS.get(find(self.title or "", PROJECTS) or ""):
            self.tn, self.interval = self.tn or row.tn, self.interval or row.interval
            self.concept, self.prototype = self.concept or row.concept, self.prototype or row.prototype
        if not (self.tn and self.interval and self.concept and self.prototype):
            raise RuleError(
                "Pick a suggested project, or give a TN, an interval, a concept skill and a prototype skill."
            )
        self.concept, self.prototype = skill_name(sheet, self.concept), skill_name(sheet, self.prototype)
        return "Project"

    def check_stored(self, state: State) -> None:
        if not self.interval:
            raise RuleError(f"{self.name} has no interval.")

    @property
    def bill(self) -> int:
        usual = next(cost for tn, cost in COSTS.items() if (self.tn or 0) >= tn)
        return (usual if self.price is None else self.price // 2) * (100 - self.offset) // 100 if self.buy else 0

    def _tests(self) -> dict[str, tuple[Stat, str]]:
        """The stat and the skill for each way of making the next test."""
        skills = [self.concept or "", self.prototype or ""]
        tests: dict[str, tuple[Stat, str]]
        if self.step < len(skills):
            stat, skill = (self.concept_stat, self.prototype_stat)[self.step], skills[self.step]
            tests = {"": (stat or SKILLS.get(skill, "intelligence"), skill)}
        else:
            tests = {f" {skill}": ("determination", skill) for skill in skills}
        return {f"{pace}{name}": test for pace in (ROLL, RUSH) for name, test in tests.items()}

    def ways(self) -> list[str]:
        return list(self._tests())

    def check(self, state: State, sheet: Sheet, way: str) -> Check:
        stat, skill = self._tests()[way]
        unpaid = 0 if self.buy else (100 - self.offset) // UNPAID_PER_BANE
        return Check(stat, skill, self.tn, {"missing parts": -unpaid, "rushed": -1 if way.startswith(RUSH) else 0})

    def progress(self) -> str:
        return f"Next: {STEPS[self.step]} · {self._summary()}"

    def _summary(self) -> str:
        time = f"{total_time(self.interval or '', self.intervals)} and {self.spent:,}¤ spent"
        return f"Tally {self.tally} of {GOAL} · {time if self.rolls else f'{self.interval} a step, {self.bill:,}¤'}"

    def resolve(self, state: State, sheet: Sheet, result: Result, way: str, play: Play) -> None:
        self.intervals += 0.5 if way.startswith(RUSH) else 1
        self.tally += result.gain
        step = STEPS[self.step]
        if step == "quality control" or (step == "prototype" and result.success and self.tally >= GOAL):
            self.finish()
            self._deliver(play)
            return
        if not result.success:
            play.note("A dead end. The project starts again, and what was spent is lost.")
            self.step = self.tally = 0
        else:
            if step == "concept":
                self.spent += self.bill
            self.step += 1
        play.note(self.progress())

    @property
    def _built(self) -> bool:
        return STEPS[self.step] == "quality control"

    def close_label(self) -> str:
        return f"Finish with {count(bugs(self.tally), 'bug')}" if self._built else "Give up"

    def close(self, state: State, sheet: Sheet, play: Play) -> None:
        if self._built:
            self._deliver(play)

    def _deliver(self, play: Play) -> None:
        found = bugs(self.tally)
        play.note(self._summary())
        play.note(
            f"It is built, with {count(found, 'bug')} for the GM to invent." if found else "It is built, and works."
        )


def project_steps(context: Context, character: str) -> Steps:
    """For one of the book's examples, only the costs are asked."""
    from_the_table = dict.fromkeys(("tn", "interval", "concept", "prototype", "concept_stat", "prototype_stat"))
    example = partial(form, Project, context, character=character, **from_the_table)
    examples = [Option(example(each.label, title=each.value), each.label, each.detail) for each in _EXAMPLES]
    other = Option(form(Project, context, "A project", character=character), "Something else")
    return choose("Which project?", [*examples, other])
