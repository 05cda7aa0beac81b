"""A character in the making, saved a step at a time."""

from typing import Any

import pydantic

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.files import FileModel
from rules.core.names import Name, Prose
from rules.sigmata.acting import SigmataAction
from rules.sigmata.roster import AddCharacter, check_handle
from rules.sigmata.sheet import FullName, Sheet, TypedLibrary, TypedPeripheral
from rules.sigmata.state import State

PROMPTS = {
    "The cause I joined": "What did you sign up for, what drew you in, and how did it sour?",
    "Wanted by the powerful": "Who has their eye on you, why, and what happened when you last met?",
    "The side I picked": "Which quarrel did you wade into, what for, and do you regret it?",
    "The ones I defied": "Whose wishes did you break with, why, and how did they take it?",
    "Where I would go back to": "What do you miss, why, and what must happen before you return?",
    "What I cannot unsee": "What did you witness, and why will it not leave you alone?",
    "Who ought to win": "Whom are you backing, why, and what have you done for them lately?",
    "Who lost my trust": "Whom will you never rely on, why, and when did they surprise you?",
    "A debt of blood": "Who has it coming, what did they do, and what holds you back?",
    "The day people ask about": "Where were you famously present, and what do people get wrong?",
    "My unwelcome opinion": "What do you believe that riles your allies, and when did it last cost you?",
    "The lost years": "Where did you spend so long, what kept you there, and what got you out?",
    "A line I keep open": "Whom do you stay in touch with, why, and what is straining it?",
    "What I walked away from": "Whom or what did you leave, why, and how was the last day?",
    "A story of my own": "Say what you did, why you did it, and what it taught you.",
}


class Written(FileModel, extra="allow"):
    """The parts of a step that were typed. The rest were picked from what is legal."""

    handle: Name | None = None
    name: FullName = ""
    surface: Prose = ""
    story: Prose = ""
    peripherals: list[TypedPeripheral] = []
    libraries: list[TypedLibrary] = []


def so_far(state: State, player: int) -> dict[str, Any]:
    return {field: value for step in state.sketches.get(player, []) for field, value in step.items()}


class SaveStep(SigmataAction):
    answers: Written

    def apply(self, state: State, play: Play) -> None:
        if self.answers.handle:
            check_handle(state, self.answers.handle)
        steps = state.sketches.setdefault(play.actor, [])
        steps.append(self.answers.model_dump(exclude_unset=True))
        play.note("Saved." + " You can stop after any step, and go on with /turn." * (len(steps) == 1), to=RECEIPT)


class StepBack(SigmataAction):
    to_the_start: bool = False

    def apply(self, state: State, play: Play) -> None:
        steps = state.sketches.pop(play.actor, [])[:-1]
        if steps and not self.to_the_start:
            state.sketches[play.actor] = steps
        play.note("The last step is undone." if steps and not self.to_the_start else "The page is blank.", to=RECEIPT)


class FinishCharacter(SigmataAction):
    answers: dict[str, Any]

    def apply(self, state: State, play: Play) -> None:
        try:
            sheet = Sheet.under(state.hack).model_validate(so_far(state, play.actor) | self.answers)
        except pydantic.ValidationError as error:
            raise RuleError.listing(error, "Go back a few steps, and put these right:") from error
        AddCharacter(sheet=sheet).apply(state, play)
        del state.sketches[play.actor]
