"""Making a character a step at a time, with each step saved."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pydantic

from rules.core.actions import Play
from rules.core.characters import check_name_is_free, roster_is_full
from rules.core.decisions import Ask, Decision, Layout, Option, Steps, confirm
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, only
from rules.core.files import FileModel
from rules.core.names import Name, Prose
from rules.core.table import Table
from rules.sigmata.actions import SigmataAction
from rules.sigmata.characters.character_file import CharacterFile, FullName, TypedLibrary, TypedPeripheral
from rules.sigmata.characters.roster import AddCharacter
from rules.sigmata.characters.wizard_steps import CREATION_STEPS, Answers, Step, ultimate_step
from rules.sigmata.state import State


class TypedAnswers(FileModel, extra="allow"):
    """The parts of a step that were typed. The rest were picked from what is legal."""

    handle: Name | None = None
    name: FullName = ""
    surface: Prose = ""
    story: Prose = ""
    peripherals: list[TypedPeripheral] = []
    libraries: list[TypedLibrary] = []


def answers_so_far(state: State, player: int) -> dict[str, Any]:
    return {field: value for step in state.unfinished.get(player, []) for field, value in step.items()}


class SaveStep(SigmataAction):
    answers: TypedAnswers

    def apply(self, state: State, play: Play) -> None:
        if self.answers.handle:
            check_name_is_free(self.answers.handle, state.characters)
        steps = state.unfinished.setdefault(play.actor, [])
        steps.append(self.answers.model_dump(exclude_unset=True))
        hint = " You can stop after any step, and go on with /turn." if len(steps) == 1 else ""
        play.note(f"Saved.{hint}", to=RECEIPT)


class StepBack(SigmataAction):
    to_the_start: bool = False

    def apply(self, state: State, play: Play) -> None:
        steps = state.unfinished.pop(play.actor, [])[:-1]
        if steps and not self.to_the_start:
            state.unfinished[play.actor] = steps
        play.note("The last step is undone." if steps and not self.to_the_start else "The page is blank.", to=RECEIPT)


class FinishCharacter(SigmataAction):
    answers: dict[str, Any]

    def apply(self, state: State, play: Play) -> None:
        try:
            sheet = CharacterFile.under(state.hack).model_validate(answers_so_far(state, play.actor) | self.answers)
        except pydantic.ValidationError as error:
            raise RuleError.listing(error, "Go back a few steps, and put these right:") from error
        AddCharacter(sheet=sheet).apply(state, play)
        del state.unfinished[play.actor]


def creation_decisions(state: State, table: Table) -> Iterator[Decision]:
    return _next_step_decisions(state, table, [person for person in state.unfinished if state.unfinished[person]])


def creation_extras(state: State, table: Table) -> Iterator[Decision]:
    yield from _next_step_decisions(
        state, table, [person for person in table.people if not state.unfinished.get(person)]
    )
    for person in (each for each in table.people if state.unfinished.get(each)):
        label, cost = "Discard my unfinished character", "All the steps that you have taken are thrown away."
        steps = partial(confirm, cost, "Start over", StepBack(to_the_start=True))
        yield Decision(f"start over {person}", label, [person], steps, audience=only(person, gms=False))


def _next_step_decisions(state: State, table: Table, people: list[int]) -> Iterator[Decision]:
    if roster_is_full(state.active, state.characters):
        return
    for person in (each for each in people if each in table.people):
        done = len(state.unfinished.get(person, []))
        needs_one = not (state.played_by(person) or person in table.gms)
        advice = "Make a character. /character quick gives you one at once, and the button guides you."
        if done:
            advice = "Go on making your character."
        yield Decision(
            f"create {person} {done}",
            "Go on making a character" if done else "Make a character",
            [person],
            partial(_next_step, state, person),
            suggests=advice if needs_one else "",
            audience=only(person, gms=False),
            layout=Layout(
                topic="create",
                listed=bool(done) or needs_one,
                continues=not done or done + 1 < len(_steps_for(answers_so_far(state, person))),
            ),
        )


def _steps_for(answers: Answers) -> list[tuple[str, Step]]:
    skipped = ultimate_step if answers.get("kind") == "partisan" else None
    return [(title, step) for title, step in CREATION_STEPS if step is not skipped]


def _next_step(state: State, person: int) -> Steps:
    """One step's questions, the first of which also has the step's heading and the way back."""
    done, answers = len(state.unfinished.get(person, [])), answers_so_far(state, person)
    steps = _steps_for(answers)
    title, step = steps[done]
    asking = step(state, answers)
    first = next(asking)
    assert isinstance(first, Ask)
    options = [*first.options, Option(StepBack(), "Previous step")] if done else first.options
    # A Partisan has one step fewer, so the total is not known until the first step is answered.
    heading = f"Step {done + 1} of {len(steps)}: {title}" if done else f"Step 1: {title}"
    answer = yield replace(first, question=f"{heading}\n\n{first.question}", options=options)
    if isinstance(answer, StepBack):
        return answer
    try:
        while True:
            answer = yield asking.send(answer)
    except StopIteration as last:
        return FinishCharacter(answers=last.value) if done + 1 == len(steps) else SaveStep(answers=last.value)
